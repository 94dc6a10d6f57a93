"""The best play that can be had promptly and repeatably: from a book, a search or a sample."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ..model.candidates import Candidates
from ..model.rules import LIST_LIMIT
from ..solver.driver import Searched, search_alone
from ..support.errors import LimitError
from . import books
from .goal import make_goal
from .limits import Limits, make_limits
from .one_step import sampled_guess
from .tree import Node

LARGEST_PROVABLE = 12_000
_PAIRS_A_UNIT = 50
"""Even the narrowest search needs a unit of work for so many pairs of guess and candidate."""


class Play(NamedTuple):
    guess: str
    wins: tuple[float, ...]
    """The chance of winning with guess 1, 2, 3, ..."""
    proven: bool
    work: int = 0

    @property
    def mean(self) -> float:
        return mean_of(self.wins)


def mean_of(wins: tuple[float, ...]) -> float:
    return math.fsum(guesses * chance for guesses, chance in enumerate(wins, 1))


def best_known_play(left: Candidates, work: int, seed: int = 0) -> Play:
    if play := found_play(left, work):
        return play
    guess = sampled_guess(left, "expected-size", seed, work, probes=True)
    return Play(guess, _rough_wins(left), False)


def found_play(left: Candidates, work: int) -> Play | None:
    """From a book or a search, so its chances are those of a real strategy."""
    page, spent = books.look_up(left), 0
    if page is None or not page.proven:
        node, proven, spent = search_within(left, work)
        if node and (page is None or proven or node.report.total < page.report.total):
            page = books.Page(node.guess, node.report, proven)
    if page is None:
        return None
    wins = tuple(count / len(left) for count in page.report.distribution)
    return Play(page.guess, wins, page.proven, spent)


def is_within_reach(left: Candidates, work: int) -> bool:
    guesses = left.rules._space.guess_count
    return guesses <= min(work // 8, LIST_LIMIT) and guesses * len(left) <= work * _PAIRS_A_UNIT


def search_within(
    left: Candidates,
    work: int,
    *,
    costs: Iterable[int] | None = None,
    first: Iterable[str] | None = None,
) -> Searched:
    if len(left) <= 2:
        return Searched(Node(left, left._codes.slice(0, 1)), True, 0)
    if not is_within_reach(left, work):
        return Searched(None, False, 0)
    return search_alone(left, make_goal(left, costs), make_limits(left, work=work, first=first))


def search_fully(left: Candidates) -> Node:
    """The strategy with the fewest guesses."""
    if len(left) > LARGEST_PROVABLE:
        raise LimitError(
            f"proving the best play for {len(left):,} codes is out of reach "
            f"(the limit is {LARGEST_PROVABLE:,})"
        )
    if len(left) > 2:
        left._check_searchable(probes=True)
    node = search_alone(left, make_goal(left, probes=len(left) > 2), Limits()).node
    assert node is not None  # nothing caps it or stops it
    return node


def _rough_wins(left: Candidates) -> tuple[float, ...]:
    """Enough for a race that is far from its end: each guess divides by half the answers."""
    factor = max(2, len(left.rules.feedbacks) * 9 // 20)
    wins, won, within = [], 0, 1
    while won < len(left):
        wins.append((min(within, len(left)) - won) / len(left))
        won, within = within, within * factor
    return tuple(wins)
