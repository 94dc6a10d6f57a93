"""Play against the computer, against a friend, or alone."""

import argparse

from ...players.computer import NAMED_LEVELS
from .. import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = f"{{{','.join(NAMED_LEVELS)},0..1}}"
    add = parser.add_argument
    add_mode = parser.add_mutually_exclusive_group().add_argument
    add_mode("--solo", action="store_true", help="only you guess")
    add_mode("--two-players", action="store_true", help="two people at one keyboard")
    add_mode(
        "--in-my-head", action="store_true", help="tell nobody your code, and give the answers"
    )
    add("--level", type=options.level, metavar=levels, help="the computer's (default: hard)")
    add("--second", action="store_true", help="the computer moves first")
    add("--max-guesses", type=int, metavar="N", help="the most guesses for each player")
    add("--ties", choices=("first", "draw"), help="draw gives the second player a last guess")
    add("--items", help=f"{options.ITEMS_HELP} (default: standard in hit-and-blow)")
    add("--notes", action="store_true", help="show the symbols and codes that are still possible")
    add("--seed", type=options.seed, help="a number or a text; the same seed gives the same game")
    add("--save", type=options.kept_file, metavar="FILE", help="save each move here, and resume")
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    from .starting import play  # It imports rich, which other commands may not need.

    play(args)
