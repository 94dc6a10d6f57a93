"""Whatever a host would print or send gives no secret away."""

import contextlib
import json
import re
import sqlite3

import pytest
from helpers import STANDARD_ITEMS, command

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


def new_duel():
    return bc.Duel(bc.HIT_AND_BLOW, secrets=("257", "893"), items=STANDARD_ITEMS)


def engine(method, **params):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return json.loads(command("engine", stdin=json.dumps(request)).stdout)


@pytest.mark.parametrize(
    ("move", "public"), [("shuffle 752", bc.Shuffle(None)), ("change 1 4", bc.Change(0, None))]
)
def test_play_and_undo_return_the_public_turn(move, public):
    duel = new_duel()
    reply = engine("play", state=json.loads(duel.to_json()), move=move)["result"]
    turn = duel.play(move)
    assert turn.move == public and turn == duel.view(1).history[-1] != duel.history[-1]
    assert reply["turn"] == json.loads(turn.to_json())
    assert "752" not in repr(duel.view(0)) and "457" not in repr(duel.view(0))
    assert duel.undo() == turn


@pytest.mark.parametrize(
    "move",
    [
        *("752 shuffle", "shufle 752", "shuffle 7521", "shuffle 753", "shuffle 752!", "shuffle 75"),
        *("change 1 7", "change 1 75", "chnage 1 7", bc.Shuffle(752), bc.Shuffle(["7", "5"])),
        *({"item": "shuffle", "cod": "752"}, {"shuffle": "752"}, {"item": "shuffle 752"}),
    ],
)
def test_a_refused_defence_is_not_quoted(move):
    with pytest.raises(bc.BullsCowsError) as refusal:
        new_duel().play(move)
    assert "7" not in str(refusal.value).replace("0123456789", "")


@pytest.mark.parametrize("secret", [4271, "42710", "4277", "427!", "427", b"4271"])
def test_a_refused_secret_is_not_quoted(secret):
    for make in lambda: bc.Game(secret=secret), lambda: bc.Duel(secrets=(None, secret)):
        with pytest.raises(bc.NotationError) as refusal:
            make()
        assert "27" not in str(refusal.value)


def damaged(text):
    """Each character lost or doubled, each string unquoted or wrapped, and the start cut off."""
    for index in range(len(text)):
        yield text[:index] + text[index + 1 :]
        yield text[: index + 1] + text[index:]
    for string in {*re.findall('"[^"]*"', text)}:
        for other in string[1:-1], f"[{string}]", f'{{"a":{string}}}':
            yield text.replace(string, other)
    yield from (text[index:] for index in range(40))


def test_no_error_about_a_damaged_save_shows_a_secret():
    duel = bc.Duel(secrets=("4271", "8593"), items=["shuffle"])
    duel.play("shuffle 7142"), duel.play("0123")
    messages = set()
    for stored in duel, duel.view(0), bc.Game(secret="4271"):
        for text in damaged(stored.to_json()):
            try:
                type(stored).from_json(text)
            except bc.FormatError as error:
                messages.add(str(error))
        with pytest.raises(TypeError) as refusal:
            type(stored).from_json(dict(reversed(json.loads(stored.to_json()).items())))
        messages.add(str(refusal.value))
    for text in list(damaged(duel.to_json()))[::-7]:
        if (done := command("review", "--effort", 0, stdin=text)).returncode:
            messages.add(done.stdout + done.stderr)
    assert len(messages) > 50
    shown = re.sub(r"(column|char) [0-9]+", "", "\n".join(messages))
    assert re.findall(".*(?:427|271|859|593|714|142).*", shown) == []
