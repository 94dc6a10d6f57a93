"""The loop of a game at the console: two seats, each with a person or the computer in it."""

import contextlib
import dataclasses
import os
import re
import sys

from rich.text import Text

from ...assistant.hints import hint
from ...assistant.reviews import review
from ...assistant.sources import Source, as_log
from ...games.duel import Duel
from ...games.game import Game
from ...games.referee import check_no_item_used
from ...games.view import View, items_held
from ...model.answers import Feedback
from ...model.items import Defence, allows_items
from ...model.move_text import item_named, may_hold_secret, usage_of
from ...model.moves import Move, public, since_last_defence
from ...model.rules import is_guess, is_win, read_guess
from ...support.errors import BullsCowsError, IllegalMoveError, NotationError
from ...support.wording import quote
from ..hint_text import show_hint
from ..prompt import ask
from ..review import show_review
from ..save_file import Autosave, Save
from ..terminal import describe, say, working
from . import board, help_text
from .in_my_head import InMyHead
from .theme import THEMES, Theme

COMMANDS = "hint", "undo", "notes", "board", "review", "save FILE", "give up", "help", "quit"
_OTHER_NAMES = {"?": "help", "exit": "quit", "q": "quit", "resign": "give up", "giveup": "give up"}
_WAYS_OUT = "hint", "help", "quit"
"""These are commands even if, in capitals, they would be a code."""
_SAVE = re.compile(r"/?save(?:\s+(.*))?", re.IGNORECASE)


def command_in(text: str, theme: Theme) -> str | None:
    """Where the symbols are letters a word may be a code; after a slash it never is."""
    word = " ".join(text.lower().removeprefix("/").split())
    command = "save FILE" if _SAVE.fullmatch(text) else _OTHER_NAMES.get(word, word)
    if command not in COMMANDS or is_guess(theme.rules, text):
        return None
    with contextlib.suppress(NotationError):
        if command not in _WAYS_OUT and read_guess(theme.rules, text):
            return None
    return command


def agrees_to(question: str) -> bool:
    yes, no = ("y", "yes", question.split()[0].lower()), ("", "n", "no", "q", "quit", "exit")
    while (answer := ask(f"{question} [y/N] ").lower()) not in yes + no:
        say("Type y or n.")
    return answer in yes


def view_for(game: Game | Duel | InMyHead, seat: int) -> View:
    return game.view() if isinstance(game, Game) else game.view(seat)


