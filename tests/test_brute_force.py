"""The search against trying every guess everywhere."""

import itertools
import math
import random

import oracle
import pytest
from helpers import draw_position, everything, replayed_cost

import bullscows as bc
from bullscows.search.goal import make_goal
from bullscows.search.position import Position
from bullscows.search.searcher import Searcher

slow = pytest.mark.slow
WAYS = [{}, {"time_limit": 600}, {"workers": 3}, {"workers": 2, "time_limit": 600}]


def draw_options(rng, left):
    """A cap is drawn from those that could bind."""
    steps = rng.choices([0, 0, 1, 1, 2, 7, 1000], k=rng.randint(2, 5))
    odd_costs = [sum(steps[:count]) - 3 for count in range(len(steps) + 1)]
    probes = rng.random() < 0.8
    worst = bc.solve(left, probes=probes, width=1).tree.report.worst
    return {
        "costs": odd_costs if any(steps[1:]) and rng.random() < 0.4 else (1, 2),
        "max_guesses": rng.choice([None, None, worst, worst - 1]),
        "probes": probes,
        "first": rng.sample(list(left), 2) if rng.random() < 0.15 else None,
    }


def check(left, options, thresholds, lowered_way):
    expected = oracle.least_total(left.rules, list(left), **options)
    # A time limit sends the search up a ladder of bounds, and workers divide it into tasks.
    for _, way in zip(thresholds(), ({}, lowered_way), strict=True):
        if expected == math.inf:
            with pytest.raises(bc.NoStrategyError):
                bc.solve(left, **options, **way)
            continue
        best = bc.solve(left, **options, **way)
        assert (best.total, best.proven) == (expected, True), (left.rules, list(left), options)
        assert not way or best.tree == bc.solve(left, **options).tree
        assert replayed_cost(best.tree, options.get("costs", (1, 2))) == expected
        assert best.tree.report.worst <= (options.get("max_guesses") or math.inf)
        if not options.get("max_guesses"):
            narrow = bc.solve(left, width=2, **options)
            assert narrow.lower_bound <= expected <= narrow.total


@pytest.mark.parametrize(
    ("seed", "count", "most_strings", "sizes"),
    [
        (1, 80, 260, range(5, 13)),
        (2, 30, 130, range(13, 25)),
        (3, 6, 100, range(25, 50)),
        *(pytest.param(seed, 100, 400, range(5, 25), marks=slow) for seed in range(10, 13)),
        *(pytest.param(seed, 10, 260, range(25, 80), marks=slow) for seed in range(20, 23)),
    ],
)
def test_drawn_positions(thresholds, seed, count, most_strings, sizes):
    rng = random.Random(seed)
    for _ in range(count):
        left = draw_position(rng, most_strings, sizes)
        check(left, draw_options(rng, left), thresholds, rng.choice(WAYS))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        pytest.param((3, 6), {"probes": False}, marks=slow),
        ((3, 7, True), {"costs": (0, 0, 1, 1)}),
        pytest.param((3, 6), {}, marks=slow),
        pytest.param((4, 4, True), {"probes": False}, marks=slow),
        pytest.param((4, 4, True), {"costs": (0, 1, 3, 7, 7)}, marks=slow),
        pytest.param((4, 5, True), {"costs": (0, 1, 3, 3)}, marks=slow),
        pytest.param((3, 10), {"costs": (0, 0, 1, 2, 2)}, marks=slow),
    ],
)
def test_games_past_the_tuned_thresholds(thresholds, game, options):
    check(everything(*game), options, thresholds, WAYS[-1])


@pytest.mark.parametrize("sizes", [(8, 9), pytest.param((10, 12, 14, 16), marks=slow)])
def test_hard_subsets_refute_no_guess_that_meets_the_cap(thresholds, sizes):
    rng, rules = random.Random(5), bc.Rules(symbols="01234", repeats=True)
    family = ["".join(order) for order in itertools.permutations("0123")]
    others = [code for code in oracle.secrets(rules) if "4" not in code and code not in family]
    for size in sizes:
        codes = ["4444", *rng.sample(family, size), *rng.sample(others, size)]
        options = {"costs": (0, 0), "max_guesses": 4, "first": ["4444"]}
        check(bc.Candidates(rules, codes), options, thresholds, {})


def test_the_table_tells_a_set_from_its_image_under_a_relabelling_that_moves_the_zero():
    """Without a leading zero the two are different games, and may have different totals."""
    rules = bc.Rules(length=4, symbols="012", repeats=True, leading_zero=False)
    without_zero = [code for code in oracle.secrets(rules) if code[0] != "1"]
    rng, different = random.Random(2), 0
    for _ in range(150):
        codes = rng.sample(without_zero, rng.randint(3, 8))
        image = [code.translate(str.maketrans("01", "10")) for code in codes]
        goal = make_goal(bc.Candidates(rules))
        searcher = Searcher(goal)
        totals = [oracle.least_total(rules, each) for each in (codes, image)]
        for each, total in zip((codes, image), totals, strict=True):
            assert searcher.search(Position(goal, bc.Candidates(rules, each))).total == total
        different += totals[0] != totals[1]
    assert different >= 5
