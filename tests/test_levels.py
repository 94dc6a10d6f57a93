"""The dial, and the order of the named levels."""

import json
import statistics
from itertools import pairwise

import oracle
import pytest
from helpers import DATA, STANDARD_ITEMS, command, play_out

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


def test_expert_breaks_ties_by_the_sum_of_squares(kernel):
    rules = bc.HIT_AND_BLOW
    for guess, answer in ("012", (0, 1)), ("012", (0, 2)), ("012", (1, 0)):
        left = bc.Candidates(rules).after(guess, answer)

        def rank(guess, codes=tuple(left)):
            return [oracle.penalty(name, codes, guess) for name in ("minimax", "expected-size")]

        assert rank(bc.strategy("expert", seed=1)(left)) == min(map(rank, oracle.guesses(rules)))
    assert bc.evaluate("expert", rules, seed=1).total == 3686
    assert bc.evaluate("expert", bc.MASTERMIND, seed=1).worst == 5
