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
    for _ in range(8):  # each price fits in a byte, but not their sum
        costs = [*itertools.accumulate(rng.choices(range(60, 256), k=5))]
        found.append(make_case(draw_position(rng, 260, range(9, 19)), costs=costs))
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
            assert len(sizes) - (guess in case.left) <= limits["max_losing"]
            assert len(sizes) + (guess in case.left) <= limits["merit"]


@cache
def groups_among_many_families():
    """A set, a guess, an answer, and the number of groups that each guess makes of that group."""
    rng, found = random.Random(11), []
    for rules in (
        bc.Rules(length=3, symbols="0123456789AB", repeats=True),
        bc.Rules(length=3, symbols="0123456789AB", leading_zero=False),
        bc.Rules(symbols="0123456", repeats=True),
    ):
        for size in 20, 45, 90:
            codes = oracle.secrets(rules)
            left = rng.sample([code for code in codes if size > 20 or not {*"35"} & {*code}], size)
            guess = rng.choice(codes)
            for answer, group in oracle.groups(left, guess).items():
                made = {later: len(oracle.groups(group, later)) for later in codes}
                found.append((bc.Candidates(rules, left), guess, answer, group, made))
    return [each for each in found if len(each[3]) > 2]


def test_a_group_needs_only_the_families_that_do_best_in_its_set():
    for left, guess, answer, group, made in groups_among_many_families():
        found = Case(left=left, goal=make_goal(left)).bounds(guess)
        index = [*left.rules._space.feedbacks].index(answer)
        limits, entry = found["group_limits"][index], found["of_groups"][index]
        merit = max(count + (later in group) for later, count in made.items())
        assert limits["merit"] >= merit
        assert limits["max_losing"] >= max(n - (later in group) for later, n in made.items())
        assert entry["value"] >= 3 * len(group) - merit
        alone = bc.Candidates(left.rules, group)
        alone = Case(left=alone, goal=make_goal(alone)).bounds()
        assert limits["merit"] <= alone["families"]["merit"]
        assert entry["value"] == alone["by_families"]["value"]
        assert entry["max_groups"] >= max(made.values())


@cache
def sets_with_twins():
    """Any order of the twins keeps each set. With it come all guesses, and a few to split it."""
    rng, found = random.Random(12), []
    for rules in (
        bc.Rules(length=3, symbols="012345", repeats=True),
        bc.Rules(length=3, symbols="0123456", leading_zero=False),
        bc.Rules(symbols="012345"),
    ):
        codes = oracle.secrets(rules)
        for count, models in (2, 5), (3, 5), (4, 5), (5, 4), (5, 2), (5, 2):
            twins = "".join(rng.sample(rules.symbols[1:], count))
            swaps = [str.maketrans(twins, "".join(each)) for each in itertools.permutations(twins)]
            left = {code.translate(each) for code in rng.sample(codes, models) for each in swaps}
            found.append((bc.Candidates(rules, sorted(left)), codes, rng.sample(codes, 3)))
    return [each for each in found if len(each[0]) < 256]


def test_families_with_a_gap_among_twins_are_never_missed():
    kept = 0
    for left, codes, guesses in sets_with_twins():
        case, answers = Case(left=left, goal=make_goal(left)), [*left.rules._space.feedbacks]
        whole = case.bounds()
        twins = {s for i, s in enumerate(left.rules.symbols) if whole["twins"] >> i & 1}
        entries = [(list(left), whole[name]) for name in ("by_families", "by_sizes")]
        for guess in guesses:
            found, groups = case.bounds(guess)["of_groups"], oracle.groups(list(left), guess)
            entries += [(group, found[answers.index(answer)]) for answer, group in groups.items()]
            kept += len(twins - {*guess}) > 1
        for group, entry in (each for each in entries if len(each[0]) > 2):
            splits = [(g in group, [*map(len, oracle.groups(group, g).values())]) for g in codes]
            most = max(len(sizes) for _, sizes in splits)
            won = max(win + len(sizes) + sum(min(most, n) for n in sizes) for win, sizes in splits)
            assert entry["max_groups"] >= most
            assert entry["value"] <= 4 * len(group) - won
    assert kept > 10


@pytest.mark.parametrize(("places", "limit"), [(1, 3), (2, 7)])
def test_codes_that_differ_in_few_places(places, limit):
    rng, reached = random.Random(places), 0
    for repeats in [False, True] * 6:
        rules = bc.Rules(symbols="01234567", repeats=repeats)
        guesses = oracle.guesses(rules)
        model, fixed = rng.choice(guesses), rng.sample(range(4), 4 - places)
        codes = [code for code in guesses if all(code[place] == model[place] for place in fixed)]
        most = max(len(oracle.groups(codes, guess)) for guess in guesses)
        left = bc.Candidates(rules, codes)
        without_a_look = Case(left=left, goal=make_goal(left)).bounds(looks=0)
        assert most <= without_a_look["by_families"]["max_groups"] <= limit
        reached += most == limit < without_a_look["families"]["max_losing"]
    assert reached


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
        moves = list(_core.moves_of(case.searcher(), case.left._codes, 0, budget, False))

        def kind(guess, case=case):
            return guess in case.left, *sorted(case.sizes[guess])

        def bound(guess, case=case):
            most = len(case.left.rules._space.feedbacks)
            within_three = sum(min(size, most) for size in case.sizes[guess])
            return case.cost_if_won([guess in case.left, len(case.sizes[guess]), within_three])

        wanted = [g for g, sizes in case.sizes.items() if len(sizes) > 1 and bound(g) < budget]
        assert set(map(kind, wanted)) <= set(map(kind, moves))
        assert all(case.by_groups(guess) < budget for guess in moves)


