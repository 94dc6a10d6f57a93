"""The Change item."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from ...support.checks import as_integer
from ...support.errors import IllegalMoveError, NotationError
from ...support.streams import Stream
from ...support.wording import quote
from ..answers import Answer
from ..back_end import Weights
from ..rules import MAX_LENGTH, Rules, is_secret
from .base import DefenceItem
from .digits import HALF_NAMES, HALVES, check_position, half_of, is_place, read_digit


@dataclass(frozen=True)
class Change(DefenceItem):
    """The defence that replaces one digit of your own secret by another of the same half.

    The halves are 0-4 and 5-9. The rival sees `Change(position, None)`, and is told the half as the
    answer: "L" for low or "H" for high. It is typed as "change 1 3", with places from 1.

    Attributes:
        position: The place to change, counted from 0.
        digit: The new digit, which must not be in your secret yet. It is None in the rival's view.
        name: "change".

    Raises:
        NotationError: The position or the digit is out of range.
    """

    position: int
    digit: str | None

    name = "change"
    _spellings = "change"
    _usage = "change 1 3", "make your 1st digit a 3: a new digit of the same half"

    def __post_init__(self) -> None:
        position = as_integer(self.position)
        if position is None or not 0 <= position < MAX_LENGTH:
            raise NotationError(f"a position is a number from 0 to {MAX_LENGTH - 1}")
        object.__setattr__(self, "position", position)
        if self.digit is not None:
            object.__setattr__(self, "digit", read_digit(self.digit))

    def _public(self) -> Self:
        return type(self)(self.position, None)

    def _apply(self, rules: Rules, secret: str) -> tuple[str, Self, Answer]:
        if self.position >= rules.length:
            raise IllegalMoveError(f"a Change needs one of the code's {rules.length} places")
        results = _results(rules, secret, self.position)
        if self.digit is None or self.digit not in results:
            raise IllegalMoveError(
                "a Change needs a digit of the same half that is not in your code, and must leave "
                "a legal code"
            )
        return results[self.digit], self, half_of(self.digit)

    def _could_become(self, weights: Weights, answer: Answer) -> Weights:
        return weights.replaced(self.position, HALVES[str(answer)])

    @classmethod
    def _announcements(cls, length: int) -> Iterator[tuple[Self, Answer]]:
        return ((cls(position, None), half) for position in range(length) for half in HALVES)

    @classmethod
    def _draw(cls, rules: Rules, secret: str, stream: Stream) -> Iterator[Self]:
        for position in range(rules.length):
            if digits := list(_results(rules, secret, position)):
                yield cls(position, stream.choice(digits))

    def _check_answer(self, rules: Rules, answer: object) -> None:
        check_position(self.position, rules.length)
        if answer not in list(HALVES):
            raise NotationError(f"a Change is announced as 'H' or 'L', not {quote(answer)}")

    @classmethod
    def _from_command(cls, words: list[str]) -> Self:
        if len(words) != 2 or not is_place(words[0]):
            raise NotationError("give the place, from 1, and the new digit, as in 'change 1 3'")
        return cls(int(words[0]) - 1, words[1])

    def _command(self) -> str:
        return f"change {self.position + 1} {self.digit or ''}".strip()

    def _row(self, answer: Answer) -> str:
        return f"change {self.position + 1} {HALF_NAMES[str(answer)]}"

    def _on_board(self, answer: Answer) -> str:
        private = f" to {self.digit}" if self.digit else ""
        return f"change place {self.position + 1} ({HALF_NAMES[str(answer)]}){private}"


def _results(rules: Rules, secret: str, position: int) -> dict[str, str]:
    """Gives the new secret for each digit that may go in this place."""
    digits = (digit for digit in HALVES[half_of(secret[position])] if digit not in secret)
    codes = {digit: secret[:position] + digit + secret[position + 1 :] for digit in digits}
    return {digit: code for digit, code in codes.items() if is_secret(rules, code)}
