"""`rank_guesses` and what it returns."""

from contextlib import suppress
from dataclasses import dataclass

from .. import _core
from ..model.candidates import Candidates, check_playable
from ..model.rules import LIST_LIMIT
from ..support.checks import check_integer
from ..support.errors import LimitError
from .best_known import is_within_reach
from .bounded import Result, search, work_for
from .goal import make_goal
from .position import Position
from .shortlist import Query, shortlist

_RANKING_WORK = 4_000_000_000
_PASSES = (1, 1), (4, 4), (16, 4), (64, 8)
"""A width, and how many guesses are tried for each row that is wanted."""


@dataclass(frozen=True)
class RankedGuess:
    guess: str
    total: int
    """Of the best strategy found that begins with it: its guesses, summed over the candidates."""
    proven: bool
    """Whether that total is the least for this guess, and no guess left out has a lower one."""


def rank_guesses(
    candidates: Candidates, top: int = 10, *, effort: float = 1.0
) -> tuple[RankedGuess, ...]:
    """The best guesses, best first, with one row for those that symmetry makes alike.

    Its work is bounded, at about ten seconds times `effort`, and its result repeatable.
    """
    left = check_playable(candidates)
    top, work = check_integer("top", top, 1, LIST_LIMIT), work_for(effort, _RANKING_WORK)
    if len(left) == 1:
        return (RankedGuess(left[0], 1, True),)
    totals, proven = _search(left, top, work) if is_within_reach(left, work) else ({}, False)
    if not totals:
        raise LimitError(f"ranking the guesses for {len(left):,} codes needs a greater effort")
    return tuple(RankedGuess(guess, total, proven) for guess, total in totals.items())


def _search(left: Candidates, top: int, work: int) -> tuple[dict[str, int], bool]:
    goal = make_goal(left)
    searcher = _core.Searcher(goal.new_problem())
    guesses = searcher.distinct_guesses(left._codes)

    def search_all(queries: list[Query]) -> list[Result]:
        ((position, budget, stretch),) = queries
        result = search(searcher, position, budget, stretch, work - searcher.work)
        if result.tried < len(stretch or ()):
            raise _core.OutOfWork
        return [result]

    best: dict[str, int] = {}
    with suppress(_core.OutOfWork):
        for width, factor in _PASSES:
            if width == 1 or searcher.work <= work // 64:
                position, tried = Position(goal, left, 0, width), guesses.slice(0, top * factor)
                for guess, total in shortlist(search_all, position, tried, top).items():
                    best[guess] = min(total, best.get(guess, total))
        return shortlist(search_all, Position(goal, left), guesses, top), True
    return dict(sorted(best.items(), key=lambda row: row[1])[:top]), False
