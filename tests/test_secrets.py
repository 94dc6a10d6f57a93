"""Whatever a host would print or send gives no secret away."""

import contextlib
import json
import sqlite3

import pytest

import bullscows as bc


def test_one_seed_draws_unrelated_secrets_under_other_rules():
    short = bc.Rules(length=3, repeats=True)
    for other in (
        bc.Rules(length=5, repeats=True),
        bc.Rules(length=3, repeats=True, free_guesses=True),
        bc.Rules(length=3, repeats=True, symbols="ABCDEFGHIJ"),
    ):
        as_digits = str.maketrans(other.symbols, short.symbols)
        related = sum(
            bc.Game(short, seed=seed).secret
            in bc.Game(other, seed=seed).secret.translate(as_digits)
            for seed in range(1000)
        )
        assert related < 15


@pytest.mark.parametrize("seed", [987654321, "monday"])
def test_no_repr_has_a_seed(seed):
    for player in bc.Computer(seed=seed), bc.strategy("hard", seed=seed):
        assert str(seed) not in repr(player) and not any(map(str.isdigit, repr(player)))


@pytest.mark.parametrize("seed", [None, "monday", "7", str(2**70)])
def test_the_seed_of_a_computer_survives_sqlite_and_javascript(seed):
    computer, view = bc.Computer("easy", seed=seed), bc.Game().view()
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        (stored,) = database.execute("select ?", [computer.seed]).fetchone()
    sent = json.loads(json.dumps(stored), parse_int=lambda text: int(float(text)))
    assert bc.Computer("easy", seed=sent) == computer
    assert bc.Computer("easy", seed=sent).move(view) == computer.move(view)
