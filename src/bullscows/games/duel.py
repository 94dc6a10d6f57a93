"""Two players, each breaking the other's code."""

from collections.abc import Mapping, Sequence
from typing import Any, Self, cast

from ..model import documents
from ..model.code_text import Code
from ..model.items import Defence
from ..model.moves import Move, Turn, defend, public_part, read_any_move
from ..model.questions import Question
from ..model.rules import BULLS_AND_COWS, Rules, secret_for
from ..support.errors import RulesError, check_type
from ..support.streams import check_seed
from . import saves
from .referee import SEATS, Deal, Referee, Refereed, Ties, check_seat
from .view import View, view_of


class Duel(Refereed):
    """Player 0 moves first, and the first to get all bulls wins.

    With `ties="draw"` player 1 gets a last guess to draw level. A secret that is None is drawn
    at random. `items` names what both players hold, or maps each seat to its own names.
    """

    def __init__(
        self,
        rules: Rules = BULLS_AND_COWS,
        *,
        secrets: Sequence[Code | None] = (None, None),
        seed: int | str | None = None,
        ties: Ties = "first",
        max_guesses: int | None = None,
        items: Deal = (),
    ) -> None:
        check_type("rules", rules, Rules)
        if isinstance(secrets, str) or not isinstance(secrets, Sequence) or len(secrets) != 2:
            raise RulesError("secrets must be a pair, with a code or None for each player")
        seed = check_seed(seed)
        first = [secret_for(rules, secret, seed, seat) for seat, secret in enumerate(secrets)]
        self._secrets = [first]  # at the start, and after each move
        self._referee = Referee(rules, max_guesses, ties, items)

    @property
    def secrets(self) -> tuple[str, str]:
        """As they are now. For the host; a player should get only a `view`."""
        first, second = self._secrets[len(self.history)]
        return first, second

    @property
    def turn(self) -> int:
        return self._referee.turn

    def play(self, move: Move | Code | Mapping[str, object], *, player: int | None = None) -> Turn:
        """A guess, which ends the turn, or one item before it. A refused move changes nothing.

        An item may also be given as it is typed, "shot 5", or as it is saved. The turn that is
        returned is the public one, without the new digits of a Shuffle or Change.
        """
        self._referee.check_move(None, player)
        if isinstance(move, Mapping):
            self._referee.check_move(None, cast("int | None", move.get("player")))
        self._referee.check_move(read := read_any_move(self.rules, move))
        secrets, mover = list(self.secrets), self.turn
        if isinstance(read, Defence):
            secrets[mover], turn = defend(self.rules, secrets[mover], mover, read)
        else:
            question = Question(self.rules, read)
            turn = Turn(mover, question.move, question.ask(secrets[1 - mover]))
        self._secrets[len(self.history) + 1 :] = [secrets]
        self._referee.record(turn)
        return public_part(turn)

    def resign(self, player: int) -> None:
        self._referee.resign(player)

    def view(self, player: int) -> View:
        player = check_seat(player)
        return view_of(self._referee, player, self.secrets[player])

    def to_json(self) -> str:
        """The whole duel, both secrets included."""
        referee = self._referee
        content: dict[str, object] = {"secrets": self._secrets[0], "ties": referee.ties}
        content |= {"max_guesses": referee.max_guesses, "items": referee.first_items}
        return saves.to_text("duel", referee, content)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        document = documents.parse_document(text, ("duel",), saves.MAX_SAVE_BYTES)
        with documents.reporting_damage("duel"):
            secrets = documents.field(document, "secrets", list)
            items = documents.field(document, "items", list)
            if len(items) != len(SEATS):
                raise ValueError("each player needs a list of items")
            duel = cls(
                documents.rules_in(document),
                secrets=[check_type("a secret", secret, str) for secret in secrets],
                ties=document["ties"],
                max_guesses=documents.field(document, "max_guesses", int),
                items=dict(enumerate(items)),
            )
            for move in saves.stored_moves(document):
                duel.play(move)
            saves.finish_replay(document, duel._referee)
        return duel

    def __repr__(self) -> str:
        state = self.outcome or f"player {self.turn} to move"
        return f"<Duel: {self.rules}; {len(self.history)} moves; {state}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)
