"""From the flags, or from a save, to a game that is ready for its first move."""

import argparse
from collections.abc import Sequence

from ...games.duel import Duel
from ...games.game import Game
from ...games.referee import Referee
from ...games.secrets import random_secret
from ...model.items import allows_items
from ...model.rules import PRESETS, Rules, check_listable, read_secret
from ...players.computer import Computer
from ...support.errors import FormatError, NotationError, RulesError
from ...support.streams import check_seed
from .. import options, save_file
from ..prompt import ask, ask_hidden
from ..save_file import Save
from ..styles import BOLD, styled
from ..terminal import say, show
from . import help_text
from .duels import AgainstComputer, aim_against_computer, has_items
from .in_my_head import InMyHead
from .match import Match, command_in
from .solo import Solo
from .theme import THEMES, Theme
from .two_players import NAMES, TwoPlayers

_UNFIT_FLAGS = {
    "solo": ("second", "ties"),
    "two_players": ("second", "level"),
    "in_my_head": ("save",),
}


def check_flags(args: argparse.Namespace) -> None:
    for mode, flags in _UNFIT_FLAGS.items():
        for flag in flags if getattr(args, mode) else ():
            if getattr(args, flag):
                raise RulesError(f"--{mode.replace('_', '-')} cannot be used with --{flag}")


def match_for(save: Save) -> Match:
    game, computer, people, preset, _ = save
    theme = THEMES[preset or Theme.preset](game.rules)
    if isinstance(game, Game):
        return Solo(theme, game)
    return AgainstComputer(theme, game, computer, *people) if computer else TwoPlayers(theme, game)


def start(args: argparse.Namespace) -> Save:
    theme, items = _introduce(args)
    rules, seat = theme.rules, int(args.second)
    if args.solo:
        return Save(
            Game(rules, seed=args.seed, max_guesses=args.max_guesses), None, (0,), theme.preset
        )
    secrets: list[str | None] = [None, None]
    if args.two_players:
        secrets = [_ask_secret(theme, items, TwoPlayers.aim, name) for name in NAMES]
    else:
        secrets[seat] = _ask_secret(theme, items, aim_against_computer(seat))
    limits = {"ties": args.ties or "first", "max_guesses": args.max_guesses}
    duel = Duel(rules, secrets=secrets, seed=args.seed, items=items, **limits)
    if args.two_players:
        return Save(duel, None, (0, 1), theme.preset)
    return Save(duel, _computer(args), (seat,), theme.preset)


def start_in_my_head(args: argparse.Namespace) -> Match:
    theme, _ = _introduce(args)
    say("Think of a code, and keep it to yourself.")
    seat, referee = int(args.second), _referee(args, theme.rules)
    secret = random_secret(theme.rules, check_seed(args.seed), 1 - seat)
    return InMyHead(theme, referee, secret, _computer(args), seat)


def resume(args: argparse.Namespace, save: Save) -> Save:
    """Fills in what a save that the library wrote does not say."""
    game, save = save.game, save._replace(people=save.people or (0,))
    say(f"Resuming from {args.save}: {game.rules}.")
    if _asks_for_another(args, save):
        say("The saved game keeps its own rules and level.")
    if game.outcome:
        say("That game is over; save to another file to start a new one.")
    is_duel = isinstance(game, Duel)
    if is_duel and len(save.people) == 1 and not save.computer:
        save = save._replace(computer=_computer(args))
    if save.preset is None:
        named = (name for name, rules in PRESETS.items() if rules == game.rules)
        preset = args.rules if args.rules or args.length else next(named, None)
        with_items = isinstance(game, Duel) and has_items(game.view(0))
        save = save._replace(preset=_preset_for(preset, with_items))
    return save._replace(computer=None) if len(save.people) > 1 else save


def read_save(path: str) -> Save:
    try:
        return save_file.read(path)
    except FormatError as error:
        raise FormatError(f"{path}: {error}. The file was left as it is.") from None


def _asks_for_another(args: argparse.Namespace, save: Save) -> bool:
    game = save.game
    view = game.view(0) if isinstance(game, Duel) else game.view()
    stored = {
        "solo": isinstance(game, Game),
        "two_players": len(save.people) > 1,
        "second": save.people == (1,),
        "level": save.computer.level if save.computer else args.level,
        "ties": view.ties,
        "max_guesses": view.max_guesses,
    }
    differs = any(getattr(args, name) not in (None, False, value) for name, value in stored.items())
    return differs or not options.agree(args, game.rules)


def _computer(args: argparse.Namespace) -> Computer:
    return Computer(args.level or "hard", seed=args.seed)


def _referee(args: argparse.Namespace, rules: Rules) -> Referee:
    return Referee(rules, args.ties or "first", args.max_guesses, ())


def _preset_for(asked: str | None, with_items: bool) -> str:
    return "hit-and-blow" if with_items and asked != "mastermind" else asked or Theme.preset


def _introduce(args: argparse.Namespace) -> tuple[Theme, Sequence[str]]:
    """All that could be refused is checked before anybody is asked for a secret."""
    rules, may_have_items = options.rules_from(args), not (args.solo or args.in_my_head)
    standard = args.rules == "hit-and-blow" and allows_items(rules) and may_have_items
    items = options.items_from(args.items or ("standard" if standard else "none"), rules)
    if items and not may_have_items:
        mode = "--solo" if args.solo else "--in-my-head"
        raise RulesError(f"items need a duel that knows both codes; leave out {mode} or --items")
    if not args.solo:
        check_listable(rules, guesses=False)
    _referee(args, rules)
    check_seed(args.seed)
    theme = THEMES[_preset_for(args.rules, bool(items))](rules)
    show(styled(theme.title, BOLD))
    say(f"Codes are {rules}. Type help for the rules, or quit.")
    help_text.show_legend(theme)
    return theme, items


def _ask_secret(theme: Theme, items: Sequence[str], aim: str, player: str = "") -> str | None:
    """None for a random one. With a `player`, neither the code nor an error in it is shown."""
    while True:
        if player:
            text = ask_hidden(f"{player}, your secret code (hidden; Enter for a random one): ")
        else:
            text = ask("Your secret code (Enter for a random one): ", is_private=True)
        match command_in(text, theme, Match.commands):
            case "quit":
                raise EOFError
            case "help":
                help_text.show_help(theme, aim, items, Match.commands)
            case None:
                try:
                    code = theme.read_code(text)
                    return read_secret(theme.rules, code, is_private=bool(player)) if text else None
                except NotationError as error:
                    say(f"That is not a code. Codes are {theme.rules}." if player else f"{error}.")
            case _:
                say("The game has not begun. Type your code, or help or quit.")
