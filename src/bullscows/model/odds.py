"""How likely each candidate is. The odds start equal, and only a defence makes them differ."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any

from .. import _core
from .candidates import Candidates
from .items import Attack, Defence
from .moves import Turn, check_item_answer
from .rules import Rules, is_win


class Odds:
    """A defender is taken to pick evenly among the codes that the announced move allows."""

    def __init__(self, left: Candidates, _of_superset: _core.Weights | None = None) -> None:
        self.left = left
        self._weights = (_of_superset or _core.Weights(left._codes)).within(left._codes)

    @property
    def are_equal(self) -> bool:
        return self._weights.are_equal()

    @property
    def weight(self) -> int:
        """Of all its codes. It compares with those of the sets that it was split from or into."""
        return self._weights.total()

    def groups(self, move: str | Attack) -> "list[Odds]":
        """Those that are left to play, so without a hit."""
        rules, groups = self.left.rules, self.left.partition(move).items()
        return [Odds(each, self._weights) for answer, each in groups if not is_win(rules, answer)]

    def replay(self, turns: Iterable[Turn]) -> "Iterator[Odds]":
        """After each of the turns. They bear on this secret, so a defence is its owner's."""
        odds, applied = self, set[object]()
        for _, move, answer in turns:
            if isinstance(move, Defence):
                check_item_answer(self.left.rules, move, answer)
                weights = move._could_become(odds._weights, answer)
                odds, applied = Odds(self.left._with(weights.codes), weights), set()
            elif odds.left and (move, answer) not in applied:  # a pass over a large set is dear
                odds = Odds(odds.left.after(move, answer), odds._weights)
                applied.add((move, answer))
            yield odds

    def after(self, turns: Iterable[Turn]) -> "Odds":
        return reduce(lambda _, later: later, self.replay(turns), self)


def after_turns(left: Candidates, turns: Iterable[Turn]) -> Candidates:
    return Odds(left).after(turns).left


@dataclass
class Clues:
    """To one secret. Its codes are listed only when asked for, then updated a turn at a time."""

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
