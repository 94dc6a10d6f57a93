import re
from dataclasses import dataclass
from typing import Self

from ...support.errors import NotationError, as_integer, quote
from ..answers import Answer
from .base import AttackItem


@dataclass(frozen=True)
class Slash(AttackItem):
    """Asks for the rival's largest digit less the smallest."""

    name = "slash"
    _spellings = "slash|スラッシュ(?:ナンバー)?"
    _usage = "slash", "ask for the largest digit less the smallest"
    _row_form = "'slash 4'"
    _is_standard = False

    def _reply_to_digits(self, digits: str) -> int:
        return int(max(digits)) - int(min(digits))

    def _answer_for(self, length: int, reply: int) -> Answer:
        return reply

    def _reply_for(self, length: int, answer: object) -> int:
        spread = as_integer(answer)
        if spread is None or not length - 1 <= spread <= (9 if length > 1 else 0):
            raise NotationError(f"a Slash on {length} digits cannot give {quote(answer)}")
        return spread

    @classmethod
    def _from_row(cls, words: list[str]) -> tuple[Self, Answer] | None:
        return (cls(), int(words[0])) if re.fullmatch("[0-9]", " ".join(words)) else None
