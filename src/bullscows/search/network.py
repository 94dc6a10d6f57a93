"""The file of the network that values a duel with items. scripts/train_network.py makes it.

It is a line of JSON that states the network's shape, and then the weights as duel/network.h lays
them out.
"""

import json
from functools import cache
from pathlib import Path

from ..model.back_end import NETWORK_SHAPE
from ..support.errors import FormatError

SHIPPED_FILE = Path(__file__).with_name("network.bin")
_HEADER = {"format": "bullscows-network", "version": 1, **NETWORK_SHAPE}


@cache
def shipped_weights() -> bytes:
    return weights_in(SHIPPED_FILE.read_bytes())


def weights_in(content: bytes) -> bytes:
    """Refuses a network that was made for other inputs or layers than the core has."""
    header, _, weights = content.partition(b"\n")
    if header != json.dumps(_HEADER).encode():
        raise FormatError("this network does not have the shape that the core expects")
    return weights


def with_header(weights: bytes) -> bytes:
    return json.dumps(_HEADER).encode() + b"\n" + weights
