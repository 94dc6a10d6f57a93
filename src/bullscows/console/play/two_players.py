"""A duel between two people at one keyboard. Neither secret may ever reach the screen."""

import dataclasses

from ...assistant.hints import Hint
from ...games.duel import Duel
from ...games.referee import SEATS, check_no_item_used
from ...games.view import View
from ...model.items import Defence, allows_items
from ...model.move_text import item_named, may_hold_secret, usage_of
from ...model.moves import Turn, public_part
from ...support.errors import IllegalMoveError
from .. import prompt
from ..styles import GOOD
from ..terminal import say
from .board import Side
from .duels import AnyDuel, has_items
from .theme import Theme

NAMES = "Player 1", "Player 2"


class TwoPlayers(AnyDuel):
    aim = "Find the other player's code first. A defence item asks for its digits in private."
    review_offer = "Review the guesses? [y/N] "

    def __init__(self, theme: Theme, duel: Duel) -> None:
        super().__init__(theme)
        self._duel = duel

    @property
    def view(self) -> View:
        return self._duel.view(self._duel.turn)

    def sides(self) -> list[Side]:
        view = self.view
        public = dataclasses.replace(view, history=tuple(map(public_part, view.history)))
        return [
            self.side(public, seat, NAMES[seat], f"{NAMES[1 - seat]}'s code", None)
            for seat in SEATS
        ]

    def ask(self) -> str:
        what = "guess or item" if self.view.items_left else "guess"
        question = f"{NAMES[self._duel.turn]}, your {what}: "
        if not allows_items(self.theme.rules) or not has_items(self.view):
            return prompt.ask(question)
        return prompt.ask_guarded(question, may_hold_secret)

    def take(self, text: str) -> None:
        name = self._defence_in(text)
        if name is None:
            self._duel.play(self.theme.read_code(text))
            return
        if name not in self.view.items_left:
            raise IllegalMoveError(f"you have no {name}")
        check_no_item_used(self._duel.history)
        if text.isalpha():
            say("{}: {}.".format(*usage_of(name)))
            text = f"{name} {prompt.ask_hidden(f'{name} (hidden): ').lower().removeprefix(name)}"
        self._duel.play(text)

    def undo(self) -> None:
        self._duel.undo()

    def resign(self) -> None:
        self._duel.resign(self._duel.turn)

    def winning(self, winner: int, how: str) -> tuple[str, str]:
        return f"{NAMES[winner]} wins {how}!", GOOD

    def hint(self) -> Hint:
        found = super().hint()
        public = found.move and public_part(Turn(0, found.move, None)).move
        return dataclasses.replace(found, move=public)

    def review(self) -> None:
        for seat in SEATS if self.is_over else [self._duel.turn]:
            say(f"{NAMES[seat]}:")
            self.review_side(self._duel.view(seat))

    def reveal(self) -> None:
        for name, secret in zip(NAMES, self._duel.secrets, strict=True):
            self.show_code(f"{name}'s code", secret)

    def _defence_in(self, text: str) -> str | None:
        item = item_named(text) if allows_items(self.theme.rules) else None
        return item.name if item and issubclass(item, Defence) else None
