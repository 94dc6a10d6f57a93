"""The best few guesses of a position, not only the best one."""

from bisect import insort
from collections import deque
from collections.abc import Callable
from itertools import pairwise

from .. import _core
from .bounded import Result
from .goal import Position

Query = tuple[Position, int, _core.Codes | None]
"""A position, a budget, and the guesses to begin with."""


def shortlist(
    search_all: Callable[[list[Query]], list[Result]],
    position: Position,
    guesses: _core.Codes,
    count: int,
    at_once: int = 1,
) -> dict[str, int]:
    """Their totals, best first, with ties to the earlier guess."""
    best: list[tuple[int, int]] = []  # a total and an index

    def budget_for(start: int) -> int:
        return best[-1][0] + (start < best[-1][1]) if len(best) == count else _core.INFINITY

    # Early guesses often place, and are searched singly. Later ones fail by the hundred.
    edges = [0]
    while edges[-1] < len(guesses):
        edges.append(min(len(guesses), edges[-1] + max(1, edges[-1] // (4 * count))))
    stretches = deque(pairwise(edges))
    while batch := [stretches.popleft() for _ in range(min(at_once, len(stretches)))]:
        results = search_all([(position, budget_for(a), guesses.slice(a, b)) for a, b in batch])
        for (start, stop), result in zip(batch, results, strict=True):
            if result.plan:
                guess = position.goal.rules._space.from_bytes(result.plan)[0]
                index = start + list(guesses.slice(start, stop)).index(guess)
                insort(best, (result.total, index))
                del best[count:]
                stretches.extendleft(
                    (a, b) for a, b in [(index + 1, stop), (start, index)] if a < b
                )
    return {guesses[index]: total for total, index in best}
