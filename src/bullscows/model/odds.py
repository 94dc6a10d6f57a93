"""How likely each candidate is. The odds start equal, and only a defence makes them differ."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence

from .. import _core
from .candidates import Candidates
from .items import Attack, Defence
from .moves import Turn
from .replay import replay
from .rules import is_win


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

    def groups(self, move: str | Attack) -> list[Odds]:
        """Those that are left to play, so without a hit."""
        rules, groups = self.left.rules, self.left.partition(move).items()
        return [Odds(each, self._weights) for answer, each in groups if not is_win(rules, answer)]

    def replay(self, turns: Sequence[Turn]) -> Iterator[Odds]:
        """After each of the turns. They bear on this secret, so a defence is its owner's."""
        odds = self
        for turn, left in zip(turns, replay(self.left, turns), strict=True):
            if isinstance(turn.move, Defence):
                odds = Odds(left, turn.move._could_become(odds._weights, turn.answer))
            elif left is not odds.left:
                odds = Odds(left, odds._weights)
            yield odds

    def after(self, turns: Sequence[Turn]) -> Odds:
        return deque(self.replay(turns), maxlen=1)[0] if turns else self
