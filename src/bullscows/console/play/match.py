"""What every game at the console has in common: its loop, its prompt and its commands."""

import contextlib
import dataclasses
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable

from ...assistant.hints import Hint, hint
from ...assistant.reviews import review
from ...assistant.sources import Source, as_log
from ...games.view import View
from ...model.move_text import item_named
from ...model.rules import is_guess, read_guess
from ...support.checks import quote
from ...support.errors import BullsCowsError, NotationError
from ..hint_text import show_hint
from ..prompt import ask
from ..review_text import show_review
from ..status import working
from ..terminal import say, show, width
from ..widths import wrap
from . import help_text
from .board import Side, show_board
from .theme import Theme

_OTHER_NAMES = {"?": "help", "exit": "quit", "q": "quit"}
_WAYS_OUT = "hint", "help", "quit"
"""These are commands even if, in capitals, they would be a code."""


class Quit(Exception):
    pass


def command_in(text: str, theme: Theme, commands: tuple[str, ...]) -> str | None:
    """Where the symbols are letters a word may be a code; after a slash it never is."""
    word = text.lower().removeprefix("/")
    command = _OTHER_NAMES.get(word, word)
    if command not in commands or is_guess(theme.rules, text):
        return None
    with contextlib.suppress(NotationError):
        if command not in _WAYS_OUT and read_guess(theme.rules, text):
            return None
    return command


def _best_use_of_each_item(found: Hint) -> Hint:
    """All ten Shots would push the best guess off the screen."""
    best = {value.item.name: value for value in reversed(found.item_values)}
    kept = tuple(value for value in found.item_values if value in best.values())
    return dataclasses.replace(found, item_values=kept)


def _source(view: View) -> Source:
    """While a person's answers fit no code, there is no duel to judge."""
    return view if view.rival_candidates else as_log(view)


class Match(ABC):
    """A subclass for each kind of game says who moves, and what the board may show."""

    commands: tuple[str, ...] = (
        "hint",
        "undo",
        "notes",
        "board",
        "review",
        "resign",
        "help",
        "quit",
    )
    aim: str
    review_offer = "Review your guesses? [y/N] "

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.shows_notes = False

    @property
    @abstractmethod
    def view(self) -> View:
        """That of the person at the keyboard."""

    @abstractmethod
    def sides(self) -> list[Side]: ...

    @abstractmethod
    def take(self, text: str) -> None:
        """Makes the move that was typed."""

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def resign(self) -> None: ...

    @abstractmethod
    def show_verdict(self) -> None: ...

    @abstractmethod
    def reveal(self) -> None: ...

    @property
    def is_over(self) -> bool:
        return self.view.outcome is not None

    def let_computer_move(self) -> bool:
        """Whether it did."""
        return False

    def take_back_ending(self) -> bool:
        """Whether the person did, which is only fair before a secret is shown."""
        return False

    def news(self) -> list[str]:
        """Paragraphs that the person should read before the prompt."""
        return []

    def ask(self) -> str:
        return ask("Your guess or item: " if self.view.items_left else "Your guess: ")

    def play(self, on_change: Callable[[], None]) -> None:
        """Raises Quit or EOFError if it is left unfinished."""
        self._play_to_verdict(on_change)
        while self.take_back_ending():
            self._play_to_verdict(on_change)
        self.reveal()
        if ask(self.review_offer).lower() in ("y", "yes", "review"):
            self.review()

    def hint(self) -> Hint:
        return hint(_source(self.view), items=self.view.items_left)

    def review(self) -> None:
        self.review_side(self.view)

    def review_side(self, view: View) -> None:
        with working("Reviewing") as progress:
            rows = review(_source(view), progress=progress)
        show_review(rows, as_log(view), answer_form=self.theme.short_answer)

    def show_code(self, whose: str, code: str) -> None:
        show(*wrap(f"{whose} was {self.theme.code(code)}.", width()))

    def _play_to_verdict(self, on_change: Callable[[], None]) -> None:
        while not self.is_over:
            if not self.let_computer_move():
                self._show()
                while not self._obey(self.ask()):
                    pass
            on_change()
        show_board(self.sides(), self.theme)
        self.show_verdict()

    def _show(self) -> None:
        show_board(self.sides(), self.theme)
        for paragraph in self.news():
            say(paragraph, indent="    " if paragraph.startswith(" ") else "")

    def _obey(self, text: str) -> bool:
        """Whether the game has changed."""
        try:
            match command_in(text, self.theme, self.commands):
                case "undo":
                    self.undo()
                case "resign":
                    self.resign()
                case "quit":
                    raise Quit
                case None if text:
                    self.take(text)
                case command:
                    self._inform(command)
                    return False
        except BullsCowsError as error:
            self._refuse(text, error)
            return False
        return True

    def _inform(self, command: str | None) -> None:
        if command is None:
            help_text.show_commands(self.commands)
            return
        if command == "help":
            help_text.show_help(self.theme, self.aim, self.view.items_left, self.commands)
        elif command == "hint":
            with working("Searching"):
                found = self.hint()
            found = _best_use_of_each_item(found) if sys.stdout.isatty() else found
            show_hint(found, as_log(self.view))
        elif command == "review":
            self.review()
        elif command == "notes":
            self.shows_notes = not self.shows_notes
        if command in ("notes", "board") or sys.stdout.isatty():
            self._show()

    def _refuse(self, text: str, error: BullsCowsError) -> None:
        letters = {*self.theme.read_code(text).lower()} - {*" /"}
        is_word = all(map(str.isalpha, letters)) and isinstance(error, NotationError)
        is_unknown = is_word and not item_named(text)
        if is_unknown and letters.isdisjoint(self.theme.rules.symbols.lower()):
            say(f"Refused: {quote(text)} is not a move or a command.")
        else:
            say(f"Refused: {error}.")
        if is_unknown:
            help_text.show_commands(self.commands)
