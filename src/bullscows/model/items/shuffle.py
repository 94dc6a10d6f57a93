"""The Shuffle item."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from ...support.errors import IllegalMoveError, NotationError
from ...support.streams import Stream
from ...support.wording import quote
from ..answers import Answer
from ..back_end import Weights
from ..rules import Rules, pack_codes, read_secret
from .base import DefenceItem


@dataclass(frozen=True)
class Shuffle(DefenceItem):
    """The defence that puts the digits of your own secret in another order.

    The same order is a legal bluff. The rival sees `Shuffle(None)`, and the answer is None. It is
    typed as "shuffle 520".

    Attributes:
        code: Your secret in its new order. It is None in the rival's view.
        name: "shuffle".
    """

    code: str | None

    name = "shuffle"
    _spellings = "shuffle"
    _usage = "shuffle CODE", "reorder your own code; the same order is a legal bluff"

    def _public(self) -> Self:
        return type(self)(None)

    def _apply(self, rules: Rules, secret: str) -> tuple[str, Self, Answer]:
        if isinstance(self.code, str) and not rules.leading_zero and self.code.startswith("0"):
            raise IllegalMoveError("a Shuffle may not make a leading zero")
        code = read_secret(rules, self.code)
        if sorted(code) != sorted(secret):
            raise IllegalMoveError("a Shuffle keeps your own digits, and this one does not")
        return code, type(self)(code), None

    def _could_become(self, weights: Weights, answer: Answer) -> Weights:
        return weights.reordered()

    @classmethod
    def _announcements(cls, length: int) -> Iterator[tuple[Self, Answer]]:
        yield cls(None), None

    @classmethod
    def _draw(cls, rules: Rules, secret: str, stream: Stream) -> Iterator[Self]:
        alone = pack_codes(rules, [secret], as_guess=False).to_set()
        orders = Weights(alone).reordered().codes
        yield cls(orders[stream.below(len(orders))])

    def _check_answer(self, rules: Rules, answer: object) -> None:
        if answer is not None:
            raise NotationError(f"a Shuffle has no answer, so not {quote(answer)}")

    @classmethod
    def _from_command(cls, words: list[str]) -> Self:
        if not words:
            raise NotationError("give your code in its new order after 'shuffle'")
        return cls(" ".join(words))

    def _command(self) -> str:
        return f"shuffle {self.code}" if self.code else self.name

    def _row(self, answer: Answer) -> str:
        return self.name

    def _on_board(self, answer: Answer) -> str:
        return f"shuffle to {self.code}" if self.code else self.name
