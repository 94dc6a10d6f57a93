"""Each lower bound of the C search on its own: that it is what it says, and never too high."""

import itertools
import random
from functools import cache
from types import SimpleNamespace

import oracle
import pytest
from helpers import draw_position

import bullscows as bc
from bullscows import _core
from bullscows.search.goal import make_goal

pytestmark = pytest.mark.usefixtures("kernel")


class Case(SimpleNamespace):
    def bounds(self, guess=None, budget=_core.INFINITY, looks=1000):
        return _core.bounds_of(
            self.searcher(), self.left._codes, 0, guess or self.left[0], budget, looks
        )

    def searcher(self):
        return _core.Searcher(self.goal.new_problem())

    def least(self, first=None):
        """In the core's terms."""
        total = oracle.least_total(self.left.rules, list(self.left), **self.options, first=first)
        return min(total - self.goal.offset, _core.INFINITY)

    def cost_if_won(self, wins_so_far):
        """Of a tree that has won so many codes after one guess, two guesses, and so on."""
        unwon = [len(self.left), *(max(0, len(self.left) - won) for won in wins_so_far)]
        return min(sum(self.goal.step(k) * count for k, count in enumerate(unwon)), _core.INFINITY)

    def by_groups(self, guess):
        return self.cost_if_won([guess in self.left, len(self.sizes[guess])])


def make_case(left, **options):
    guesses = oracle.guesses(left.rules) if options.get("probes", True) else list(left)
    sizes = {guess: [*map(len, oracle.groups(list(left), guess).values())] for guess in guesses}
    case = Case(left=left, options=options, goal=make_goal(left, **options), sizes=sizes)
    case.optimum, case.most_groups = case.least(), max(map(len, sizes.values()))
    return case


@cache
def cases():
    rng, found = random.Random(19), []
    for _ in range(70):
        left = draw_position(rng, 260, range(4, rng.choice([9, 19])))
        costs = [*itertools.accumulate(rng.choices([0, 1, 1, 3, 1000], k=5))]
        odd = [{"costs": costs}, {"max_guesses": rng.randint(2, 4)}, {"probes": False}]
        found.append(make_case(left, **rng.choice([{}, {}, *odd])))
    return found


def with_families():
    return [case for case in cases() if 3 <= case.left.rules.length <= 6]


def cases_for(name):
    without = [case for case in cases() if not 3 <= case.left.rules.length <= 6]
    return {"by_sizes": cases(), "by_sweeping": without, "by_families": with_families()}[name]


def test_the_size_bound():
    for case in cases():
        branches = len(case.left.rules._space.feedbacks) - 1
        won = itertools.accumulate(branches**power for power in range(20))
        assert case.bounds()["by_size"] == case.cost_if_won(won) <= case.optimum


@pytest.mark.parametrize("name", ["by_sizes", "by_sweeping", "by_families"])
def test_the_one_ply_bound(name):
    for case in cases_for(name):
        entry = case.bounds()[name]
        assert min(map(case.by_groups, case.sizes)) <= entry["value"] <= case.optimum
        assert entry["max_groups"] >= case.most_groups


@pytest.mark.parametrize("name", ["by_sweeping", "by_families"])
def test_a_one_ply_bound_that_is_called_exact(name):
    exact = [
        case for case in cases_for(name) if case.bounds()[name]["quality"] == _core.EXACT_QUALITY
    ]
    assert 2 < len(exact) < len(cases_for(name))
    assert [case.bounds()[name]["value"] for case in exact] == [case.optimum for case in exact]


def test_the_limits_of_the_families():
    for case in with_families():
        limits = case.bounds()["families"]
        for guess, sizes in case.sizes.items():
            assert len(sizes) - (guess in case.left) <= limits["max_groups"]
            assert len(sizes) + (guess in case.left) <= limits["merit"]


@pytest.mark.parametrize("looks", [0, 1])
def test_the_merit_bound_and_a_scan_that_stops_early(thresholds, looks):
    early = 0
    for _, case in ((way, case) for way in thresholds() for case in with_families()):
        whole = min(map(case.by_groups, case.sizes))
        for budget in {1, max(1, whole - 1), max(1, whole), min(whole + 1, _core.INFINITY)}:
            entry = case.bounds(budget=budget, looks=looks)["by_families"]
            assert entry["value"] <= case.optimum and entry["max_groups"] >= case.most_groups
            assert entry["quality"] != _core.EXACT_QUALITY or entry["value"] == case.optimum
            early += entry["value"] < whole
    assert early > 10


def test_the_guess_bound():
    rng, stronger = random.Random(1), 0
    for case in cases():
        guess = rng.choice([guess for guess, sizes in case.sizes.items() if len(sizes) > 1])
        bound = min(case.bounds(guess)["of_guess"], _core.INFINITY)
        assert case.by_groups(guess) <= bound <= case.least(first=[guess])
        stronger += bound > case.by_groups(guess)
    assert stronger > 5


def test_move_generation_drops_no_kind_of_guess_that_is_under_the_budget(thresholds):
    for _, case in ((way, case) for way in thresholds() for case in cases()):
        budget = min(max(1, case.optimum) + 1, _core.INFINITY)
        moves = list(_core.moves_of(case.searcher(), case.left._codes, 0, budget))

        def kind(guess, case=case):
            return guess in case.left, *sorted(case.sizes[guess])

        def bound(guess, case=case):
            most = len(case.left.rules._space.feedbacks)
            within_three = sum(min(size, most) for size in case.sizes[guess])
            return case.cost_if_won([guess in case.left, len(case.sizes[guess]), within_three])

        wanted = [g for g, sizes in case.sizes.items() if len(sizes) > 1 and bound(g) < budget]
        assert set(map(kind, wanted)) <= set(map(kind, moves))
        assert all(case.by_groups(guess) < budget for guess in moves)


@cache
def cases_with_a_hard_subset():
    rng, rules = random.Random(5), bc.Rules(symbols="0123", repeats=True)
    family = ["".join(order) for order in itertools.permutations("0123")]
    others = [code for code in oracle.secrets(rules) if code not in family]
    sets = (rng.sample(family, size) + rng.sample(others, size) for size in (8, 9, 12, 16, 20))
    return [make_case(bc.Candidates(rules, codes), costs=(0, 0), max_guesses=3) for codes in sets]


def test_a_hopeless_subset():
    hopeless = [case for case in cases_with_a_hard_subset() if case.bounds()["is_hopeless"]]
    assert hopeless and all(case.optimum == _core.INFINITY for case in hopeless)
    assert any(case.optimum < _core.INFINITY for case in cases_with_a_hard_subset())
