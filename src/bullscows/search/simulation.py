"""Estimates the guesses needed for a set that is too large to search, by playing some games."""

from itertools import zip_longest

from ..model.candidates import Candidates, losing_groups
from .one_step import fits_budget, one_step_report, sampled_guess, stream_for
from .report import Wins, wins_of

_PAIRS = 1_000_000
_PLAYED_OUT = 200
"""A set this small is played against all its codes."""
_PAIRS_WITH_PROBES = 20_000_000


def simulated_wins(left: Candidates, games: int, guess: str | None = None, seed: int = 0) -> Wins:
    """The secrets are spread evenly over the groups of each guess, which keeps the noise low."""
    if guess is None and len(left) <= _PLAYED_OUT:
        probes = fits_budget(left, _PAIRS_WITH_PROBES, probes=True)
        return wins_of(one_step_report(left, "expected-size", probes=probes))
    guess = guess or sampled_guess(left, "expected-size", seed, _PAIRS, probes=True)
    hit, misses = (guess in left) / len(left), len(left) - (guess in left)
    passed, played, later = stream_for(left, games, "games").below(max(1, misses)), 0, []
    for group in losing_groups(left, guess).values():
        passed += len(group) * games
        if share := passed // misses - played:
            played += share
            wins = simulated_wins(group, share, seed=played)
            later.append([chance * (1 - hit) * share / games for chance in wins])
    return hit, *map(sum, zip_longest(*later, fillvalue=0.0))
