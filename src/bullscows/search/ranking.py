"""The best few guesses of a position, not only the best one."""

from bisect import insort
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from .. import _core
from ..model.candidates import Candidates, check_playable
from ..model.rules import LIST_LIMIT, secret_at
from ..support.errors import LimitError, check_integer
from .best_known import is_within_reach
from .goal import Position, Result, make_goal, search, work_for

_RANKING_WORK = 1_200_000_000
_FEW_CODES, _LARGE_GAME, _PROBES_A_ROW = 4, 5000, 40
_PASSES = (1, 1), (4, 4), (16, 4), (64, 8)
"""A width, and how many guesses are tried for each row that is wanted."""
Query = tuple[Position, int, _core.Codes | None]
"""A position, a budget, and the guesses to begin with."""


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

    Its work is bounded, at a few seconds times `effort`, and its result repeatable.
    """
    left = check_playable(candidates)
    top, work = check_integer("top", top, 1, LIST_LIMIT), work_for(effort, _RANKING_WORK)
    if len(left) == 1:
        return (RankedGuess(left[0], 1, True),)
    is_few = len(left) <= _FEW_CODES and left.rules.size > _LARGE_GAME
    totals, proven = _among_few(left, top) if is_few and work else {}, True
    if len(totals) < top:
        totals, proven = _search(left, top, work) if is_within_reach(left, work) else ({}, False)
    if not totals:
        raise LimitError(f"ranking the guesses for {len(left):,} codes needs a greater effort")
    return tuple(RankedGuess(guess, total, proven) for guess, total in totals.items())


def _among_few(left: Candidates, top: int) -> dict[str, int]:
    """No probe has a total under twice the size, so enough guesses as good end the search."""
    goal, rules, size = make_goal(left, probes=False), left.rules, len(left)
    candidates = _core.Searcher(goal.new_problem()).distinct_guesses(left._codes)
    totals = {}
    for guess in candidates:
        if (groups := len(left.partition(guess))) >= size - 1:
            totals[guess] = 3 * size - 1 - groups
    kinds = set()  # probes that get other answers are not alike
    for draw in range(_PROBES_A_ROW * min(top, _PROBES_A_ROW)):
        if len(totals) >= top:
            break
        guess = secret_at(rules, draw * 2654435761 % rules.size)
        answers = frozenset(rules.score(code, guess) for code in left)
        if len(answers) == size and answers not in kinds and guess not in left:
            kinds.add(answers)
            totals[guess] = 2 * size
    return dict(sorted(totals.items(), key=lambda row: row[1])[:top])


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
                rest = (index + 1, stop), (start, index)
                stretches.extendleft((a, b) for a, b in rest if a < b)
    return {guesses[index]: total for total, index in best}
