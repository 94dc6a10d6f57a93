"""From the flags, or from a save, to a game and its rematches."""

import argparse
import contextlib
import itertools
import os

from ...games.duel import Duel
from ...games.game import Game
from ...games.referee import SEATS
from ...games.view import items_held
from ...model.items import allows_items
from ...model.rules import PRESETS, check_listable, read_secret
from ...players.computer import Computer
from ...support import files
from ...support.errors import NotationError, RulesError
from .. import options, save_file
from ..prompt import ask
from ..save_file import Autosave, Save
from ..signals import tidy_exit
from ..terminal import say
from . import help_text
from .match import COMMANDS, Match, agrees_to, command_in, view_for
from .theme import THEMES, Theme

_UNFIT_FLAGS = {
    "solo": ("second", "ties"),
    "two_players": ("second", "level"),
    "in_my_head": ("save",),
}


def play(args: argparse.Namespace) -> None:
    for mode, flags in _UNFIT_FLAGS.items():
        for flag in flags if getattr(args, mode) else ():
            if getattr(args, flag) is not None and getattr(args, flag) is not False:
                raise RulesError(f"--{mode.replace('_', '-')} cannot be used with --{flag}")
    with tidy_exit(), contextlib.suppress(EOFError):
        for number in itertools.count(1):
            with Autosave() as autosave:
                if number == 1:
                    save = _first_game(args, autosave)
                else:
                    seed = None if args.seed is None else f"{args.seed}/{number}"
                    save = _new_game(save, seed, args.in_my_head)
                is_over = Match(save, autosave, args.in_my_head, args.notes).play()
            if not is_over or not agrees_to("Play again?"):
                return
            if autosave.path:
                say(f"{autosave.path} keeps the last game. To keep this one, type save FILE.")


def _first_game(args: argparse.Namespace, autosave: Autosave) -> Save:
    path = args.save
    is_kept = path and os.path.isfile(path) and os.path.getsize(path) > 0
    if path and not (is_kept and save_file.read(path).game.outcome):
        autosave.claim(path)
    if is_kept or (path and files.is_special(path)):
        return _resumed(args, save_file.read(path))
    model = _from_flags(args)
    help_text.show_title(THEMES[model.preset or ""](model.game.rules))
    return _new_game(model, args.seed, args.in_my_head)


def _from_flags(args: argparse.Namespace) -> Save:
    """With any secrets, so that all that could be refused is, before anybody is asked for one."""
    rules, may_have_items = options.rules_from(args), not (args.solo or args.in_my_head)
    standard = args.rules == "hit-and-blow" and allows_items(rules) and may_have_items
    items = options.items_from(args.items or ("standard" if standard else "none"), rules)
    if items and not may_have_items:
        mode = "--solo" if args.solo else "--in-my-head"
        raise RulesError(f"items need a duel that knows both codes; leave out {mode} or --items")
    preset, limits = _preset(args.rules, bool(items)), {"max_guesses": args.max_guesses}
    if args.solo:
        return Save(Game(rules, seed=args.seed, **limits), None, (0,), preset)
    check_listable(rules, guesses=False)
    duel = Duel(rules, seed=args.seed, items=items, ties=args.ties or "first", **limits)
    if args.two_players:
        return Save(duel, None, SEATS, preset)
    return Save(duel, _computer(args), (int(args.second),), preset)


def _new_game(model: Save, seed: int | str | None, in_my_head: bool) -> Save:
    """Of the same kind as the model, with new secrets."""
    view = view_for(model.game, 0)
    rules, limit, items = view.rules, view.max_guesses, items_held(view)
    if isinstance(model.game, Game):
        return Save(Game(rules, seed=seed, max_guesses=limit), None, (0,), model.preset)
    if in_my_head:
        say("Think of a code, and keep it to yourself.")
    asked = () if in_my_head else model.people
    secrets = [_ask_secret(model, seat) if seat in asked else None for seat in SEATS]
    duel = Duel(rules, secrets=secrets, seed=seed, items=items, ties=view.ties, max_guesses=limit)
    computer = model.computer and Computer(model.computer.level, seed=seed)
    return Save(duel, computer, model.people, model.preset)


def _ask_secret(model: Save, seat: int) -> str | None:
    """None for a random one. Between two people, neither it nor an error in it is shown."""
    theme, is_hidden = THEMES[model.preset or ""](model.game.rules), len(model.people) > 1
    prompt = "Your secret code (Enter for a random one): "
    if is_hidden:
        prompt = f"Player {seat + 1}, your secret code (hidden; Enter for a random one): "
    while True:
        text = ask(prompt, (lambda _: True) if is_hidden else None)
        match command_in(text, theme):
            case "quit":
                raise EOFError
            case "help":
                items = items_held(view_for(model.game, 0))[seat]
                help_text.show_help(theme, model, items, COMMANDS)
            case None:
                try:
                    code = theme.read_code(text)
                    return read_secret(theme.rules, code, is_private=is_hidden) if text else None
                except NotationError as error:
                    safe = f"That is not a code. Codes are {theme.rules}"
                    say(f"{safe if is_hidden else error}.")
            case _:
                say("The game has not begun. Type your code, or help or quit.")


def _resumed(args: argparse.Namespace, save: Save) -> Save:
    """Fills in what a save that the library wrote does not say."""
    game, people, view = save.game, save.people or (0,), view_for(save.game, 0)
    say(f"Resuming from {args.save}: {game.rules}.")
    needs_computer = isinstance(game, Duel) and len(people) == 1
    computer = (save.computer or _computer(args)) if needs_computer else None
    stored = {
        "solo": isinstance(game, Game),
        "two_players": len(people) > 1,
        "second": people == (1,),
        "level": computer.level if computer else args.level,
        "ties": view.ties,
        "max_guesses": view.max_guesses,
    }
    differs = any(getattr(args, name) not in (None, False, value) for name, value in stored.items())
    if differs or not options.agree(args, game.rules):
        say("The saved game keeps its own rules and level.")
    if game.outcome:
        say("That game is over; save to another file to start a new one.")
    named = (name for name, rules in PRESETS.items() if rules == game.rules)
    asked = args.rules if args.rules or args.length else next(named, None)
    preset = save.preset or _preset(asked, any(items_held(view).values()))
    return save._replace(computer=computer, people=people, preset=preset)


def _computer(args: argparse.Namespace) -> Computer:
    return Computer("hard" if args.level is None else args.level, seed=args.seed)


def _preset(asked: str | None, with_items: bool) -> str:
    return "hit-and-blow" if with_items and asked != "mastermind" else asked or Theme.preset
