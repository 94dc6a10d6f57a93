"""How many guesses one position takes: with the quickest guess, and with any other."""

from ..model.candidates import openings_are_alike
from ..model.odds import Odds
from ..players.strategies import Strategy
from ..search.best_known import search_within
from ..search.goal import work_for
from ..search.one_step import guesses_lost, simulated_wins
from ..search.report import Figure
from ..support.forking import cached_property
from .judge import Judge, guess_from_sample

HINT_WORK = 45_000_000
_CANDIDATE_WORK = 8_000_000
_WORK_A_CODE = 12
"""This is what it takes to split a set by two guesses."""
_GAMES = 48
"""So many are played to estimate a set that is too large to search."""
_NOISE = 0.05
"""Estimates for two guesses that are equally good differ by less than this many guesses."""


class GuessCounts:
    """All that it says depends only on the odds and the effort, so a review agrees with a hint."""

    def __init__(self, odds: Odds, effort: float) -> None:
        self._odds, self._left, self._effort = odds, odds.left, effort
        self._means: dict[str, Figure] = {}
        self.work = 0
        judge = self._new_judge(HINT_WORK)
        self._best = judge.play(odds, judge.work)
        self.work += judge.work_done + _WORK_A_CODE * len(self._left)
        if self._best:
            self.quickest = self._best.guess
        else:
            self.quickest = guess_from_sample(self._left, work_for(effort, HINT_WORK))

    @property
    def is_searched(self) -> bool:
        """If not, the set is too large for the effort, and its guesses are judged by a sample."""
        return self._best is not None

    @cached_property
    def least_mean(self) -> Figure:
        if self._best:
            return Figure(self._best.mean, self._best.proven)
        games = min(max(8, work_for(self._effort, _GAMES)), 100 * _GAMES)
        wins = simulated_wins(self._left, games, self.quickest)
        mean = sum(guesses * chance for guesses, chance in enumerate(wins, 1))
        return Figure(round(mean, 1), False)

    @cached_property
    def best_candidate(self) -> str:
        """The quickest of the guesses that could be the secret."""
        if self.quickest in self._left:
            return self.quickest
        if self._best and self._best.candidate:
            return self._best.candidate
        play = search_within(self._left, work_for(self._effort, _CANDIDATE_WORK), first=True)
        self.work += play.work if play else 0
        return play.guess if play else Strategy("hard", 0)(self._left)

    def mean_after(self, guess: str) -> Figure:
        """The guesses that are expected, this one included, with the best play after it."""
        if guess == self.quickest or self.are_alike:
            return self.least_mean
        if not self.is_searched:
            lost = guesses_lost(self._left, guess, self.quickest)
            return Figure(round(self.least_mean.value + lost, 1), False)
        if guess not in self._means:
            usual_work = HINT_WORK if self.least_mean.proven else _CANDIDATE_WORK
            self._means[guess] = self._mean_over_groups(guess, usual_work)
        return self._means[guess]

    def loss(self, guess: str, best: str) -> Figure:
        """The guesses that one guess is expected to lose against another, and never below 0."""
        if self.are_alike:
            return Figure(0.0, True)
        if not self.is_searched:
            return _beyond_noise(guesses_lost(self._left, guess, best))
        if guess == best:
            return Figure(0.0, self.mean_after(best).proven)
        if self.least_mean.proven:
            played, least = self.mean_after(guess), self.mean_after(best)
        else:  # An estimate is compared with one that was made with the same effort.
            played, least = (self._mean_over_groups(each, HINT_WORK // 2) for each in (guess, best))
        lost = played.value - least.value
        if played.proven and least.proven:
            return Figure(max(0.0, round(lost, 9)), True)
        return _beyond_noise(lost)

    @property
    def are_alike(self) -> bool:
        """Whether this is an opening in which symmetry makes every guess as good as any other."""
        return self._odds.are_equal and openings_are_alike(self._left, probes=True)

    def _mean_over_groups(self, guess: str, usual_work: int) -> Figure:
        judge, groups = self._new_judge(usual_work), self._odds.groups(guess)
        later = judge.mean_over(groups, self._odds, self.least_mean.value, judge.work)
        self.work += judge.work_done
        return Figure(1 + later.mean, later.proven)

    def _new_judge(self, usual_work: int) -> Judge:
        work = work_for(self._effort, usual_work)
        return Judge(work, work)


def _beyond_noise(lost: float) -> Figure:
    return Figure(round(lost, 2) if lost >= _NOISE else 0.0, False)
