"""The best few guesses of a position, not only the best one."""

from bisect import insort
from typing import NamedTuple

from .. import _core
from ..solver.splitting import Divider
from ..solver.steps import Steps, together
from .position import Position


class Placing(NamedTuple):
    total: int
    number: int
    """Its place in the list that was searched, which breaks ties."""
    plan: _core.Codes


def shortlist(
    divider: Divider, position: Position, guesses: _core.Codes, count: int
) -> Steps[list[Placing]]:
    """Best first. A guess that cannot meet the goal's cap is left out."""
    placings: list[Placing] = []

    def search_stretch(start: int, stop: int) -> Steps[None]:
        budget = _core.INFINITY
        if len(placings) == count:
            budget = placings[-1].total + (start < placings[-1].number)
        stretch = guesses.slice(start, stop)
        result = (yield from divider.search(position, budget, stretch)) if stretch else None
        if result and result.total < budget:
            plan = position.goal.rules._space.from_bytes(result.plan)
            number = start + list(stretch).index(plan[0])
            insort(placings, Placing(result.total, number, plan), key=lambda placing: placing[:2])
            del placings[count:]
            yield from together([search_stretch(start, number), search_stretch(number + 1, stop)])

    # Early guesses often place, and are searched singly. Later ones fail by the hundred.
    edges = [0]
    while edges[-1] < len(guesses):
        edges.append(edges[-1] + max(1, edges[-1] // (4 * count)))
    yield from together(map(search_stretch, edges, edges[1:]))
    return placings
