import copy
import itertools
import pickle
import random

import numpy as np
import oracle
import pytest
from helpers import DATA, random_code, random_rules

import bullscows as bc


def test_presets():
    assert [r.size for r in (bc.BULLS_AND_COWS, bc.HIT_AND_BLOW, bc.MASTERMIND)] == [
        5040,
        720,
        1296,
    ]
    assert bc.Rules(leading_zero=False).size == 4536
    assert bc.Rules().score("0421", "0123") == bc.Feedback(bulls=2, cows=1)


def test_score_agrees_with_the_oracle_under_any_rules():
    rng = random.Random(1)
    for _ in range(400):
        rules = random_rules(rng)
        for _ in range(10):
            secret, guess = random_code(rng, rules), random_code(rng, rules, as_guess=True)
            assert rules.score(secret, guess) == oracle.score(secret, guess)


def test_size_order_and_feedbacks_agree_with_the_oracle():
    flags = itertools.product((False, True), repeat=3)
    for (repeats, zero, free), length, count in itertools.product(flags, range(1, 7), range(2, 7)):
        if count**length > 260 or (length > count and not repeats):
            continue
        rules = bc.Rules(
            length=length,
            symbols="102345"[:count],
            repeats=repeats,
            leading_zero=zero,
            free_guesses=free,
        )
        secrets, guesses = oracle.secrets(rules), oracle.guesses(rules)
        assert (rules.size, list(bc.Candidates(rules))) == (len(secrets), secrets)
        occurring = {oracle.score(secret, guess) for secret in secrets for guess in guesses}
        assert list(rules.feedbacks) == sorted(occurring), rules


def test_score_matrix():
    rng = random.Random(2)
    for _ in range(40):
        rules = random_rules(rng)
        secrets = [random_code(rng, rules) for _ in range(rng.randint(0, 9))]
        guesses = [random_code(rng, rules, as_guess=True) for _ in range(7)]
        matrix = rules.score_matrix(secrets, iter(guesses))
        assert (matrix.dtype, matrix.shape) == (np.uint8, (len(secrets), 7))
        expected = [[rules.feedbacks.index(oracle.score(s, g)) for g in guesses] for s in secrets]
        assert matrix.tolist() == expected


@pytest.mark.parametrize(
    "options",
    [
        {"length": 0},
        {"length": 11},
        {"length": "4"},
        {"length": True},
        {"length": 4.0},
        {"symbols": "0"},
        {"symbols": "0123456789abcdefg"},
        {"symbols": "01231"},
        {"symbols": "012"},
        {"symbols": "012 3"},
        {"symbols": "012,3"},
        {"symbols": "0123\x1b"},
        {"symbols": "0123\ud800"},
        {"symbols": list("0123")},
        {"repeats": "no"},
    ],
)
def test_bad_rules(options):
    with pytest.raises(bc.RulesError):
        bc.Rules(**options)


def test_rules_are_values():
    rules = bc.Rules(length=3, symbols="🔴🟢🔵é")
    assert rules.score("🔴🟢é", "🔴é🔵") == (1, 1)
    assert list(bc.Candidates(rules))[-1] == "é🔵🟢"
    for twin in (
        pickle.loads(pickle.dumps(rules)),
        copy.deepcopy(rules),
        eval(repr(rules), vars(bc)),
    ):
        assert (twin, hash(twin), twin.size) == (rules, hash(rules), 24)
    with pytest.raises(AttributeError):
        rules.length = 4


COLOURS = bc.Rules(
    symbols="RGBYOP",
    repeats=True,
    names=["red", "green", "light blue", "yellow", "orange", "purple"],
)
NUMERALS = bc.Rules(length=3, symbols="0123456789AB", names=[str(n) for n in range(1, 13)])


def test_names_are_read_and_spelt():
    assert COLOURS.score(["red", "red", "light blue", "green"], "Red, green, light blue, B") == (
        2,
        1,
    )
    assert (
        COLOURS.spell("RRBG") == "red red light blue green"
        and bc.MASTERMIND.spell("1 1 2 3") == "1123"
    )
    assert NUMERALS.spell("0AB") == "1 11 12" and NUMERALS.score("1 11 12", (12, 11, 2)) == (1, 1)
    assert bc.read_log("1 11 12 0A1B", NUMERALS).turns[0].move == "0AB"
    assert bc.read_log("light blue red red green 1 0", COLOURS).turns[0].move == "BRRG"
    with pytest.raises(bc.NotationError, match=r"'pink'.*red, green"):
        COLOURS.spell("red red red pink")


def test_names_are_stored_with_the_rules():
    game = bc.Game(COLOURS, seed=1)
    assert bc.Game.from_json(game.to_json()).rules == COLOURS == pickle.loads(pickle.dumps(COLOURS))
    assert "names" not in bc.Game().to_json()


@pytest.mark.parametrize(
    "names", ["ab", ["a"], ["a", "A"], ["a", ""], ["a", 2], ["a", "b,c"], ["a", "\x1b"]]
)
def test_bad_names(names):
    with pytest.raises(bc.RulesError, match="name"):
        bc.Rules(length=2, symbols="01", names=names)


def test_a_symbol_is_what_is_seen_as_one():
    hearts = bc.Rules(symbols="❤️💚💙💛🖤🤍")
    assert len(hearts.symbols) == 6 and hearts.score("❤️💚💙💛", "💚❤💙🖤") == (1, 2)
    assert len(bc.Rules(symbols="🩷🩵🩶\U0001faea").symbols) == 4  # newer than some Pythons
    for symbols in "ae\u0301io", "👍🏽👎👌✌", "🇫🇷🇩🇪", "👨\u200d🔧ab", "1️⃣2️⃣34", "\ufe0fabcd":
        with pytest.raises(bc.RulesError, match="only a part"):
            bc.Rules(symbols=symbols)


def test_what_was_stored_with_half_a_symbol_still_opens():
    stored = (DATA / "hearts-v1.json").read_text().strip()
    game = bc.Game.from_json(stored)
    left = pickle.loads(pickle.dumps(game.candidates))
    assert len(game.rules.symbols) == 7 and game.secret in left == game.candidates
    assert game.to_json() == stored and bc.hint(game).candidates == left


@pytest.mark.parametrize("member", ["score", "score_arrays", "size", "feedbacks"])
def test_a_subclass_that_would_play_another_game_is_refused(member):
    mixin = type("Mixin", (), {member: lambda *_: bc.Feedback(0, 0)})
    with pytest.raises(TypeError, match=f"overrides Rules.{member}"):
        type("Other", (mixin, bc.Rules), {})()
    harmless = type("Titled", (bc.Rules,), {"title": "My game"})
    assert harmless(length=3).size == 720
