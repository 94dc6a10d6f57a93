"""Values positions in guesses: exactly, or within one bound on the work of a hint or review."""

import math
from collections.abc import Collection
from typing import Literal, NamedTuple

from ..model.candidates import Candidates, check_playable
from ..model.items import Attack
from ..model.odds import Odds
from ..search.best_known import found_play, random_play_total, search_fully
from ..search.duel_search import LARGEST_WEIGHED, least_mean
from ..search.one_step import sampled_guess
from ..support.errors import IllegalMoveError, check_choice, quote

_WORK_TO_START = 200_000
"""What the Python around a search costs, in the core's units."""
_LEAST_PAIRS, _MOST_PAIRS = 10_000, 1 << 32
_WORK_TO_WEIGH = 4000
"""For each code, under odds that differ."""


class Value(NamedTuple):
    mean: float
    """The guesses that are needed."""
    proven: bool
    guess: str = ""
    candidate: str = ""
    """The best guess that could hit, if that is known."""


class Judge:
    def __init__(self, work: int, most_a_position: int) -> None:
        self.work = self._first_work = work
        """What is left of it."""
        self._most = most_a_position
        self._known: dict[Candidates, Value] = {}

    @property
    def work_done(self) -> int:
        return self._first_work - self.work

    def play(self, odds: Odds, work: int) -> Value | None:
        """None if that is too little work, or more than is left, to find a strategy."""
        left, work = odds.left, max(0, min(work, self.work, self._most))
        if not odds.are_equal and len(left) <= min(LARGEST_WEIGHED, 8 + work // _WORK_TO_WEIGH):
            mean, proven, guess, candidate, done = least_mean(odds, work)
            self.work -= done + _WORK_TO_START
            return Value(mean, proven, guess, candidate)
        if left not in self._known:
            play = found_play(left, work)
            self.work -= (play.work if play else work) + _WORK_TO_START
            if play is None:
                return None
            self._known[left] = Value(play.report.mean, play.proven, play.guess)
        return self._known[left] if odds.are_equal else self._known[left]._replace(proven=False)

    def mean_over(self, groups: Collection[Odds], whole: Odds, mean: float, work: int) -> Value:
        """Per code of the whole set, which needs `mean` guesses. What a small group leaves of its
        share of the work goes to the larger ones."""
        total, proven, unvalued, floor = 0.0, True, len(groups), self.work - work
        for group in sorted(groups, key=lambda each: len(each.left)):
            play = self.play(group, (self.work - floor) // (1 + unvalued // 4))
            scaled = scaled_mean(len(group.left), len(whole.left), mean)
            total += group.weight * (play.mean if play else scaled)
            proven, unvalued = proven and bool(play and play.proven), unvalued - 1
        return Value(total / whole.weight, proven)


def expected_guesses(
    candidates: Candidates,
    *,
    play: Literal["optimal", "random"] | str = "optimal",
    item: Attack | None = None,
) -> float:
    """The exact mean number of guesses to win, the winning one included, after `item` if given.

    `play` is "optimal", or "random" for guessing a random candidate each turn.
    """
    left = check_playable(candidates)
    check_choice("play", play, ("optimal", "random"))
    if item is not None and not isinstance(item, Attack):
        raise IllegalMoveError(f"item must be an attack item, such as Shot('5'), not {quote(item)}")
    groups = [left] if item is None else left.partition(item).values()
    # The largest comes first, so that a refusal comes at once.
    ordered = sorted(groups, key=len, reverse=True)
    if play == "random":
        return math.fsum(map(random_play_total, ordered)) / len(left)
    return sum(search_fully(group).report.total for group in ordered) / len(left)


def guess_from_sample(left: Candidates, work: int) -> str:
    pairs = min(max(work, _LEAST_PAIRS), _MOST_PAIRS)
    return sampled_guess(left, "expected-size", 0, pairs, probes=True)


def scaled_mean(size: int, whole_size: int, whole_mean: float) -> float:
    """But for the last, the guesses that a part needs go with the logarithm of its size."""
    return 1 + (whole_mean - 1) * math.log(size) / math.log(max(2, whole_size))
