"""What a stateless server needs: views that come back, typed and saved moves, and undo."""

import json
import random
from dataclasses import replace

import pytest
from helpers import DATA, STANDARD_ITEMS

import bullscows as bc
from bullscows.model.moves import public

ALL_ITEMS = (*STANDARD_ITEMS, "slash")


def views_of(seed):
    rng = random.Random(seed)
    options = {"ties": rng.choice(["first", "draw"]), "max_guesses": rng.choice([3, None])}
    duel = bc.Duel(
        bc.HIT_AND_BLOW, seed=seed, items=rng.sample(ALL_ITEMS, rng.randint(0, 5)), **options
    )
    computer = bc.Computer(rng.choice(["easy", "hard"]), seed=seed)
    while duel.outcome is None:
        yield from map(duel.view, (0, 1))
        if rng.random() < 0.03:
            duel.resign(rng.randrange(2))
        else:
            duel.play(computer.move(duel.view(duel.turn)))
    yield from map(duel.view, (0, 1))


def test_a_view_that_went_through_json_gives_the_same_move_and_hint():
    for seed in range(16):
        computer = bc.Computer(("easy", "hard", "expert", "master")[seed % 4], seed=seed)
        for view in views_of(seed):
            loaded = bc.View.from_json(view.to_json())
            assert (loaded, loaded.rival_candidates) == (view, view.rival_candidates)
            if view.turn == view.player and not view.outcome:
                assert computer.move(loaded) == computer.move(view)
                hints = [bc.hint(each, effort=0.1) for each in (loaded, view)]
        assert len({replace(found, move=public(found.move)) for found in hints}) == 1


def test_a_released_view_loads():
    text = (DATA / "view-v1.json").read_text()
    view = bc.View.from_json(text)
    assert json.loads(view.to_json()) == json.loads(text) and "654" in view.candidates


@pytest.mark.parametrize(
    "change",
    [
        lambda view: view.update(secret="987"),
        lambda view: view.update(secret=None),
        lambda view: view.update(turn=1 - view["turn"]),
        lambda view: view.update(player=2),
        lambda view: view.update(items_left=["shuffle"]),
        lambda view: view.update(outcome={"winner": 0, "reason": "broken"}),
        lambda view: view.update(max_guesses=1),
        lambda view: view.pop("ties"),
        lambda view: view["history"].pop(1),
        lambda view: view["history"][0].update(code="132"),
        lambda view: view["history"][1].update(answer=[2, 1]),
        lambda view: view["history"][1].update(answer="1A2B"),
        lambda view: view["history"][2].update(code="654"),
        lambda view: view["history"][3].update(answer=[1, 0]),
        lambda view: view["history"][4].update(answer=None),
        lambda view: view["history"].append(7),
    ],
)
def test_a_damaged_view_is_refused(change):
    view = json.loads((DATA / "view-v1.json").read_text())
    change(view)
    with pytest.raises(bc.FormatError):
        bc.View.from_json(json.dumps(view))


def test_a_game_has_a_view_without_its_secret():
    game, computer = bc.Game(secret="4271"), bc.Computer("master", seed=1)
    while game.outcome is None:
        text = game.view().to_json()
        assert "4271" not in text and bc.View.from_json(text) == game.view()
        game.guess(computer.move(bc.View.from_json(text)))
    assert bc.View.from_json(game.view().to_json()).outcome == (0, "broken")


def test_moves_as_typed_and_as_saved():
    duel = bc.Duel(bc.HIT_AND_BLOW, secrets=("123", "456"), items=ALL_ITEMS)
    moves = "Shot 5", {"guess": "465"}, {"item": "change", "position": 0, "digit": "0"}, [1, 2, 4]
    turns = [duel.play(move) for move in moves]
    assert [turn.move for turn in turns] == [bc.Shot("5"), "465", bc.Change(0, None), "124"]
    stored = json.loads(duel.to_json())["history"]
    assert [json.loads(turn.to_json()) for turn in duel.history] == stored
    for move in (
        {},
        {"item": "shot"},
        {"item": "double"},
        {"item": "slash", "guess": "123"},
        "shot",
        5,
    ):
        with pytest.raises(bc.NotationError):
            duel.play(move)
    assert bc.Duel(bc.Rules(symbols="shotxy")).play("shot").move == "shot"


def test_a_turn_is_played_only_by_its_own_player():
    duel, turn = bc.Duel(seed=1), bc.Turn(1, "0123", None)
    with pytest.raises(bc.IllegalMoveError):
        duel.play(json.loads(turn.to_json()))
    duel.play("4567")
    with pytest.raises(TypeError, match="give its `move`"):
        duel.play(turn)
    assert duel.play(json.loads(turn.to_json()))[:2] == turn[:2]


def test_undo_goes_back_through_every_state():
    duel, computer = bc.Duel(bc.HIT_AND_BLOW, seed=3, items=ALL_ITEMS), bc.Computer("hard", seed=3)
    states = []
    while duel.outcome is None:
        states.append((duel.to_json(), duel.secrets, duel.view(0).candidates))
        duel.play(computer.move(duel.view(duel.turn)))
    for state in states[::-1]:
        turn = duel.view(1 - duel.history[-1].player).history[-1]
        assert (duel.undo(), duel.to_json(), duel.secrets, duel.view(0).candidates) == (
            turn,
            *state,
        )
    duel.resign(0)
    assert duel.undo() is duel.outcome is None
    with pytest.raises(bc.IllegalMoveError, match="no move"):
        duel.undo()


def test_a_game_can_be_resigned_and_undone():
    game = bc.Game(secret="4271")
    game.guess("0123")
    game.resign()
    assert bc.Game.from_json(game.to_json()).outcome == (None, "resigned")
    assert game.undo() is None and game.undo().move == "0123" and len(game.candidates) == 5040
    with pytest.raises(bc.IllegalMoveError):
        game.undo()


def test_a_seed_may_be_text():
    assert bc.Game(seed="2026-12-25").secret == bc.Duel(seed="2026-12-25").secrets[0] == "4978"
    assert bc.Game(seed="7").secret == bc.Game(seed=7).secret != bc.Game(seed="seven").secret
