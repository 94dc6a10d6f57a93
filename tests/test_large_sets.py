"""Sets of over 255 codes, whose counts do not fit in a byte, against the oracle."""

import random

import oracle
import pytest

import bullscows as bc
from bullscows import _core
from bullscows.search.goal import make_goal

GAMES = [
    bc.BULLS_AND_COWS,
    bc.MASTERMIND,
    bc.Rules(length=3, repeats=True, leading_zero=False),
    bc.Rules(length=5, symbols="0123456"),
]


def drawn_set(rng, rules, size):
    return bc.Candidates(rules, rng.sample(oracle.secrets(rules), size))


@pytest.mark.parametrize("rules", GAMES, ids=str)
@pytest.mark.usefixtures("kernel")
def test_no_guess_beats_the_limits_of_the_families(rules):
    """Just past a multiple of 255, the last codes alone would give a limit that is far too low."""
    rng = random.Random(1)
    for size in 256, 257, 300, 511, 512, 766:
        left = drawn_set(rng, rules, size)
        searcher = _core.Searcher(make_goal(left).new_problem())
        limits = _core.family_limits_of(searcher, left._codes)
        for guess in rng.sample(list(left), 5):
            losing = len(oracle.groups(list(left), guess)) - 1
            assert losing <= limits["max_losing"] and losing + 2 <= limits["merit"]


@pytest.mark.parametrize("size", [256, 258, 300])
@pytest.mark.parametrize("costs", [(0, 0, 1, 1), (0, 1, 3, 3), (0, 0, 0, 1, 1)], ids=str)
def test_the_best_of_some_openings(size, costs):
    """Costs that soon stop rising keep the brute force within reach."""
    rng = random.Random(size)
    left = drawn_set(rng, bc.Rules(length=3, symbols="0123456", repeats=True), size)
    first = sorted(rng.sample(list(left), 3), key=lambda guess: len(set(guess)))
    expected = oracle.least_total(left.rules, list(left), costs, first=first)
    best = bc.solve(left, costs=costs, first=first)
    assert (best.total, best.proven) == (expected, True)
