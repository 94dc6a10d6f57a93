"""The Shot item."""

from dataclasses import dataclass
from typing import Self

from ...support.checks import as_integer
from ...support.errors import NotationError
from ...support.wording import quote
from ..answers import Answer
from ..rules import DIGITS, Rules
from .base import AttackItem
from .digits import check_position, read_digit


@dataclass(frozen=True)
class Shot(AttackItem):
    """The attack that asks where one digit is in the rival's secret.

    The answer is its place, counted from 0, or None if it is absent. It is typed as "shot 5".

    Attributes:
        digit: The digit to ask for, as a string.
        name: "shot".

    Raises:
        NotationError: The digit is not one of "0" to "9".
    """

    digit: str

    name = "shot"
    _spellings = r"shot|target(?=\W{0,4}[0-9](?![0-9]))"
    _usage = "shot 5", "ask where the digit 5 is"

    def __post_init__(self) -> None:
        object.__setattr__(self, "digit", read_digit(self.digit))

    @classmethod
    def _variants(cls) -> list[Self]:
        return list(map(cls, DIGITS))

    def _reply_to_digits(self, digits: str) -> int:
        """The reply is the digit's place, or the length of the code if it is absent."""
        return 0 if self.digit in digits else len(digits)

    def _reply_to_place(self, length: int, place: int, digit: str) -> int:
        return place if digit == self.digit else 0

    def _answer_for(self, length: int, reply: int) -> Answer:
        return None if reply == length else reply

    def _reply_for(self, length: int, answer: object) -> int:
        if answer is None:
            return length
        position = as_integer(answer)
        if position is None or not 0 <= position < length:
            raise NotationError(
                f"a Shot is answered by a position from 0 to {length - 1}, or None; "
                f"not {quote(answer)}"
            )
        return position

    def _check_answer(self, rules: Rules, answer: object) -> None:
        if isinstance(answer, int):
            check_position(answer, rules.length)
        super()._check_answer(rules, answer)

    @classmethod
    def _from_command(cls, words: list[str]) -> Self:
        if len(words) != 1:
            raise NotationError("name one digit, as in 'shot 5'")
        return cls(words[0])

    def _command(self) -> str:
        return f"shot {self.digit}"

    def _row(self, answer: Answer) -> str:
        place = answer + 1 if isinstance(answer, int) else "absent"
        return f"shot {self.digit} {place}"

    def _on_board(self, answer: Answer) -> str:
        if isinstance(answer, int):
            return f"shot {self.digit}: place {answer + 1}"
        return self._row(answer)
