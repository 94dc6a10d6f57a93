"""Drawing a secret."""

import json

from ..model.rules import Rules, fields_of, secret_at
from ..support.streams import Stream


def random_secret(rules: Rules, seed: int, seat: int) -> str:
    """The rules are part of the draw, or one game's secret would give away another's."""
    stream = Stream(seed, "secret", seat, json.dumps(fields_of(rules), sort_keys=True))
    return secret_at(rules, stream.below(rules.size))
