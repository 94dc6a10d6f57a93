"""Estimates the guesses needed for a set that is too large to search, by playing some games."""

from ..model.candidates import Candidates
from ..model.rules import is_win
from .one_step import fits_budget, one_step_total, sampled_guess, stream_for

_PAIRS = 1_000_000
_PLAYED_OUT = 200
"""A set this small is played against all its codes."""
_PAIRS_WITH_PROBES = 20_000_000


def simulated_mean(left: Candidates, guess: str, games: int) -> float:
    """The secrets are spread evenly over the groups of each guess, which keeps the noise low."""
    total, played = 0.0, 0
    passed = stream_for(left, games, "games").below(len(left))
    for answer, group in left.partition(guess).items():
        passed += len(group) * games
        share = passed // len(left) - played
        played += share
        if share and not is_win(left.rules, answer):
            total += share * _mean_for(group, share, played)
    return 1 + total / games


def _mean_for(left: Candidates, games: int, seed: int) -> float:
    if len(left) <= _PLAYED_OUT:
        probes = fits_budget(left, _PAIRS_WITH_PROBES, probes=True)
        return one_step_total(left, "expected-size", probes=probes) / len(left)
    guess = sampled_guess(left, "expected-size", seed, _PAIRS, probes=True)
    return simulated_mean(left, guess, games)
