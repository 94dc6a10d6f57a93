import itertools
import json
import random

import oracle
import pytest
from helpers import command, everything, random_rules, random_set

import bullscows as bc
from bullscows.search.goal import make_goal
from bullscows.search.position import Position
from bullscows.search.searcher import Searcher


def test_the_best_second_guesses_of_classic():
    rows = bc.rank_guesses(everything(4, 10).after("0123", (2, 0)), top=4)
    assert [(row.total, row.proven) for row in rows] == [(n, True) for n in (659, 661, 668, 669)]


def lowest_images(left):
    """For each guess, the lowest that a relabelling which keeps the set turns it into."""
    rules, guesses = left.rules, oracle.guesses(left.rules)
    lowest = dict(zip(guesses, guesses, strict=True))
    for places in itertools.permutations(range(rules.length)):
        for symbols in itertools.permutations(rules.symbols):
            names = str.maketrans(rules.symbols, "".join(symbols))
            image = {g: "".join(g[place] for place in places).translate(names) for g in guesses}
            if {*image.values()} == {*guesses} and {*map(image.get, left)} == {*left}:
                lowest = {guess: min(lowest[guess], image[guess]) for guess in guesses}
    return lowest


def test_a_ranking_has_each_kind_of_guess_once_with_its_least_total():
    rng = random.Random(11)
    for _ in range(25):
        rules = random_rules(rng, 130, lengths=[2, 3, 3, 4])
        left = random_set(rng, rules, 14)
        if len(rules.symbols) > 5 or len(left) < 2:
            continue
        rows, lowest, codes = bc.rank_guesses(left, top=200), lowest_images(left), list(left)
        totals = {
            guess: oracle.least_total(rules, codes, first=[guess])
            for guess in {*lowest.values()}
            if guess in codes or len(oracle.groups(codes, guess)) > 1
        }
        assert all(row.proven and row.total == totals[lowest[row.guess]] for row in rows)
        assert len({lowest[row.guess] for row in rows}) == len(rows)
        assert [row.total for row in rows] == sorted(row.total for row in rows)
        assert {row.total for row in rows} == {*totals.values()}
        assert bc.rank_guesses(left, top=3) == rows[:3]
        if len({*"".join(codes)}) >= len(rules.symbols) - 1:
            assert len(rows) == len(totals)


def test_a_ranking_that_runs_out_of_work_says_so():
    left = everything(5, 10).after("01234", (1, 1))
    rows = bc.rank_guesses(left, top=3, effort=0.02)
    assert len(rows) == 3 and all(row.total > 16_500 and not row.proven for row in rows)
    with pytest.raises(bc.LimitError, match="greater effort"):
        bc.rank_guesses(left, effort=0)


@pytest.mark.parametrize("options", [{"top": 0}, {"top": "3"}, {"effort": -1}, {"effort": None}])
def test_bad_options(options):
    with pytest.raises(bc.RulesError, match=next(iter(options))):
        bc.rank_guesses(everything(2, 4), **options)


def test_hint_shows_the_top_guesses():
    assert "(total 661" in command("hint", "0123=2A0B", "--top", 2).stdout
    top = json.loads(command("hint", "0123=2A0B", "--top", 2, "--json").stdout)["top"]
    assert [row["total"] for row in top] == [659, 661]


def test_a_few_codes_of_a_large_game_are_ranked_without_a_pass_over_every_guess():
    rng = random.Random(4)
    for size in (2, 3, 3, 4, 4):
        left = bc.Candidates(
            bc.BULLS_AND_COWS, rng.sample(bc.Candidates(bc.BULLS_AND_COWS)[:60], size)
        )
        rows = bc.rank_guesses(left, 5)
        assert rows[0].total == oracle.least_total(left.rules, list(left))
        assert [row.total for row in rows] == [row.total for row in bc.rank_guesses(left, 5000)[:5]]
        for row in rows:
            assert row.total == oracle.least_total(left.rules, list(left), first=[row.guess])


@pytest.mark.parametrize("count", [12, 16])
def test_a_small_hard_set_keeps_to_its_work(count):
    """Its codes differ in one place, so thousands of probes are almost as good as the best."""
    rules = bc.Rules(length=5, symbols="0123456789ABCDEF", repeats=True)
    left = bc.Candidates(rules, ["0123" + symbol for symbol in rules.symbols[:count]])
    goal = make_goal(left)
    result = Searcher(goal).search(Position(goal, left), work=1_000_000)
    assert result.tried == 0 and result.work < 2_000_000
    assert len(left.partition(bc.hint(left).guess)) > 2
