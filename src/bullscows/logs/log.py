"""The clues to one secret, however they were come by."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..model.moves import Turn
from ..model.rules import Rules


@dataclass(frozen=True)
class Log:
    """The clues to one secret, for `hint`, `review` and `deductions`. It comes from `read_log`.

    Attributes:
        rules: The rules that the game was played by.
        turns: A `Turn` for each row. A Shuffle or Change is the move of the secret's owner.
        lines: Where each turn was written, from 1. Turns that share a line are numbered instead.
        warnings: What the reader had to assume, as sentences.
    """

    rules: Rules
    turns: tuple[Turn, ...]
    lines: tuple[int, ...]
    warnings: tuple[str, ...] = ()


def numbered_log(rules: Rules, turns: Iterable[Turn]) -> Log:
    """Makes a log of turns that were never written down, with one on each line."""
    rows = tuple(turns)
    return Log(rules, rows, tuple(range(1, len(rows) + 1)))
