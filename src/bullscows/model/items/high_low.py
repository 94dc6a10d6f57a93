from dataclasses import dataclass
from typing import Self

from ...support.errors import NotationError, quote
from ..answers import Answer
from ..code_text import plain
from .base import AttackItem
from .digits import HALF_WORDS, HIGH, LOW, half_of


@dataclass(frozen=True)
class HighLow(AttackItem):
    """Asks which places of the rival's code are high (5-9): 893 gives "HHL"."""

    name = "high-low"
    _spellings = "(?:high|ハイ)(?:[-_/ &・]|and|アンド){0,3}(?:low|ロー)"
    _usage = "high-low", "ask which places are low (0-4) and which are high (5-9)"
    _row_form = "'high-low HHL'"

    def _reply_to_place(self, length: int, place: int, digit: str) -> int:
        return (half_of(digit) == HIGH) << (length - 1 - place)

    def _answer_for(self, length: int, reply: int) -> Answer:
        return f"{reply:0{length}b}".replace("0", LOW).replace("1", HIGH)

    def _reply_for(self, length: int, answer: object) -> int:
        pattern = "".join(plain(answer).upper().split()) if isinstance(answer, str) else ""
        if len(pattern) != length or pattern.strip(HIGH + LOW):
            raise NotationError(f"High/Low is answered by {length} of H and L, not {quote(answer)}")
        return int(pattern.replace(LOW, "0").replace(HIGH, "1"), 2)

    @classmethod
    def _from_row(cls, words: list[str]) -> tuple[Self, Answer] | None:
        pattern = "".join(HALF_WORDS.get(word, word) for word in words).upper()
        return (cls(), pattern) if pattern else None
