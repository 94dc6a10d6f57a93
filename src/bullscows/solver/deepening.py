"""Raises the lower bound step by step, so that a search that is stopped has something to show.

A bound is cheap to prove until it nears the truth, and then its price soars, at a point that no
estimate foretells. So the groups of an opening each climb on their own, with equal shares of work.
"""

from collections.abc import Callable

from .. import _core
from ..search.position import Position
from .splitting import Divider
from .standing import Standing
from .steps import Steps, by_turns

_MOST_OPENINGS = 32
"""With more, the position climbs as a whole."""
_FIRST_STEPS = 16
_CHEAP_WORK = 1 << 22


class _Climber:
    def __init__(
        self, divider: Divider, position: Position, first: _core.Codes | None = None
    ) -> None:
        self.divider = divider.branch()
        self._position = position
        self._first = first
        self.bound, estimate = divider.crew.searcher(position.goal).evaluate(*position.for_core)
        self._step = max(1, (estimate - self.bound) // _FIRST_STEPS)
        self.is_exact = False

    def climb(self, on_rise: Callable[[], None]) -> Steps[None]:
        """Its steps are sized so that each takes about as much work as all before it."""
        divider, position = self.divider, self._position
        while not self.is_exact:
            budget, before = min(self.bound + self._step, _core.INFINITY), divider.work
            result = yield from divider.search(position, budget, self._first)
            self.bound = max(self.bound, result.total)
            self.is_exact = result.total < budget or self.bound == _core.INFINITY
            if not self._first:
                divider.crew.searcher(position.goal).store_bound(*position.for_core, self.bound)
            on_rise()
            spent = divider.work - before
            if spent > max(_CHEAP_WORK, 2 * before):
                self._step = max(1, self._step // 2)
            elif spent < max(_CHEAP_WORK, before) // 2:
                self._step += 1 + self._step // 4


class _Opening:
    def __init__(self, charge: int, climbers: list[_Climber]) -> None:
        self._charge = charge
        self.climbers = climbers

    def bound(self) -> int:
        return self._charge + sum(climber.bound for climber in self.climbers)

    def climb(self, on_rise: Callable[[], None]) -> Steps[None]:
        def work_of(climber: _Climber) -> Callable[[], int]:
            return lambda: climber.divider.work

        return by_turns({climber.climb(on_rise): work_of(climber) for climber in self.climbers})


def raise_bound(
    divider: Divider, root: Position, first: _core.Codes | None, standing: Standing
) -> Steps[None]:
    """Ends when a proof has next to nothing left to do."""
    guesses = first or divider.crew.searcher(root.goal).guesses(*root.for_core)
    if first or not 0 < len(guesses) <= _MOST_OPENINGS:
        openings = [_Opening(0, [_Climber(divider, root, first)])]
    else:
        openings = [
            _Opening(root.charge, [_Climber(divider, group) for group in root.after(guess)])
            for guess in guesses
        ]

    def report() -> None:
        standing.raise_lower_bound(min(opening.bound() for opening in openings))

    def is_settled() -> bool:
        lowest = min(openings, key=_Opening.bound)
        is_exact = all(climber.is_exact for climber in lowest.climbers)
        return is_exact or lowest.bound() >= min(standing.total + 1, _core.INFINITY)

    yield from by_turns(
        {opening.climb(report): opening.bound for opening in openings}, until=is_settled
    )
