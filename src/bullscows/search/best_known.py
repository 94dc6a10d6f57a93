"""The best play that can be had promptly and repeatably.

Whoever wants a good guess goes down this one ladder, as far as the work allows:

1. a shipped book, if it has the position;
2. a search, which gets wider while the work lasts;
3. the guess with the smallest groups in a sample, which is no whole strategy.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.back_end import INFINITY, LIST_LIMIT, OutOfWork
from ..model.candidates import Candidates, check_searchable, codes_of, count_guesses
from ..model.odds import Odds
from ..model.rules import back_end_of
from ..support.checks import check_reach
from ..support.errors import LimitError
from . import books
from .duel_search import can_weigh, least_mean
from .goal import MEMORY_MB, make_goal
from .one_step import candidate_with_smallest_groups, sampled_guess
from .position import FULL_WIDTH, Position
from .report import Figure, Play, Report
from .searcher import Searcher
from .work_limits import (
    ANY_WORK,
    FEWEST_SAMPLED_PAIRS,
    LONG_CODE,
    LONG_PAIRS_A_UNIT,
    MOST_SAMPLED_PAIRS,
    PAIRS_A_UNIT,
    RANDOM_PLAY_WORK,
    SMALL_SET_WORK,
    WORK_TO_LIST_A_GUESS,
)

LARGEST_PROVABLE = 12_000
LARGEST_RANDOM_PLAY = 1500
_WIDTHS = 1, 4, FULL_WIDTH


def best_known_guess(left: Candidates, work: int, seed: int = 0) -> str:
    """Goes down all three steps."""
    play = best_known_play(left, work)
    return play.guess if play else guess_from_sample(left, work, seed)


def best_known_play(left: Candidates, work: int) -> Play | None:
    """Goes down the first two steps, so its report is that of a real strategy."""
    from_book = books.look_up(left)
    if from_book and from_book.proven:
        return from_book
    searched = search_within(left, work)
    if searched is None:
        return from_book
    if from_book and not searched.proven and from_book.report.total <= searched.report.total:
        return from_book._replace(work=searched.work)
    return searched


def guess_from_sample(left: Candidates, work: int, seed: int = 0) -> str:
    """Takes the third step alone."""
    pairs = min(max(work, FEWEST_SAMPLED_PAIRS), MOST_SAMPLED_PAIRS)
    return sampled_guess(left, "expected-size", seed, pairs, probes=True)


def best_known_candidate(left: Candidates, work: int) -> tuple[str, int]:
    """Gives the best guess that could be the secret, and the work that it took."""
    play = search_within(left, work, candidate_first=True)
    return (play.guess, play.work) if play else (candidate_with_smallest_groups(left, seed=0), 0)


class Quickest(NamedTuple):
    """The guess that needs the fewest guesses, under odds that may differ."""

    guess: str
    mean: Figure
    best_candidate: str | None
    """It is the best guess that could be the secret, if the search has found that too."""
    work: int


def quickest_for(odds: Odds, work: int) -> Quickest | None:
    """Odds that differ have their own search. If that is too dear, they are taken to be equal."""
    are_equal = odds.are_equal
    if not are_equal and can_weigh(odds, work):
        return Quickest(*least_mean(odds, work))
    play = best_known_play(odds.left, work)
    if play is None:
        return None
    return Quickest(
        play.guess, Figure(play.report.mean, play.proven and are_equal), None, play.work
    )


def optimal_guess(left: Candidates) -> str:
    """Takes it from a proven book, or from a search to the end."""
    from_book = books.look_up(left)
    return from_book.guess if from_book and from_book.proven else search_fully(left).guess


def is_within_reach(left: Candidates, work: int) -> bool:
    """Whether the work is enough for the narrowest search."""
    guesses = count_guesses(left, probes=True)
    if guesses > min(work // WORK_TO_LIST_A_GUESS, LIST_LIMIT):
        return False
    pairs_a_unit = PAIRS_A_UNIT if left.rules.length < LONG_CODE else LONG_PAIRS_A_UNIT
    return guesses * len(left) <= work * pairs_a_unit


def search_within(
    left: Candidates,
    work: int,
    *,
    costs: Iterable[int] | None = None,
    candidate_first: bool = False,
) -> Play | None:
    """Makes ever wider searches while the work lasts. It is None if not one of them ends."""
    if len(left) <= 2:
        return Play(left[0], Report((1,) * len(left)), True)
    if not is_within_reach(left, work):
        return None
    root = Position(make_goal(left, costs), left)
    searcher = Searcher(root.goal)
    openings = codes_of(left) if candidate_first else None
    is_small = len(left) <= searcher.exact_size
    if is_small:
        work = max(work, SMALL_SET_WORK)

    total, plan, proven = INFINITY, None, False
    for width in [FULL_WIDTH] if is_small else _WIDTHS:
        position = root._replace(width=width)
        result = searcher.search(position, total, openings, work=work - searcher.work)
        if result.plan is not None:
            total, plan = result.total, result.plan
        if not result.speaks_of_all(openings):
            break
        proven = width == FULL_WIDTH
    if plan is None:
        return None
    tree = root.tree_of(plan)
    return Play(tree.guess, tree.report, proven, searcher.work)


def search_fully(left: Candidates) -> Play:
    """Finds the strategy with the fewest guesses."""
    check_reach("proving the best play", len(left), LARGEST_PROVABLE)
    if len(left) > 2:
        check_searchable(left, probes=True)
    play = search_within(left, ANY_WORK)
    assert play is not None  # Nothing caps the search or stops it.
    return play


def random_play_total(left: Candidates) -> float:
    """Gives the exact total of guessing a random candidate each turn."""
    check_reach("the exact value of random play", len(left), LARGEST_RANDOM_PLAY)
    back_end = back_end_of(left.rules)
    try:
        mean = back_end.random_play_mean(codes_of(left), MEMORY_MB << 20, RANDOM_PLAY_WORK)
    except OutOfWork:
        raise LimitError("the exact value of random play on these codes is out of reach") from None
    return mean * len(left)
