"""How a strategy does against every secret."""

from dataclasses import dataclass
from typing import NamedTuple

Wins = tuple[float, ...]
"""The chance of winning with guess 1, 2, 3, ... from now."""


class Figure(NamedTuple):
    """A chance to win, or a mean number of guesses."""

    value: float
    proven: bool
    """If not, the value is an estimate."""


@dataclass(frozen=True)
class Report:
    distribution: tuple[int, ...]
    """How many secrets are won with guess 1, 2, 3, ..."""

    @property
    def total(self) -> int:
        return sum(guesses * wins for guesses, wins in enumerate(self.distribution, 1))

    @property
    def mean(self) -> float:
        return self.total / sum(self.distribution)

    @property
    def worst(self) -> int:
        return len(self.distribution)


def wins_of(report: Report) -> Wins:
    return tuple(count / sum(report.distribution) for count in report.distribution)


class Play(NamedTuple):
    """The first guess of a strategy, and how that strategy does."""

    guess: str
    report: Report
    proven: bool
    work: int = 0
    """What it took to find."""
