"""One code breaker against one secret."""

from typing import Any, Self

from ..model import documents
from ..model.answers import Feedback
from ..model.candidates import Candidates
from ..model.code_text import Code
from ..model.moves import Turn
from ..model.rules import BULLS_AND_COWS, Rules, read_guess, secret_for
from ..support.errors import check_type
from ..support.streams import check_seed
from . import saves
from .referee import Referee, Refereed
from .view import View, view_of


class Game(Refereed):
    """Without a `secret` it draws one: from the `seed`, or from the operating system."""

    def __init__(
        self,
        rules: Rules = BULLS_AND_COWS,
        *,
        secret: Code | None = None,
        seed: int | str | None = None,
        max_guesses: int | None = None,
    ) -> None:
        check_type("rules", rules, Rules)
        self._secret = secret_for(rules, secret, check_seed(seed))
        self._referee = Referee(rules, max_guesses, seats=1)

    @property
    def secret(self) -> str:
        """For the host; the code breaker should get `candidates` or `history`."""
        return self._secret

    @property
    def candidates(self) -> Candidates:
        return self._referee.clues[1].odds.left

    def guess(self, code: Code) -> Feedback:
        self._referee.check_move(None)
        guess = read_guess(self.rules, code)
        answer = self.rules.score(self._secret, guess)
        self._referee.record(Turn(0, guess, answer))
        return answer

    def resign(self) -> None:
        self._referee.resign(0)

    def view(self) -> View:
        """All that the code breaker may know, as player 0 with no secret of its own."""
        return view_of(self._referee, 0, "")

    def to_json(self) -> str:
        """The whole game, its secret included."""
        content = {"secret": self._secret, "max_guesses": self._referee.max_guesses}
        return saves.to_text("game", self._referee, content)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        document = documents.parse_document(text, ("game",), saves.MAX_SAVE_BYTES)
        with documents.reporting_damage("game"):
            game = cls(
                documents.rules_in(document),
                secret=documents.field(document, "secret", str),
                max_guesses=documents.field(document, "max_guesses", int),
            )
            for move in saves.stored_moves(document):
                game.guess(check_type("a guess", move, str))
            saves.finish_replay(document, game._referee)
        return game

    def __repr__(self) -> str:
        return f"<Game: {self.rules}; {len(self.history)} guesses; {self.outcome or 'in play'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)
