"""Guesses picked by the sizes of their groups alone: among all, or among a sample."""

import math

from .. import _core
from ..model.candidates import Candidates
from ..support.streams import Stream
from .report import Report

ONE_STEP = ("first", "minimax", "expected-size", "most-parts", "entropy")
_MOST_PROBES = 1 << 14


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
