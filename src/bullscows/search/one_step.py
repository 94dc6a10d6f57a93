"""Guesses picked by the sizes of their groups alone, and how many guesses such play needs."""

import math
from itertools import zip_longest

from .. import _core
from ..model.candidates import Candidates, losing_groups
from ..support.streams import Stream
from .report import Report, Wins, wins_of

ONE_STEP = ("first", "minimax", "expected-size", "most-parts", "entropy")
_MOST_PROBES = 1 << 14
_PAIRS = 1_000_000
PLAYED_OUT = 200
"""A set this small is played against all its codes."""
_PAIRS_WITH_PROBES = 20_000_000


def one_step_guess(left: Candidates, criterion: str, probes: bool = True) -> str:
    _check_reach(left, criterion, probes)
    return _core.best_guess(left._codes, criterion, probes)


def one_step_report(left: Candidates, criterion: str, *, probes: bool = True) -> Report:
    """Of always choosing so."""
    _check_reach(left, criterion, probes)
    return Report(_core.one_step_plan(left._codes, criterion, probes)[1])


def _check_reach(left: Candidates, criterion: str, probes: bool) -> None:
    if criterion != "first" and len(left) > 2:
        left._check_searchable(probes=probes)


def stream_for(left: Candidates, seed: int, purpose: str) -> Stream:
    """Depends on the set, without a pass over it."""
    return Stream(seed, purpose, len(left), left[0], left[len(left) // 2], left[-1])


def fits_budget(left: Candidates, pairs: int, *, probes: bool) -> bool:
    guesses = left.rules._space.guess_count if probes else len(left)
    return guesses * len(left) <= pairs


def sampled_guess(left: Candidates, criterion: str, seed: int, pairs: int, *, probes: bool) -> str:
    """Samples the secrets only if it must, and tries candidates before probes."""
    secrets = min(len(left), math.isqrt(pairs))
    candidates = min(len(left), pairs // secrets)
    spare = min(pairs // secrets - candidates, _MOST_PROBES) if probes else 0
    sample = stream_for(left, seed, "sample").below(1 << 64)
    return _core.best_sampled_guess(left._codes, criterion, sample, secrets, candidates, spare)


def guesses_lost(left: Candidates, guess: str, best: str) -> float:
    """An estimate: a guess that tells half as much as the best one loses half a guess."""
    most = _information_in(left, best)
    return 1 - _information_in(left, guess) / most if most else 0.0


def _information_in(left: Candidates, guess: str) -> float:
    sizes = map(len, left.partition(guess).values())
    return math.fsum(size * math.log(len(left) / size) for size in sizes)


def simulated_guess(left: Candidates, seed: int = 0) -> str:
    """The guess that a simulated game makes."""
    return sampled_guess(left, "expected-size", seed, _PAIRS, probes=True)


def simulated_wins(left: Candidates, games: int, guess: str | None = None, seed: int = 0) -> Wins:
    """An estimate. Its secrets are spread evenly over the groups, which keeps the noise low."""
    if guess is None and len(left) <= PLAYED_OUT:
        probes = fits_budget(left, _PAIRS_WITH_PROBES, probes=True)
        return wins_of(one_step_report(left, "expected-size", probes=probes))
    guess = guess or simulated_guess(left, seed)
    hit, misses = (guess in left) / len(left), len(left) - (guess in left)
    passed, played, later = stream_for(left, games, "games").below(max(1, misses)), 0, []
    for group in losing_groups(left, guess).values():
        passed += len(group) * games
        if share := passed // misses - played:
            played += share
            wins = simulated_wins(group, share, seed=played)
            later.append([chance * (1 - hit) * share / games for chance in wins])
    return hit, *map(sum, zip_longest(*later, fillvalue=0.0))
