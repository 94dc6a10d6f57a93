"""What the last release documented keeps working, and what any release stored still opens."""

import base64
import inspect
import json
import pickle
import typing

import pytest
from helpers import DATA, command, play_out
from released import record

import bullscows as bc


def recorded(name):
    return json.loads((record.FOLDER / name).read_text())


def test_every_released_call_is_still_accepted():
    today = record.surface()
    for name, released in recorded("surface.json"):
        assert name in today
        by_position = [each for each in released or [] if each[1].startswith("POSITIONAL")]
        parameters = today[name] or []
        assert parameters[: len(by_position)] == by_position, name
        assert [each for each in released or [] if each not in parameters] == [], name
        added = [each for each in parameters if each not in (released or [])]
        assert all(default is not None for _, _, default in added), name


def test_every_released_flag_is_still_offered():
    for name, flags in recorded("flags.json"):
        assert set(flags) <= set(record.flags_in(command(name, "--help").stdout))


@pytest.mark.parametrize("name", sorted(path.name for path in record.FOLDER.glob("pickles-*")))
def test_released_pickles_of_games_and_duels_load_whole(name):
    for encoded, save in recorded(name):
        assert json.loads(pickle.loads(base64.b64decode(encoded)).to_json()) == save


def seeded_game(rules, levels, seed):
    rules = bc.Rules(**rules)
    with_items = not rules.repeats and seed % 2
    duel = bc.Duel(rules, seed=seed, items=record.ITEMS if with_items else ())
    secrets = [bc.Game(rules, seed=seed).secret, *duel.secrets]
    play_out(duel, [bc.Computer(level, seed=seed) for level in levels])
    alone = [bc.strategy(level, seed=seed)(duel.view(0).candidates) for level in levels]
    return " ".join([*secrets, *(str(turn.move) for turn in duel.history), *alone])


def test_a_seed_keeps_its_secrets_and_its_moves():
    for game in json.loads((DATA / "seeded_games.json").read_text()):
        played = game.pop("played")
        assert seeded_game(**game) == played, game


def public_definitions():
    for value in map(vars(bc).get, bc.__all__):
        if inspect.isfunction(value) or inspect.isclass(value):
            yield value
        if inspect.isclass(value):
            members = (getattr(value, name, None) for name in record.own_members(value))
            yield from filter(inspect.isfunction, members)


def test_every_public_name_shows_its_source_and_its_types():
    for value in public_definitions():
        assert value.__name__ in inspect.getsource(value)
        assert typing.get_type_hints(value).keys() >= inspect.get_annotations(value).keys()
