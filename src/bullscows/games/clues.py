"""The public clues to one secret."""

from dataclasses import dataclass
from typing import Any

from ..model.candidates import Candidates
from ..model.moves import Turn
from ..model.odds import Odds
from ..model.rules import Rules


@dataclass
class Clues:
    """The candidates are listed only when asked for, then updated a turn at a time."""

    rules: Rules
    turns: tuple[Turn, ...] = ()
    known: tuple[int, Odds] | None = None
    """The odds after so many of the turns."""

    @property
    def odds(self) -> Odds:
        count, odds = self.known or (0, Odds(Candidates(self.rules)))
        self.known = len(self.turns), odds.after(self.turns[count:])
        return self.known[1]

    def __reduce__(self) -> tuple[Any, ...]:
        return Clues, (self.rules, self.turns)


def turns_about(history: tuple[Turn, ...], owner: int) -> tuple[Turn, ...]:
    """Those that bear on one player's secret: its own defences, and all else of the rival's."""
    return tuple(turn for turn in history if (turn.player == owner) == turn.is_defence)
