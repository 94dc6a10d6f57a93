"""How a strategy does against every secret."""

from dataclasses import dataclass
from typing import NamedTuple

Wins = tuple[float, ...]
"""These are the chances of winning with guess 1, 2, 3, ... from now."""


@dataclass(frozen=True)
class Report:
    """How many guesses a strategy needs, over all the secrets that it was played against.

    Attributes:
        distribution: How many secrets are won with guess 1, 2, 3, ...
    """

    distribution: tuple[int, ...]

    @property
    def total(self) -> int:
        """The guesses, summed over all the secrets."""
        return sum(guesses * wins for guesses, wins in enumerate(self.distribution, 1))

    @property
    def mean(self) -> float:
        """The mean number of guesses, the winning one included."""
        return self.total / sum(self.distribution)

    @property
    def worst(self) -> int:
        """The most guesses that any secret takes."""
        return len(self.distribution)


def wins_of(report: Report) -> Wins:
    secrets = sum(report.distribution)
    return tuple(wins / secrets for wins in report.distribution)


class Play(NamedTuple):
    """The first guess of a strategy, and how that strategy does."""

    guess: str
    report: Report
    proven: bool
    work: int = 0
    """It took so much work to find."""


class Figure(NamedTuple):
    """A chance to win, or a mean number of guesses."""

    value: float
    proven: bool
    """If not, the value is an estimate."""