def classes_of(case, guess):
    classes = [[] for _ in range(len(guess) + 1)]
    for code in case.left:
        classes[sum(oracle.score(code, guess))].append(code)
    return classes


def test_no_order_of_a_family_beats_its_even_split():
    rng, reached = random.Random(2), 0
    for case in with_families():
        guess, answers = rng.choice([*case.sizes]), case.left.rules._space.feedbacks
        found = case.bounds(guess)
        assert found["even_counts"] == found["even_totals"]
        *even, win = found["even_counts"][: len(answers)]
        for common, codes in enumerate(classes_of(case, guess)):
            shares = [
                size for size, each in zip(even, answers, strict=False) if sum(each) == common
            ]
            assert sum(shares) + win * (common == len(guess)) == len(codes)
            assert max(shares) - min(shares) <= 1
        for order in filter(lambda each: sorted(each) == sorted(guess), case.sizes):
            assert win >= (order in case.left)
            for most in range(1, len(case.left)):
                past = [sum(max(0, k - most) for k in sizes) for sizes in (even, case.sizes[order])]
                assert past[0] <= past[1]
                reached += 0 < past[0] == past[1]
    assert reached > 50


def test_the_class_bound():
    rng, lower = random.Random(3), 0
    for case in with_families():
        guess = rng.choice([*case.sizes])
        limits = case.bounds(guess)["of_classes"]
        for codes, limit in zip(classes_of(case, guess), limits, strict=False):
            assert limit >= max(len(oracle.groups(codes, later)) for later in case.sizes)
            lower += limit < min(len(codes), case.most_groups)
    assert lower > 5


@cache
def larger_cases():
    rng, rules = random.Random(7), bc.Rules(length=3, symbols="012345", repeats=True)
    sets = (rng.sample(oracle.secrets(rules), size) for size in (18, 19, 19, 24, 30, 36))
    return [make_case(bc.Candidates(rules, codes)) for codes in sets]


def test_the_class_bound_drops_only_moves_that_reach_the_budget(thresholds):
    dropped = set()
    for _ in thresholds():
        for index, case in enumerate(larger_cases()):
            for budget in range(case.optimum, case.optimum + 6):
                plain, kept = (
                    {*_core.moves_of(case.searcher(), case.left._codes, 0, budget, by_classes)}
                    for by_classes in (False, True)
                )
                dropped |= {(index, guess, budget) for guess in plain - kept}
    assert len(dropped) > 5
    for index, guess, budget in random.Random(1).sample(sorted(dropped), 6):
        assert larger_cases()[index].least(first=[guess]) >= budget


def test_the_merit_bounds_of_a_large_set(thresholds):
    rng, stronger = random.Random(4), 0
    for _ in thresholds():
        for case in larger_cases()[3:]:
            for guess in rng.sample([*case.sizes], 4):
                by_sizes = case.bounds(guess, budget=1)["of_guess"]
                bound = case.bounds(guess, budget=by_sizes + 4)["of_guess"]
                assert by_sizes <= bound <= case.least(first=[guess])
                stronger += bound > by_sizes and len(case.left) >= 20
    assert stronger > 5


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
    for case in hopeless:  # Without probes, a set has guesses that its subset lacks.
        goal = make_goal(case.left, **{**case.options, "probes": False})
        assert not Case(left=case.left, goal=goal).bounds()["is_hopeless"]


@pytest.mark.parametrize("guess", ["0000", "0001", "0011", "0012", "00001", "00012", "000012"])
def test_the_answers_that_a_guess_with_copies_can_get(guess):
    rules = bc.Rules(length=len(guess), symbols="0123", repeats=True)
    left = bc.Candidates(rules, oracle.secrets(rules)[:5])
    limits = Case(left=left, goal=make_goal(left)).bounds(guess)["most_answers"]
    losing = {*oracle.groups(oracle.secrets(rules), guess)} - {(len(guess), 0)}
    for common, limit in enumerate(limits):
        assert sum(bulls + cows == common for bulls, cows in losing) <= limit


@pytest.mark.parametrize("costs", [(0, 1, 100, 101), (0, 100, 101, 102)], ids=str)
def test_the_merit_bound_where_a_miss_and_a_surplus_differ_in_price(thresholds, costs):
    for _ in thresholds():
        for drawn in (case for case in with_families() if not case.options):
            case = Case(left=drawn.left, sizes=drawn.sizes, goal=make_goal(drawn.left, costs))
            by_merit = case.bounds(budget=1)["by_families"]["value"]
            assert by_merit <= min(map(case.by_groups, case.sizes))
