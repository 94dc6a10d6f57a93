"""How a game ends."""

from typing import NamedTuple

MAX_GUESSES = 1000

BROKEN = "broken"
RESIGNED = "resigned"
OUT_OF_GUESSES = "out of guesses"


class Outcome(NamedTuple):
    winner: int | None
    reason: str
    """One of "broken", "resigned" and "out of guesses"."""
