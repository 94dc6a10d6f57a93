import pickle
import random
from collections import Counter

import oracle
import pytest
from helpers import random_code, random_rules, random_set

import bullscows as bc


def test_a_given_set_is_sorted_and_without_doubles():
    rules = bc.Rules(length=2, symbols="cab")
    left = bc.Candidates(rules, ["ab", "ca", "b a", "AB"])
    assert list(left) == ["ca", "ab", "ba"]
    assert "ab" in left and "cb" not in left and "zz" not in left and 12 not in left
    assert left == pickle.loads(pickle.dumps(left)) == eval(repr(left), vars(bc))
    assert len({left, bc.Candidates(rules, left), bc.Candidates(rules)}) == 2


def test_after_and_partition_agree_with_the_oracle():
    rng = random.Random(4)
    for _ in range(150):
        rules = random_rules(rng)
        left = bc.Candidates(rules, [random_code(rng, rules) for _ in range(60)])
        guess = random_code(rng, rules, as_guess=True)
        expected = oracle.groups(list(left), guess)
        assert {answer: list(group) for answer, group in left.partition(guess).items()} == expected
        for answer in rules.feedbacks[:12]:
            assert list(left.after(guess, answer)) == expected.get(answer, [])


def test_an_empty_set_is_a_set_but_has_no_guess():
    empty = bc.Candidates(bc.Rules()).after("1234", (0, 0)).after("1235", (2, 0))
    assert (len(empty), empty.partition("0123"), empty.histograms().sum()) == (0, {}, 0)
    for ask in bc.strategy("expert"), bc.strategy("first"), bc.solve, bc.expected_guesses:
        with pytest.raises(bc.ContradictionError):
            ask(empty)


def test_items_agree_with_the_oracle():
    rng = random.Random(5)
    for _ in range(60):
        symbols = rng.choice(["0123456789", "9876501234"])
        rules = bc.Rules(length=rng.randint(1, 4), symbols=symbols, leading_zero=rng.random() < 0.5)
        left = random_set(rng, rules, 40)
        for item in bc.Shot(rng.choice(symbols)), bc.HighLow(), bc.Slash():
            groups = left.partition(item)
            assert sum(map(len, groups.values())) == len(left)
            for answer, group in groups.items():
                assert list(group) == [c for c in left if oracle.item_answer(item, c) == answer]
                assert left.after(item, answer) == group
        assert sorted(left.after_shuffle()) == oracle.shuffled(rules, left)
        place, high = rng.randrange(rules.length), rng.random() < 0.5
        assert sorted(left.after_change(place, high)) == oracle.changed(rules, left, place, high)


def test_items_need_decimal_rules_without_repeats():
    for rules in bc.MASTERMIND, bc.Rules(repeats=True), bc.Rules(symbols="012345678"):
        left = bc.Candidates(rules)
        with pytest.raises(bc.RulesError, match="items need"):
            left.partition(bc.HighLow())
        with pytest.raises(bc.RulesError, match="items need"):
            left.after_shuffle()


@pytest.mark.parametrize(
    ("move", "answer"),
    [
        ("012", (2, 1)),
        ("012", (1, 1, 1)),
        ("012", (0.0, 1)),
        ("012", None),
        (bc.Shot("1"), 3),
        (bc.Shot("1"), -1),
        (bc.HighLow(), "HL"),
        (bc.HighLow(), "HXL"),
        (bc.Slash(), 1),
        (bc.Slash(), None),
    ],
)
def test_answers_that_cannot_occur(move, answer):
    with pytest.raises(bc.NotationError):
        bc.Candidates(bc.HIT_AND_BLOW).after(move, answer)


@pytest.mark.parametrize("codes", [{"1111": 5}, Counter(["1111", "1111", "1234"])])
def test_counts_beside_the_codes_are_refused_rather_than_dropped(codes):
    everything = bc.Candidates(bc.MASTERMIND)
    calls = (
        lambda: bc.Candidates(bc.MASTERMIND, codes),
        lambda: everything.histograms(codes),
        lambda: bc.solve(everything, first=codes),
    )
    for call in calls:
        with pytest.raises(TypeError, match="mapping"):
            call()
    assert len(bc.Candidates(bc.MASTERMIND, codes.keys())) == len(codes)
