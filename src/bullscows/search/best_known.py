"""The best play that can be had promptly and repeatably: from a book, a search or a sample."""

from collections.abc import Iterable

from .. import _core
from ..model.candidates import Candidates
from ..model.rules import LIST_LIMIT
from ..support.errors import LimitError, check_reach
from . import books
from .goal import FULL_WIDTH, MEMORY_MB, Position, make_goal, search
from .one_step import sampled_guess
from .report import Play, Report

LARGEST_PROVABLE = 12_000
_PAIRS_A_UNIT, _LONG_PAIRS_A_UNIT, _LONG_CODE = 50, 2, 7
"""Even the narrowest search needs a unit of work for so many pairs of guess and candidate."""
_WIDTHS = 1, 4, FULL_WIDTH
_SMALL_SET_WORK = 2_000_000
"""Enough for all but the hardest of the sets that have no narrower search."""
LARGEST_RANDOM_PLAY = 1500
_RANDOM_PLAY_WORK = 250_000_000


def best_known_guess(left: Candidates, work: int, seed: int) -> str:
    play = found_play(left, work)
    return play.guess if play else sampled_guess(left, "expected-size", seed, work, probes=True)


def found_play(left: Candidates, work: int) -> Play | None:
    """From a book or a search, so its report is that of a real strategy."""
    known = books.look_up(left)
    if (known and known.proven) or not (found := search_within(left, work)):
        return known
    if known and not found.proven and known.report.total <= found.report.total:
        return known._replace(work=found.work)
    return found


def is_within_reach(left: Candidates, work: int) -> bool:
    guesses = left.rules._space.guess_count
    pairs = work * (_PAIRS_A_UNIT if left.rules.length < _LONG_CODE else _LONG_PAIRS_A_UNIT)
    return guesses <= min(work // 8, LIST_LIMIT) and guesses * len(left) <= pairs


def search_within(
    left: Candidates, work: int, *, costs: Iterable[int] | None = None, first: bool = False
) -> Play | None:
    """Ever wider searches, while the work lasts. With `first`, a candidate is guessed first."""
    if len(left) <= 2:
        return Play(left[0], Report((1, 1)[: len(left)]), True)
    if not is_within_reach(left, work):
        return None
    root = Position(make_goal(left, costs), left)
    searcher, guesses = _core.Searcher(root.goal.new_problem()), left._codes if first else None
    total, plan, proven, is_small = _core.INFINITY, None, False, len(left) <= searcher.exact_size
    work = max(work, _SMALL_SET_WORK * is_small)
    for width in [FULL_WIDTH] if is_small else _WIDTHS:
        position = root._replace(width=width)
        result = search(searcher, position, total, guesses, work - searcher.work)
        if result.plan is not None:
            total, plan = result.total, result.plan
        if result.tried < (len(left) if first else 1):
            break
        proven = width == FULL_WIDTH
    if plan is None:
        return None
    tree = root.tree_of(plan)
    return Play(tree.guess, tree.report, proven, searcher.work)


def search_fully(left: Candidates) -> Play:
    """The strategy with the fewest guesses."""
    check_reach("proving the best play", len(left), LARGEST_PROVABLE)
    if len(left) > 2:
        left._check_searchable(probes=True)
    play = search_within(left, 1 << 60)
    assert play is not None  # nothing caps it or stops it
    return play


def random_play_total(left: Candidates) -> float:
    """The exact value of guessing a random candidate each turn."""
    check_reach("the exact value of random play", len(left), LARGEST_RANDOM_PLAY)
    try:
        return len(left) * _core.random_play_mean(left._codes, MEMORY_MB << 20, _RANDOM_PLAY_WORK)
    except _core.OutOfWork:
        raise LimitError("the exact value of random play on these codes is out of reach") from None
