"""The flags that several commands share."""

import argparse
import dataclasses
from typing import Any

from ..model.items import ITEM_NAMES, STANDARD_ITEMS, read_item_names
from ..model.rules import BULLS_AND_COWS, PRESETS, Rules, fields_of
from ..players.computer import check_level
from ..support.errors import RulesError

SWITCH = argparse.BooleanOptionalAction
"""A flag with this action also has a form with --no-."""
ITEMS_HELP = f"a comma-separated list of {', '.join(ITEM_NAMES)}; or standard, all or none"
_ITEM_SETS = {"none": (), "standard": STANDARD_ITEMS, "all": ITEM_NAMES}


def add_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules")
    group.add_argument("--rules", choices=PRESETS, help="a preset (default: bulls-and-cows)")
    group.add_argument("--length", type=int, metavar="N", help="places in a code, 1 to 10")
    group.add_argument("--symbols", help="2 to 16 characters, such as 0123456789")
    group.add_argument("--repeats", action=SWITCH, help="a code may repeat a symbol")
    group.add_argument("--leading-zero", action=SWITCH, help="a code may start with 0")
    group.add_argument("--free-guesses", action=SWITCH, help="any string of symbols may be guessed")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def add_effort(parser: argparse.ArgumentParser) -> None:
    meaning = "a factor on the work; 0 does no search"
    parser.add_argument("--effort", type=float, default=1.0, metavar="X", help=meaning)


def listed(text: str) -> list[str]:
    return text.replace(",", " ").split()


def seed(text: str) -> int | str:
    try:
        return int(text)
    except ValueError:
        return text


def level(text: str) -> str | float:
    try:
        if text.isalpha():
            return check_level(text.lower())
        return check_level(float(text.replace(",", ".")))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def file_name(path: str) -> str:
    if not path:
        raise argparse.ArgumentTypeError("the name of the file is empty")
    return path


def kept_file(path: str) -> str:
    if path == "-":
        raise argparse.ArgumentTypeError("it needs a file that can be read again, not -")
    return file_name(path)


def single_rules(args: argparse.Namespace) -> dict[str, Any]:
    """Gives the arguments of `Rules` that flags of their own have set."""
    given = {name: getattr(args, name) for name in fields_of(BULLS_AND_COWS)}
    return {name: value for name, value in given.items() if value is not None}


def rules_from(args: argparse.Namespace, **defaults: Any) -> Rules:
    preset = PRESETS[args.rules or "bulls-and-cows"]
    return dataclasses.replace(preset, **defaults | single_rules(args))


def agree(args: argparse.Namespace, stored: Rules) -> bool:
    asked = PRESETS[args.rules] if args.rules else stored
    return fields_of(asked) | single_rules(args) == fields_of(stored)


def check_agree(args: argparse.Namespace, stored: Rules, kind: str) -> None:
    if not agree(args, stored):
        raise RulesError(f"the flags do not fit this {kind}, whose rules are {stored}")


def names_items(text: str) -> bool:
    """Whether it begins as a list of items does, and is no row such as "high-low HHL"."""
    words = listed(text.lower())
    if all(word in _ITEM_SETS or word in ITEM_NAMES for word in words):
        return True
    return "," in text and words[0] in ITEM_NAMES


def items_from(text: str, rules: Rules) -> tuple[str, ...]:
    names = [name for word in listed(text.lower()) for name in _ITEM_SETS.get(word, [word])]
    return read_item_names(rules, dict.fromkeys(names))
