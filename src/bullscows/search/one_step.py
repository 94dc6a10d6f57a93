"""Guesses that are picked by the sizes of their groups alone, looking one guess ahead."""

import math

from ..model.back_end import Codes
from ..model.candidates import (
    Candidates,
    check_searchable,
    codes_of,
    count_guesses,
    openings_are_alike,
)
from ..model.rules import back_end_of
from ..support.streams import Stream
from .relabelling import under_relabelling
from .tree import Subtree
from .work_limits import HARD_PAIRS

ONE_STEP = ("first", "minimax", "expected-size", "most-parts", "entropy")
_MOST_SAMPLED_PROBES = 1 << 14


def one_step_guess(left: Candidates, criterion: str, *, probes: bool = True) -> str:
    _check_reach(left, criterion, probes)
    return back_end_of(left.rules).choose(codes_of(left), criterion, probes=probes)


def one_step_tree(
    left: Candidates, criterion: str, *, probes: bool = True, openings: Codes | None = None
) -> Subtree:
    """Makes the strategy that always chooses so, after the first of any openings."""
    _check_reach(left, criterion, probes)
    plan, distribution = back_end_of(left.rules).plan_by_choosing(
        codes_of(left), criterion, probes=probes, opening=openings
    )
    return Subtree(left, plan, distribution=distribution)


def _check_reach(left: Candidates, criterion: str, probes: bool) -> None:
    if criterion != "first" and len(left) > 2:
        check_searchable(left, probes=probes)


def count_pairs(left: Candidates, *, probes: bool) -> int:
    """Counts the pairs of a guess and a candidate that a choice without sampling must score."""
    return count_guesses(left, probes=probes) * len(left)


def sampled_guess(left: Candidates, criterion: str, seed: int, pairs: int, *, probes: bool) -> str:
    """Scores at most so many pairs. It samples secrets only if it must, and probes come last."""
    secrets = min(len(left), math.isqrt(pairs))
    guesses = pairs // secrets
    candidates = min(len(left), guesses)
    return back_end_of(left.rules).choose_from_sample(
        codes_of(left),
        criterion,
        stream_for(left, seed, "sample").below(1 << 64),
        secrets=secrets,
        candidates=candidates,
        probes=min(guesses - candidates, _MOST_SAMPLED_PROBES) if probes else 0,
    )


def candidate_with_smallest_groups(left: Candidates, seed: int) -> str:
    """Picks the candidate that leaves the fewest codes on average. This is how Hard guesses."""
    if len(left) == 2 or openings_are_alike(left, probes=False):
        criterion = "first"
    elif count_pairs(left, probes=False) <= HARD_PAIRS:
        criterion = "expected-size"
    else:
        return sampled_guess(left, "expected-size", seed, HARD_PAIRS, probes=False)
    return under_relabelling(left, seed, lambda seen: one_step_guess(seen, criterion, probes=False))


def stream_for(left: Candidates, seed: int, purpose: str) -> Stream:
    """Gives a stream that depends on the set, without a pass over all its codes."""
    return Stream(seed, purpose, len(left), left[0], left[len(left) // 2], left[-1])
