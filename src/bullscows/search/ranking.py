"""`rank_guesses` and what it returns."""

from contextlib import closing, suppress
from dataclasses import dataclass

from ..model.candidates import Candidates, check_playable
from ..model.rules import LIST_LIMIT
from ..solver.result_cache import Ledger
from ..solver.scheduler import Crew
from ..solver.splitting import Divider
from ..solver.workers import Stopped
from ..support.checks import check_integer
from ..support.errors import LimitError
from .best_known import is_within_reach
from .goal import FULL_WIDTH, make_goal
from .limits import work_for
from .position import Position
from .shortlist import Placing, shortlist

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
    placings, proven = _search(left, top, work) if is_within_reach(left, work) else ([], False)
    if not placings:
        raise LimitError(f"ranking the guesses for {len(left):,} codes needs a greater effort")
    return tuple(RankedGuess(placing.plan[0], placing.total, proven) for placing in placings)


def _search(left: Candidates, top: int, work: int) -> tuple[list[Placing], bool]:
    goal = make_goal(left)
    best: dict[int, Placing] = {}
    with closing(Crew(work_limit=work)) as crew, suppress(Stopped):
        divider, guesses = (
            Divider(crew, Ledger()),
            crew.searcher(goal).distinct_guesses(left._codes),
        )
        for width, factor in *_PASSES, (FULL_WIDTH, len(guesses)):
            if width > 1 and crew.work > work // 64:
                continue
            position, tried = Position(goal, left, 0, width), guesses.slice(0, top * factor)
            placings = crew.drive(shortlist(divider, position, tried, top))
            if width == FULL_WIDTH:
                return placings, True
            for placing in placings:
                if placing.total <= best.get(placing.number, placing).total:
                    best[placing.number] = placing
    return sorted(best.values(), key=lambda placing: placing[:2])[:top], False
