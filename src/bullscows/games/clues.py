"""The public clues to one secret."""

from __future__ import annotations

from dataclasses import dataclass

from ..model.candidates import Candidates
from ..model.items import Defence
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

    def after(self, turn: Turn) -> Clues:
        return Clues(self.rules, (*self.turns, turn), self.known)

    @property
    def odds(self) -> Odds:
        count, odds = self.known or (0, Odds(Candidates(self.rules)))
        if count < len(self.turns):
            odds = odds.after(self.turns[count:])
        self.known = len(self.turns), odds
        return odds


def turns_about(history: tuple[Turn, ...], owner: int) -> tuple[Turn, ...]:
    """Those that bear on one player's secret: its own defences, and all else of the rival's."""
    return tuple(
        turn for turn in history if (turn.player == owner) == isinstance(turn.move, Defence)
    )


def clues_by_seat(rules: Rules, history: tuple[Turn, ...]) -> list[Clues]:
    return [Clues(rules, turns_about(history, seat)) for seat in (0, 1)]
