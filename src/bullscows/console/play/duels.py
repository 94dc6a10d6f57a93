"""A duel against the computer, and what the other duels share with it."""

from ...games.duel import Duel
from ...games.outcome import BROKEN, RESIGNED
from ...games.view import View
from ...model.rules import is_win
from ...players.computer import Computer
from ...support.errors import IllegalMoveError
from ..status import working
from ..styles import BOLD, GOOD, styled
from ..terminal import count_of, show, width
from ..widths import wrap
from .board import Side, notes_on
from .match import Match
from .theme import Theme

UNTOLD = "?"
"""Stands for a code that its owner keeps in their head."""


def has_items(view: View) -> bool:
    """Whether either side was dealt any."""
    used = (turn for turn in view.history if not isinstance(turn.move, str))
    return any([*view.items_left, *view.rival_items_left, *used])


class AnyDuel(Match):
    def side(self, view: View, seat: int, name: str, whose: str, code: str | None) -> Side:
        is_own = seat == view.player
        items = view.items_left if is_own else view.rival_items_left
        notes = []
        if self.shows_notes:
            notes = notes_on(view.candidates if is_own else view.rival_candidates, self.theme)
        turns = [turn for turn in view.history if turn.player == seat]
        return Side(
            name, whose, code, turns, view.max_guesses, items if has_items(view) else None, notes
        )

    def news(self) -> list[str]:
        is_last = any(is_win(self.theme.rules, turn.answer) for turn in self.view.history)
        return ["One code is found. A last guess can still draw."] if is_last else []

    def show_verdict(self) -> None:
        view = self.view
        winner, reason = view.outcome or (None, "")
        made = sum(
            turn.player == (winner or 0) and isinstance(turn.move, str) for turn in view.history
        )
        how = "by resignation" if reason == RESIGNED else f"in {count_of(made, 'guess')}"
        if winner is not None:
            verdict, style = self.winning(winner, how)
        elif reason == BROKEN:
            verdict, style = f"A draw: both codes were found {how}.", BOLD
        else:
            verdict, style = f"Nobody wins ({reason}).", BOLD
        show(*(styled(line, style) for line in wrap(verdict, width())))

    def winning(self, winner: int, how: str) -> tuple[str, str]:
        """The words, and their style."""
        is_own = winner == self.view.player
        return (f"You win {how}!", GOOD) if is_own else (f"The computer wins {how}.", BOLD)

    def sides_against(self, computer: Computer) -> list[Side]:
        view = self.view
        rival = f"Computer ({computer.level})"
        return [
            self.side(view, view.player, "You", "Computer's code", None),
            self.side(
                view,
                1 - view.player,
                rival,
                "Your code",
                None if view.secret == UNTOLD else view.secret,
            ),
        ]


def aim_against_computer(seat: int) -> str:
    order = "it moves first" if seat else "you move first"
    return f"Find the computer's code before it finds yours; {order}."


class AgainstComputer(AnyDuel):
    def __init__(self, theme: Theme, duel: Duel, computer: Computer, seat: int) -> None:
        super().__init__(theme)
        self._duel, self._computer, self._seat = duel, computer, seat
        self.aim = aim_against_computer(seat)

    @property
    def view(self) -> View:
        return self._duel.view(self._seat)

    def sides(self) -> list[Side]:
        return self.sides_against(self._computer)

    def let_computer_move(self) -> bool:
        if self._duel.turn == self._seat:
            return False
        with working("Thinking"):
            self._duel.play(self._computer.move(self._duel.view(1 - self._seat)))
        return True

    def take(self, text: str) -> None:
        self._duel.play(self.theme.read_code(text))

    def undo(self) -> None:
        """The person's last move, with the computer's reply."""
        history = self._duel.history
        own = [index for index, turn in enumerate(history) if turn.player == self._seat]
        if not own:
            raise IllegalMoveError("you have no move to take back")
        for _ in history[own[-1] :]:
            self._duel.undo()

    def resign(self) -> None:
        self._duel.resign(self._seat)

    def reveal(self) -> None:
        self.show_code("The computer's code", self._duel.secrets[1 - self._seat])
