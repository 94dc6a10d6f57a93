"""Values positions within one bound on the work of a whole hint or review."""

import math
from collections.abc import Collection
from typing import NamedTuple

from ..model.candidates import Candidates
from ..model.odds import Odds
from ..search.best_known import found_play
from ..search.duel_search import LARGEST_WEIGHED, least_mean
from ..search.one_step import sampled_guess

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
        self.work = work
        self._most = most_a_position
        self._known: dict[Candidates, Value] = {}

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


def guess_from_sample(left: Candidates, work: int) -> str:
    pairs = min(max(work, _LEAST_PAIRS), _MOST_PAIRS)
    return sampled_guess(left, "expected-size", 0, pairs, probes=True)


def scaled_mean(size: int, whole_size: int, whole_mean: float) -> float:
    """But for the last, the guesses that a part needs go with the logarithm of its size."""
    return 1 + (whole_mean - 1) * math.log(size) / math.log(max(2, whole_size))
