import re
from dataclasses import dataclass
from typing import Self

from ...support.errors import NotationError, as_integer, quote
from ..answers import Answer
from ..rules import DIGITS, Rules
from .base import AttackItem
from .digits import check_position, is_place, read_digit

_ABSENT = "absent|none|no|miss|missing|not|nothing|なし|無し|ない|ありません"


@dataclass(frozen=True)
class Shot(AttackItem):
    """Asks for the place of a digit in the rival's code: from 0, or None if it is absent."""

    digit: str

    name = "shot"
    _spellings = r"shot|ショット|ターゲット|target(?=\W{0,4}[0-9](?![0-9]))"
    _usage = "shot 5", "ask where the digit 5 is"
    _row_form = "'shot 5 2' (places count from 1) or 'shot 7 absent'"

    def __post_init__(self) -> None:
        object.__setattr__(self, "digit", read_digit(self.digit))

    @classmethod
    def _variants(cls) -> list[Self]:
        return list(map(cls, DIGITS))

    def _reply_to_digits(self, digits: str) -> int:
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

    @classmethod
    def _from_row(cls, words: list[str]) -> tuple[Self, Answer] | None:
        match words:
            case [digit, place] if re.fullmatch(_ABSENT, place):
                return cls(digit), None
            case [digit, place] if is_place(place):
                return cls(digit), int(place) - 1
        return None

    def _command(self) -> str:
        return f"shot {self.digit}"

    def _row(self, answer: Answer) -> str:
        return f"shot {self.digit} {answer + 1 if isinstance(answer, int) else 'absent'}"

    def _on_board(self, answer: Answer) -> str:
        if isinstance(answer, int):
            return f"shot {self.digit}: place {answer + 1}"
        return self._row(answer)