class Match:
    def __init__(self, save: Save, autosave: Autosave, in_my_head: bool, notes: bool) -> None:
        self._save, self._autosave, self._shows_notes = save, autosave, notes
        self._theme = THEMES[save.preset or ""](save.game.rules)
        self._people, self._is_shared = save.people, len(save.people) > 1
        self._game: Game | Duel | InMyHead = save.game
        self._head = None
        if in_my_head and isinstance(save.game, Duel):
            self._game = self._head = InMyHead(self._theme, save.game, *save.people)
        self._commands = ("fix N ANSWER",) * in_my_head + COMMANDS

    @property
    def _view(self) -> View:
        """That of the person at the keyboard."""
        turn = view_for(self._game, 0).turn
        return view_for(self._game, turn if turn in self._people else self._people[0])

    def play(self) -> bool:
        """Whether it was played to its end."""
        self._autosave.keep(self._save)
        try:
            is_over = self._play_to_verdict()
            while is_over and self._head and self._head.takes_back_ending():
                is_over = self._play_to_verdict()
        finally:
            if self._autosave.is_behind:
                self._autosave.write(self._save)
        if self._autosave.path and not is_over:
            say(f"Saved in {self._autosave.path}.")
            return False
        self._reveal()
        if is_over and agrees_to(f"Review {'the' if self._is_shared else 'your'} guesses?"):
            self._review()
        return is_over

    def _play_to_verdict(self) -> bool:
        while (question := self._head and self._head.question) or not self._view.outcome:
            view, computer = self._view, self._save.computer
            if computer and view.turn != view.player and not question:
                with working("Thinking"):
                    self._play(computer.move(view_for(self._game, view.turn)))
            else:
                self._show()
                while not (outcome := self._obey(self._ask())):
                    pass
                if outcome == "quit":
                    return False
            self._autosave.keep(self._save)
        self._show()
        board.show_verdict(self._view, self._save)
        return True

    def _show(self) -> None:
        view = self._view
        board.show_board(view, self._save, self._theme, self._shows_notes and not view.outcome)
        board.announce_defence(view, self._save)
        if self._head and self._head.slip:
            self._head.name_slip()
        elif not view.outcome and any(is_win(view.rules, turn.answer) for turn in view.history):
            say("One code is found. A last guess can still draw.")

    def _ask(self) -> str:
        if self._head and self._head.question:
            return self._head.ask()
        view = self._view
        whose = f"Player {view.player + 1}, your" if self._is_shared else "Your"
        has_secrets = self._is_shared and any(items_held(view).values())
        what = "guess or item" if view.items_left else "guess"
        return ask(f"{whose} {what}: ", may_hold_secret if has_secrets else None)

    def _obey(self, text: str) -> str | None:
        """The command, or the move, if the game has changed or is to be left."""
        try:
            match command := command_in(text, self._theme):
                case "undo":
                    self._undo()
                case "give up" if isinstance(self._game, Game):
                    self._game.resign()
                case "give up" if not isinstance(self._game, Game):
                    self._game.resign(self._view.player)
                case None if text:
                    self._take(text)
                case _ if command != "quit":
                    self._inform(command, text)
                    return None
        except BullsCowsError as error:
            self._refuse(text, error)
            return None
        return command or "move"

    def _play(self, move: Move) -> None:
        if isinstance(self._game, Game):
            self._game.guess(str(move))
        else:
            self._game.play(move)

    def _take(self, text: str) -> None:
        if self._head and self._head.takes(text):
            return
        view, code = self._view, self._theme.read_code(text)
        item = item_named(text) if allows_items(view.rules) else None
        if self._is_shared and item and issubclass(item, Defence) and text.isalpha():
            if item.name not in view.items_left:
                raise IllegalMoveError(f"you have no {item.name}")
            check_no_item_used(view.history)
            say("{}: {}.".format(*usage_of(item.name)))
            digits = ask(f"{item.name} (hidden): ", hides=lambda _: True)
            code = f"{item.name} {digits.lower().removeprefix(item.name)}"
        for _, move, answer in since_last_defence(as_log(view).turns):
            with contextlib.suppress(NotationError):
                if move == read_guess(view.rules, code) and isinstance(answer, Feedback):
                    told = self._theme.answer(answer)
                    raise IllegalMoveError(f"you have already guessed that, and got {told}")
        self._play(code)

    def _undo(self) -> None:
        """A person's last move, with any reply of the computer's."""
        history = self._view.history
        own = [index for index, turn in enumerate(history) if turn.player in self._people]
        if not own and not self._head:
            raise IllegalMoveError("you have no move to take back")
        for _ in range(1 if self._head else len(history) - own[-1]):
            self._game.undo()

    def _inform(self, command: str | None, text: str) -> None:
        match command:
            case None:
                return help_text.show_commands(self._commands)
            case "save FILE":
                return self._save_as(text.partition(" ")[2].strip(" \"'"))
            case "help":
                help_text.show_help(self._theme, self._save, self._view.items_left, self._commands)
            case "hint":
                self._hint()
            case "review":
                self._review()
            case "notes":
                self._shows_notes = not self._shows_notes
        if command in ("notes", "board") or sys.stdout.isatty():
            self._show()

    def _save_as(self, name: str) -> None:
        path = os.path.expanduser(name) or self._autosave.path
        if self._head:
            raise IllegalMoveError("a game with a code in your head cannot be saved")
        if not path or "\0" in path:
            raise IllegalMoveError("name a file, as in save game.json")
        try:
            if path != self._autosave.path:
                if os.path.lexists(path):
                    raise IllegalMoveError(f"{path} is there already, and is left as it is")
                self._autosave.claim(path)
            self._autosave.write(self._save)
        except OSError as error:
            raise IllegalMoveError(describe(error)) from None
        say(f"Saved now, and after every move. To resume, start with --save {path}")

    def _source(self, view: View) -> Source:
        """While a person's answers fit no code, there is no duel to judge."""
        return as_log(view) if self._head and self._head.slip else view

    def _hint(self) -> None:
        view = self._view
        with working("Searching"):
            found = hint(self._source(view), items=view.items_left)
        if self._is_shared and found.move:
            found = dataclasses.replace(found, move=public(found.move))
        if sys.stdout.isatty():  # all ten Shots would push the best move off the screen
            best = {value.item.name: value for value in reversed(found.item_values)}.values()
            kept = tuple(value for value in found.item_values if value in best)
            found = dataclasses.replace(found, item_values=kept)
        show_hint(found, as_log(view))

    def _review(self) -> None:
        for seat in self._people if self._view.outcome else [self._view.player]:
            view = view_for(self._game, seat)
            if self._is_shared:
                say(f"Player {seat + 1}:")
            with working("Reviewing") as progress:
                rows = review(self._source(view), progress=progress)
            show_review(rows, as_log(view), answer_form=self._theme.short_answer)

    def _reveal(self) -> None:
        game = self._save.game
        secrets = ["", game.secret] if isinstance(game, Game) else game.secrets
        for seat in self._people if self._is_shared else [1 - self._people[0]]:
            owner = f"Player {seat + 1}" if self._is_shared else "The computer"
            say(Text.assemble(f"{owner}'s code was ", self._theme.code(secrets[seat]), "."))

    def _refuse(self, text: str, error: BullsCowsError) -> None:
        letters = {*self._theme.read_code(text).lower()} - {*" /"}
        is_word = all(map(str.isalpha, letters)) and isinstance(error, NotationError)
        is_unknown = is_word and not item_named(text)
        if is_unknown and letters.isdisjoint(self._theme.rules.symbols.lower()):
            say(f"Refused: {quote(text)} is not a move or a command.")
        else:
            say(f"Refused: {error}.")
        if is_unknown:
            help_text.show_commands(self._commands)
