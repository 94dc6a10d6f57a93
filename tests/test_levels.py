"""The dial, and the order of the named levels."""

import json
import random
import statistics
from collections import Counter
from itertools import pairwise

import oracle
import pytest
from helpers import DATA, STANDARD_ITEMS, command, play_out, random_code, random_set

import bullscows as bc


def guesses_of(level, seed, rules=bc.BULLS_AND_COWS):
    game, computer = bc.Game(rules, seed=seed), bc.Computer(level, seed=seed)
    while not game.outcome:
        game.guess(computer.move(game.view()))
    assert game.outcome.winner == 0
    guesses = [turn.move for turn in game.history]
    assert len({*guesses}) == len(guesses)
    return len(guesses)


def mean_of(level, games):
    return statistics.fmean(guesses_of(level, seed) for seed in range(games))


def test_the_mean_falls_along_the_dial():
    means = [mean_of(tenths / 10, 200) for tenths in range(11)]
    assert means[0] >= 15 and all(0 < weaker - other <= 2.7 for weaker, other in pairwise(means))
    assert 9 <= mean_of("beginner", 200) <= 12


@pytest.mark.parametrize(
    "rules",
    [bc.MASTERMIND, bc.Rules(length=1), bc.Rules(length=6), bc.Rules(symbols="01", repeats=True)],
    ids=str,
)
def test_weak_play_ends_and_repeats_nothing_under_any_rules(rules):
    assert max(guesses_of(level, 1, rules) for level in (0, 0.5)) < 60


def test_level_one_is_master_and_any_level_plays_with_items():
    def history(level, seed):
        duel = bc.Duel(bc.HIT_AND_BLOW, seed=seed, items=STANDARD_ITEMS)
        play_out(duel, [bc.Computer(level, seed=seed), bc.Computer(0, seed=seed)])
        assert duel.outcome.reason == "broken"
        return duel.history

    assert history(1, 0) == history("master", 0)
    assert any(not isinstance(t.move, str) for seed in range(20) for t in history(0.2, seed))


@pytest.mark.parametrize("level", [-0.1, 1.01, float("nan"), True, "0.5", None, 10**400])
def test_a_bad_level_is_refused(level):
    with pytest.raises(bc.RulesError, match="from 0 to 1"):
        bc.Computer(level)


def test_a_stored_number_is_a_level(tmp_path):
    text = (DATA / "duel-with-a-number-v1.json").read_text()
    (tmp_path / "save").write_text(text)
    assert json.loads(text)["computer"]["level"] == 0.35
    assert "Computer (0.35)" in command("--save", tmp_path / "save").stdout


@pytest.mark.parametrize("seed", range(4))
def test_expert_breaks_ties_by_being_a_candidate_and_then_by_the_sum_of_squares(kernel, seed):
    rng, rules = random.Random(seed), bc.HIT_AND_BLOW
    for _ in range(8):
        left = random_set(rng, rules, 60)

        def rank(guess, codes=tuple(left)):
            squares = oracle.penalty("expected-size", codes, guess)
            return oracle.penalty("minimax", codes, guess), guess not in codes, squares

        best = min(map(rank, oracle.guesses(rules)))
        assert rank(bc.strategy("expert", seed=seed)(left)) == best


def test_experts_totals(kernel):
    assert bc.evaluate("expert", bc.HIT_AND_BLOW, seed=1).total == 3689
    assert bc.evaluate("expert", bc.MASTERMIND, seed=1).worst == 5


def test_a_sampling_expert_prefers_a_candidate_too():
    rules, rng = bc.Rules(length=6), random.Random(1)
    for _ in range(12):
        left = bc.Candidates(rules, [random_code(rng, rules) for _ in range(60)])
        guess = bc.strategy("expert", seed=1)(left)
        largest = min(oracle.penalty("minimax", left, code) for code in left)
        assert guess in left or oracle.penalty("minimax", left, guess) < largest


def moves_by_seed(level, view, seeds=60):
    return Counter(bc.Computer(level, seed=seed).move(view) for seed in range(seeds))


@pytest.mark.parametrize("level", ["expert", "master"])
@pytest.mark.parametrize("items", [(), ("shuffle",), ("slash", "change")], ids=str)
def test_a_last_guess_may_be_any_candidate(level, items):
    duel = bc.Duel(secrets=("1234", "5670"), max_guesses=3, items={0: (), 1: items})
    for guess in "1234", "1243", "5678", "1324":
        duel.play(guess)
    view = duel.view(0)
    assert set(moves_by_seed(level, view)) == set(view.candidates) and len(view.candidates) == 8


@pytest.mark.parametrize("level", ["expert", "master"])
def test_any_digit_may_be_shot_at(level):
    view = bc.Duel(bc.Rules(length=1), seed=1, items=["shot"], max_guesses=1).view(0)
    shots = [move for move in moves_by_seed(level, view) if isinstance(move, bc.Shot)]
    assert len(shots) == 10


@pytest.mark.parametrize("level", ["expert", "master"])
@pytest.mark.parametrize(
    ("rules", "codes"),
    [
        (bc.Rules(leading_zero=False), ["1203", "1243"]),
        (bc.Rules(leading_zero=False), ["1203", "1243", "1253"]),
        (bc.Rules(length=10), ["0123456789", "1230456789", "9876543210"]),
    ],
    ids=str,
)
def test_no_code_wins_every_tie(level, rules, codes):
    left = bc.Candidates(rules, codes)
    guesses = Counter(bc.strategy(level, seed=seed)(left) for seed in range(40))
    assert max(guesses.values()) <= 30


@pytest.mark.slow
def test_master_wins_as_often_against_any_secret():
    def wins_against(secret):
        duels = (bc.Duel(secrets=(None, secret), seed=seed, max_guesses=5) for seed in range(300))
        players = ([bc.Computer("master", seed=seed)] * 2 for seed in range(300))
        return sum(duel.outcome.winner == 0 for duel in map(play_out, duels, players))

    assert abs(wins_against("0123") - wins_against("9876")) < 35
