"""Play against the computer, against a friend, or alone."""

import argparse
import contextlib
import os

from ...players.strategies import LEVELS
from ...support import files
from .. import options
from ..save_file import Save
from ..signals import tidy_exit
from ..terminal import say
from . import starting
from .autosave import Autosave
from .match import Match, Quit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, mode = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    mode("--solo", action="store_true", help="only you guess")
    mode("--two-players", action="store_true", help="two people at one keyboard")
    mode("--in-my-head", action="store_true", help="tell nobody your code, and give the answers")
    add("--level", choices=LEVELS, help="the computer's strength (default: hard)")
    add("--second", action="store_true", help="the computer moves first")
    add("--max-guesses", type=int, metavar="N", help="the most guesses for each player")
    add("--ties", choices=("first", "draw"), help="draw gives the second player a last guess")
    add("--items", help=f"{options.ITEMS_HELP} (default: standard in hit-and-blow)")
    add("--notes", action="store_true", help="show the symbols and codes that are still possible")
    add("--seed", type=options.seed, help="a number or a text; the same seed gives the same game")
    add(
        "--save",
        type=options.kept_file,
        metavar="FILE",
        help="save after every move, and resume from FILE if it exists",
    )
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    starting.check_flags(args)
    with tidy_exit(), contextlib.suppress(EOFError):
        if args.in_my_head:
            _play_unsaved(args, starting.start_in_my_head(args))
        elif not args.save:
            _play_unsaved(args, starting.match_for(starting.start(args)))
        elif _holds_something(args.save) and (save := starting.read_save(args.save)).game.outcome:
            _play_unsaved(args, starting.match_for(starting.resume(args, save)))
        else:
            with files.claimed(args.save):
                _play_saved(args, _save_to_play(args))


def _holds_something(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def _save_to_play(args: argparse.Namespace) -> Save:
    if _holds_something(args.save) or files.is_stream(args.save):
        return starting.resume(args, starting.read_save(args.save))
    return starting.start(args)


def _play_unsaved(args: argparse.Namespace, match: Match) -> None:
    match.shows_notes = args.notes
    try:
        match.play(on_change=lambda: None)
    except Quit:
        match.reveal()


def _play_saved(args: argparse.Namespace, save: Save) -> None:
    match, autosave = starting.match_for(save), Autosave(args.save, save)
    match.shows_notes = args.notes
    autosave.keep()
    try:
        with contextlib.suppress(EOFError):
            match.play(on_change=autosave.keep)
    except Quit:
        autosave.finish()
        say(f"Saved in {args.save}.")
    else:
        autosave.finish()
