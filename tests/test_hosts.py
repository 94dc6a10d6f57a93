"""What Godot, C#, NumPy and the browser send, or lack."""

import json

import numpy as np
import pytest
from helpers import DATA, command, run

import bullscows as bc


def as_godot(value):
    return json.loads(json.dumps(value), parse_int=float)


def ask(method, params):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return json.loads(command("engine", stdin=json.dumps(as_godot(request))).stdout)


def test_a_duel_in_which_every_number_is_a_float_and_every_unset_option_null():
    rules = {"length": 3, "symbols": None}
    unset = dict.fromkeys(["secrets", "ties", "max_guesses"])
    found = ask("new_duel", {"rules": rules, "seed": 7, "items": ["shot", "change"]} | unset)[
        "result"
    ]
    while not found.get("outcome"):
        state = found["state"]
        player = ask("view", {"state": state, "player": 0})["result"]["turn"]
        view = ask("view", {"state": state, "player": player})["result"]
        move = ask("move", {"view": view, "level": None, "seed": 1})["result"]["move"]
        move = {"guess": None, "item": None} | move
        found = ask("play", {"state": state, "move": move, "player": player})["result"]
    assert bc.Duel.from_json(json.dumps(as_godot(found["state"]))).outcome.reason == "broken"
    assert "error" in ask("view", {"state": found["state"], "player": 0.5})
    assert "result" in ask("new_game", None)


@pytest.mark.parametrize(
    ("name", "kind"), [("game", bc.Game), ("view", bc.View), ("tree", bc.StrategyTree)]
)
def test_stored_documents_may_have_whole_floats(name, kind):
    text = (DATA / f"{name}-v1.json").read_text()
    assert (
        kind.from_json(json.dumps(as_godot(json.loads(text)))).to_json()
        == kind.from_json(text).to_json()
    )


def test_an_empty_seed_is_refused():
    assert "empty" in ask("new_game", {"seed": ""})["error"]["message"]


def test_numpys_booleans_are_flags_and_masked_values_are_refused():
    assert bc.Rules(repeats=np.True_).repeats is True
    guesses = bc.BULLS_AND_COWS.to_array(["0123", "4567"])
    with pytest.raises(TypeError, match="masked"):
        bc.BULLS_AND_COWS.count_fitting(guesses, np.ma.array([0, 1], mask=[0, 1]), [1, 1])


def test_the_library_needs_no_fcntl_thread_or_process():
    source = """
import os, sys, threading
sys.modules.update(dict.fromkeys(["fcntl", "termios", "_multiprocessing", "_posixsubprocess"]))
threading.Thread.start = None
vars(os).pop("fork", None)
import bullscows as bc
print(bc.solve(bc.Candidates(bc.HIT_AND_BLOW)).total)
print(len(bc.hint(bc.read_log(b"012 0A0B")).candidates))
"""
    assert run("-c", source).stdout.split() == ["3575", "210"]
