import random

import oracle
import pytest
from helpers import FIVE_DIGITS, SUPER_MASTERMIND, random_rules, random_set

import bullscows as bc
from bullscows import _core

PRESETS = (bc.BULLS_AND_COWS, bc.HIT_AND_BLOW, bc.MASTERMIND)
LEVELS = ("easy", "hard", "expert", "master")


def candidates_only(left):
    return _core.best_guess(left._codes, "expected-size", False)


@pytest.mark.parametrize(
    ("strategy", "totals", "distribution"),
    [
        ("first", [28024, 3792, 7471], (1, 13, 108, 596, 1668, 1768, 752, 129, 5)),
        ("minimax", [27139, 3713, 5801], (1, 3, 44, 515, 2124, 2151, 202)),
        ("expected-size", [26551, 3647, 5696], (1, 4, 59, 574, 2430, 1885, 87)),
        ("most-parts", [26751, 3653, 5668], (1, 11, 80, 556, 2277, 1929, 183, 3)),
        (candidates_only, [26808, 3708, 5722], (1, 13, 109, 645, 2055, 1923, 291, 3)),
    ],
)
def test_known_totals(strategy, totals, distribution):
    reports = [bc.evaluate(strategy, rules) for rules in PRESETS]
    assert [report.total for report in reports] == totals
    assert reports[0].distribution == distribution
    assert (reports[0].worst, reports[0].mean) == (len(distribution), totals[0] / 5040)


def test_known_totals_of_large_games():
    assert bc.evaluate("expected-size", FIVE_DIGITS).total == 173576
    assert bc.evaluate("expected-size", SUPER_MASTERMIND).total == 180287


@pytest.mark.parametrize("name", [*oracle.PENALTIES, "first"])
def test_the_native_walk_agrees_with_asking_at_each_position(name):
    pick = bc.strategy(name)
    for rules in bc.HIT_AND_BLOW, bc.Rules(length=3, leading_zero=False, free_guesses=True):
        assert bc.evaluate(name, rules) == bc.evaluate(lambda left: pick(left), rules)


@pytest.mark.parametrize("seed", range(6))
def test_expert_beats_minimax_with_its_worst_case_under_every_seed(seed):
    for rules, worst in (bc.BULLS_AND_COWS, 7), (bc.MASTERMIND, 5):
        report = bc.evaluate("expert", rules, seed=seed)
        assert report.total < bc.evaluate("minimax", rules).total and report.worst == worst


def test_levels_choose_by_their_criteria():
    rng = random.Random(6)
    for seed in range(40):
        rules = random_rules(rng, most_strings=700)
        left = random_set(rng, rules, 30)
        codes = list(left)
        easy, hard, expert = (bc.strategy(level, seed=seed)(left) for level in LEVELS[:3])
        assert easy in codes and hard in codes
        squares = {guess: oracle.penalty("expected-size", codes, guess) for guess in codes}
        assert squares[hard] == min(squares.values())
        knuth = oracle.one_step_guess("minimax", rules, codes)
        assert oracle.penalty("minimax", codes, expert) == oracle.penalty("minimax", codes, knuth)


def test_means_of_the_sampling_levels():
    assert 5.43 < bc.evaluate("easy", seed=1).mean < 5.51
    assert 5.29 < bc.evaluate("hard", seed=1).mean < 5.35


@pytest.mark.parametrize("level", LEVELS)
def test_levels_open_at_random_and_replay_from_their_seed(level):
    everything = bc.Candidates(bc.BULLS_AND_COWS)
    assert len({bc.strategy(level, seed=seed)(everything) for seed in range(30)}) > 25
    pick, left = bc.strategy(level), everything.after("0123", (0, 1))
    assert pick(left) == pick(left) == bc.strategy(level, seed=pick.seed)(left)


@pytest.mark.parametrize("level", LEVELS)
def test_levels_finish_games_past_their_budgets(level):
    for rules in bc.Rules(length=6, repeats=True), bc.Rules(length=8, free_guesses=True):
        game, pick = bc.Game(rules, seed=1), bc.strategy(level, seed=2)
        while game.outcome is None:
            game.guess(pick(game.candidates))
        assert game.outcome.winner == 0 and len(game.history) < 14


def test_a_strategy_that_stalls_or_cheats_is_an_error():
    with pytest.raises(bc.IllegalMoveError, match="no progress"):
        bc.evaluate(lambda left: "012", bc.HIT_AND_BLOW)
    with pytest.raises(bc.NotationError):
        bc.evaluate(lambda left: "000", bc.HIT_AND_BLOW)
    with pytest.raises(bc.RulesError, match="minimax"):
        bc.strategy("psychic")
