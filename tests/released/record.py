"""Records what a release promises, for test_promises.py. Run it with that release installed:

python tests/released/record.py COMMIT
"""

import base64
import inspect
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import bullscows as bc

FOLDER = Path(__file__).parent
COMMANDS = ("play", "hint", "review", "puzzle", "evaluate", "solve", "engine")
ITEMS = ("high-low", "shot", "shuffle", "change", "slash")
RESULTS = ("Hint", "Log", "ReviewRow", "StrategyTree", "View")
"""The docs show no way to make these but the calls that return them."""
PROTOCOLS = ("__call__", "__contains__", "__iter__", "__len__", "__getitem__")


def parameters(function):
    """[name, kind, default] for each; a default of None stands for a required one."""
    return [
        [name, each.kind.name, None if each.default is each.empty else shown(each.default)]
        for name, each in inspect.signature(function).parameters.items()
        if not name.startswith("_")
    ]


def shown(default):
    return str(default) if isinstance(default, bc.Rules) else repr(default)


def own_members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("bullscows")]
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    return sorted(name for name in names if not name.startswith("_") or name in PROTOCOLS)


def surface():
    """Each public name and member, with its parameters if it can be called."""
    found = {}
    for name in bc.__all__:
        value = getattr(bc, name)
        is_error = inspect.isclass(value) and issubclass(value, Exception)
        is_callable = inspect.isfunction(value) or (inspect.isclass(value) and not is_error)
        found[name] = parameters(value) if is_callable and name not in RESULTS else None
        if is_error:
            found |= {f"{name} < {base.__name__}": None for base in value.__mro__[1:-2]}
        for member in own_members(value) if inspect.isclass(value) else ():
            method = getattr(value, member, None)
            is_method = inspect.isfunction(method) or inspect.ismethod(method)
            found[f"{name}.{member}"] = parameters(method) if is_method else None
    return found


def flags_in(help_text):
    choices = re.findall(r"(--[a-z-]+) \{(.*?)\}", help_text)
    with_values = {f"{flag} {value}" for flag, values in choices for value in values.split(",")}
    return sorted({*re.findall(r"--[a-z-]+", help_text), *with_values})


def flags():
    def help_of(name):
        arguments = [sys.executable, "-m", "bullscows", name, "--help"]
        return subprocess.run(arguments, capture_output=True, text=True, check=True).stdout

    return {name: flags_in(help_of(name)) for name in COMMANDS}


def pickles():
    game = bc.Game(secret="4271", max_guesses=9)
    game.guess("0123")
    duel = bc.Duel(bc.HIT_AND_BLOW, secrets=("025", "893"), items=ITEMS, ties="draw")
    for item in bc.HighLow(), bc.Shot("5"), bc.Slash(), bc.Shuffle("938"), bc.Change(0, "4"):
        duel.play(item), duel.play("167")
    return [
        [base64.b64encode(pickle.dumps(each, protocol)).decode(), json.loads(each.to_json())]
        for each in (game, duel)
        for protocol in (0, 5)
    ]


def write(name, rows):
    lines = ",\n".join(map(json.dumps, rows))
    (FOLDER / f"{name}.json").write_text(f"[\n{lines}\n]\n")


if __name__ == "__main__":
    write("surface", surface().items())
    write("flags", flags().items())
    write(f"pickles-{sys.argv[1]}", pickles())
