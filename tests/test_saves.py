"""Saves and views, over random duels with items."""

import copy
import json
import pickle
import random

import pytest
from helpers import DATA, STANDARD_ITEMS, play_out

import bullscows as bc
from bullscows.console import save_file

LEVELS = ("easy", "hard", "expert", "master")


def random_duel(seed):
    rng = random.Random(seed)
    rules = bc.Rules(length=rng.choice([2, 3, 3, 4]), leading_zero=rng.random() < 0.7)
    options = {"items": (*STANDARD_ITEMS, "slash"), "ties": rng.choice(["first", "draw"])}
    players = [bc.Computer(rng.choice(LEVELS), seed=seed) for _ in range(2)]
    return bc.Duel(rules, seed=seed, **options), players, options


@pytest.mark.parametrize("seed", range(24))
def test_secrets_stay_candidates_and_a_reload_changes_nothing(seed):
    duel, players, _ = random_duel(seed)
    reloaded = duel
    while duel.outcome is None:
        reloaded = bc.Duel.from_json(reloaded.to_json())
        player = players[duel.turn]
        rebuilt = bc.Computer(player.level, seed=player.seed)
        turn = duel.play(player.move(duel.view(duel.turn)))
        assert reloaded.play(rebuilt.move(reloaded.view(reloaded.turn))) == turn
        for seat in 0, 1:
            view = duel.view(seat)
            assert view == reloaded.view(seat) and duel.secrets[1 - seat] in view.candidates
            assert view.rival_candidates == duel.view(1 - seat).candidates
    assert reloaded.to_json() == duel.to_json()


def with_other_secret(rng, duel, options):
    """The same public history from another secret of player 1, or None."""
    first_secret = json.loads(duel.to_json())["secrets"][0]
    for secret in rng.sample(list(bc.Candidates(duel.rules)), min(duel.rules.size, 500)):
        twin = bc.Duel(duel.rules, secrets=(first_secret, secret), **options)
        try:
            for player, move, answer in duel.history:
                if player == 1 and isinstance(move, bc.Shuffle):
                    move = bc.Shuffle("".join(rng.sample(twin.secrets[1], len(secret))))
                if player == 1 and isinstance(move, bc.Change):
                    move = bc.Change(move.position, rng.choice("0123456789"))
                if twin.play(move).answer != answer:
                    break
            else:
                if twin.secrets[1] != duel.secrets[1]:
                    return twin
        except bc.BullsCowsError:
            continue
    return None


def test_secrets_with_the_same_answers_give_the_same_view_and_move():
    compared = 0
    for seed in range(24):
        duel, players, options = random_duel(seed)
        if seed % 2:
            duel.play("9876"[: duel.rules.length])
            if duel.outcome is None:
                duel.play(bc.Shuffle(duel.secrets[1]))
        while duel.outcome is None and len(duel.history) < 8:
            twin = duel.turn == 0 and with_other_secret(random.Random(seed), duel, options)
            if twin:
                mine, other = duel.view(0), twin.view(0)
                assert (mine.to_json(), repr(mine), repr(duel)) == (
                    other.to_json(),
                    repr(other),
                    repr(twin),
                )
                assert mine == other and mine.candidates == other.candidates
                assert players[0].move(mine) == players[0].move(other)
                compared += 1
            duel.play(players[duel.turn].move(duel.view(duel.turn)))
    assert compared > 40


def test_nothing_private_is_in_a_view_or_a_repr():
    duel = bc.Duel(secrets=("1023", "4567"), seed=987654321, items=STANDARD_ITEMS)
    duel.play("8901"), duel.play(bc.Shuffle("7654")), duel.play("8901")
    view, game = duel.view(0), bc.Game(secret="7654", seed=987654321)
    for text in view.to_json(), repr(view), repr(duel), repr(game), str(pickle.dumps(view)):
        shown = text.replace("0123456789", "")
        assert "4567" not in shown and "7654" not in shown


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_copies_are_whole_and_independent(clone):
    game, duel = bc.Game(secret="1234"), bc.Duel(secrets=("1234", "5678"), items=("shot",))
    game.guess("0123"), duel.play(bc.Shot("5"))
    game_copy, duel_copy = clone(game), clone(duel)
    assert (game_copy.to_json(), duel_copy.to_json()) == (game.to_json(), duel.to_json())
    game_copy.guess("1234"), duel_copy.play("5678")
    assert game.outcome is duel.outcome is None and clone(duel.view(0)) == duel.view(0)


def each_damaged(value):
    """The JSON value with one part of it replaced or missing."""
    yield from (None, "x", -1, [], {"a": 1}, 1e400)
    if isinstance(value, dict):
        for key in value:
            yield {name: part for name, part in value.items() if name != key}
            yield from (value | {key: part} for part in each_damaged(value[key]))
    elif isinstance(value, list):
        for index in range(len(value)):
            yield from (
                [*value[:index], part, *value[index + 1 :]] for part in each_damaged(value[index])
            )


@pytest.mark.parametrize("name", ["game", "duel"])
def test_any_damage_to_a_save_is_a_format_error(name):
    kind = getattr(bc, name.title())
    document = json.loads(kind.from_json((DATA / f"{name}-v1.json").read_text()).to_json())
    loaded = [each for each in each_damaged(document) if each != document and loads(kind, each)]
    assert loaded == [document | {"history": []}]  # which is a true save of the start


def loads(kind, document):
    try:
        return kind.from_json(json.dumps(document))
    except bc.FormatError:
        return None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        (b"\xff\xfe\x00", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("9" * 100_000, "not JSON"),
        (" " * (1 << 20) + "{}", "too large"),
        ('{"format": "bullscows-duel", "version": 2}', "newer"),
        (bc.Game().to_json(), "not a stored duel"),
    ],
    ids=range(7),
)
def test_unreadable_saves_name_the_cause(text, cause):
    with pytest.raises(bc.FormatError, match=cause):
        bc.Duel.from_json(text)


def test_the_sample_of_each_released_format_still_opens(tmp_path):
    game = bc.Game.from_json((DATA / "game-v1.json").read_text())
    assert (game.secret, len(game.history), len(game.candidates)) == ("4271", 2, 65)
    duel, computer, *_ = save_file.read(DATA / "duel-v1.json")
    assert (duel.secrets, len(duel.history), computer) == (
        ("425", "938"),
        10,
        bc.Computer("master", seed=7),
    )
    assert play_out(duel, [computer] * 2).outcome.reason == "broken"
    assert bc.StrategyTree.from_json((DATA / "tree-v1.json").read_text()).report.total == 451
