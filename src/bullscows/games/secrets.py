"""The secret that a game begins with."""

import json

from ..model.rules import Rules, fields_of, read_secret, secret_at
from ..support.streams import Stream


def secret_for(rules: Rules, given: object, seed: int, seat: int = 0) -> str:
    """The rules are part of the draw, or one game's secret would give away another's."""
    stream = Stream(seed, "secret", seat, json.dumps(fields_of(rules), sort_keys=True))
    return (
        secret_at(rules, stream.below(rules.size)) if given is None else read_secret(rules, given)
    )
