"""A game in which only the person guesses."""

from ...games.game import Game
from ...games.outcome import RESIGNED
from ...games.view import View
from ...support.errors import LimitError
from ..styles import BOLD, GOOD, styled
from ..terminal import count_of, show
from .board import Side, notes_on
from .match import Match
from .theme import Theme


class Solo(Match):
    aim = "Find the computer's code."

    def __init__(self, theme: Theme, game: Game) -> None:
        super().__init__(theme)
        self._game = game

    @property
    def view(self) -> View:
        return self._game.view()

    def sides(self) -> list[Side]:
        view = self.view
        try:
            notes = notes_on(view.candidates, self.theme) if self.shows_notes else []
        except LimitError:
            notes = ["There are too many codes to count."]
        return [Side("You", "Computer's code", None, view.history, view.max_guesses, None, notes)]

    def take(self, text: str) -> None:
        self._game.guess(self.theme.read_code(text))

    def undo(self) -> None:
        self._game.undo()

    def resign(self) -> None:
        self._game.resign()

    def show_verdict(self) -> None:
        winner, reason = self._game.outcome or (None, "")
        if winner is not None:
            show(styled(f"You win in {count_of(len(self._game.history), 'guess')}!", GOOD))
        else:
            show(styled("You resign." if reason == RESIGNED else f"Nobody wins ({reason}).", BOLD))

    def reveal(self) -> None:
        self.show_code("The computer's code", self._game.secret)
