"""Values positions within one bound on the work of a whole hint or review."""

import math
from collections.abc import Collection
from typing import NamedTuple

from ..model.candidates import Candidates
from ..search.best_known import found_play
from ..search.one_step import sampled_guess
from ..search.report import Play

_WORK_TO_START = 200_000
"""What the Python around a search costs, in the core's units."""
_LEAST_PAIRS, _MOST_PAIRS = 10_000, 1 << 32


class Value(NamedTuple):
    mean: float
    """The guesses that are needed."""
    proven: bool


class Judge:
    def __init__(self, work: int, most_a_position: int) -> None:
        self.work = work
        self._most = most_a_position
        self._known: dict[Candidates, Play] = {}

    def play(self, left: Candidates, work: int) -> Play | None:
        """None if that is too little work, or more than is left, to find a strategy."""
        if left not in self._known:
            work = max(0, min(work, self.work, self._most))
            play = found_play(left, work)
            self.work -= (play.work if play else work) + _WORK_TO_START
            if play is None:
                return None
            self._known[left] = play
        return self._known[left]

    def mean_over(
        self, groups: Collection[Candidates], whole: Candidates, mean: float, work: int
    ) -> Value:
        """Per code of the whole set, which needs `mean` guesses. What a small group leaves of its
        share of the work goes to the larger ones."""
        total, proven, unvalued, floor = 0.0, True, len(groups), self.work - work
        for group in sorted(groups, key=len):
            share = (self.work - floor) // (1 + unvalued // 4)
            play = self.play(group, share)
            total += len(group) * (
                play.report.mean if play else scaled_mean(len(group), len(whole), mean)
            )
            proven, unvalued = proven and bool(play and play.proven), unvalued - 1
        return Value(total / len(whole), proven)


def guess_from_sample(left: Candidates, work: int) -> str:
    pairs = min(max(work, _LEAST_PAIRS), _MOST_PAIRS)
    return sampled_guess(left, "expected-size", 0, pairs, probes=True)


def scaled_mean(size: int, whole_size: int, whole_mean: float) -> float:
    """But for the last, the guesses that a part needs go with the logarithm of its size."""
    return 1 + (whole_mean - 1) * math.log(size) / math.log(max(2, whole_size))


def information_in(groups: Collection[Candidates]) -> float:
    size = sum(map(len, groups))
    return math.fsum(len(group) * math.log(size / len(group)) for group in groups) / size
