"""The best few of a list of guesses, where a search finds only the best one."""

from bisect import insort
from collections import deque
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from ..model.back_end import INFINITY, Codes
from .position import Position
from .searcher import Result


class Query(NamedTuple):
    position: Position
    budget: int
    guesses: Codes | None
    """The tree must begin with one of these, if there are any."""


class _Placed(NamedTuple):
    """These sort best first, with ties to the earlier guess."""

    total: int
    place_in_list: int


def shortlist(
    search_all: Callable[[list[Query]], list[Result]],
    position: Position,
    guesses: Codes,
    count: int,
    at_once: int = 1,
) -> dict[str, int]:
    """Gives the totals of the best `count` guesses, best first.

    It searches a stretch of the list with the last total on the shortlist as its budget. Where a
    guess beats that, the rest of its stretch is searched again.
    """
    best: list[_Placed] = []

    def query_for(stretch: range) -> Query:
        budget = INFINITY
        if len(best) == count:
            wins_a_tie = stretch.start < best[-1].place_in_list
            budget = best[-1].total + wins_a_tie
        return Query(position, budget, guesses.slice(stretch.start, stretch.stop))

    stretches = deque(_first_stretches(len(guesses), count))
    while stretches:
        batch = [stretches.popleft() for _ in range(min(at_once, len(stretches)))]
        results = search_all([query_for(stretch) for stretch in batch])
        for stretch, result in zip(batch, results, strict=True):
            if not result.plan:
                continue
            winner = position.unpack(result.plan)[0]
            place = next(place for place in stretch if guesses[place] == winner)
            insort(best, _Placed(result.total, place))
            del best[count:]
            after, before = range(place + 1, stretch.stop), range(stretch.start, place)
            stretches.extendleft(rest for rest in (after, before) if rest)
    return {guesses[placed.place_in_list]: placed.total for placed in best}


def _first_stretches(guesses: int, count: int) -> list[range]:
    """Early guesses often make the list, so they go singly. Later ones fail by the hundred."""
    edges = [0]
    while edges[-1] < guesses:
        size = max(1, edges[-1] // (4 * count))
        edges.append(min(guesses, edges[-1] + size))
    return [range(start, stop) for start, stop in pairwise(edges)]
