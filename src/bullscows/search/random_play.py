"""The exact value of guessing a random candidate each turn."""

from .. import _core
from ..model.candidates import Candidates
from ..support.errors import LimitError, check_reach
from .goal import MEMORY_MB

LARGEST_RANDOM_PLAY = 1500
_RANDOM_PLAY_WORK = 250_000_000


def random_play_total(left: Candidates) -> float:
    check_reach("the exact value of random play", len(left), LARGEST_RANDOM_PLAY)
    try:
        return len(left) * _core.random_play_mean(left._codes, MEMORY_MB << 20, _RANDOM_PLAY_WORK)
    except _core.OutOfWork:
        raise LimitError("the exact value of random play on these codes is out of reach") from None
