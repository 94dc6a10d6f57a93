"""The High/Low item."""

from dataclasses import dataclass

from ...support.errors import NotationError
from ...support.wording import quote
from ..answers import Answer
from ..code_text import plain
from .base import AttackItem
from .digits import HIGH, LOW, half_of


@dataclass(frozen=True)
class HighLow(AttackItem):
    """The attack that asks which places of the rival's secret are high (5-9) and which low (0-4).

    The answer has a letter for each place: 893 gives "HHL". It is typed as "high-low".

    Attributes:
        name: "high-low".
    """

    name = "high-low"
    _spellings = "high(?:[-_/ &]|and){0,3}low"
    _usage = "high-low", "ask which places are low (0-4) and which are high (5-9)"

    def _reply_to_place(self, length: int, place: int, digit: str) -> int:
        """The reply has a bit for each place, which is set if the digit there is high."""
        return 1 << (length - 1 - place) if half_of(digit) == HIGH else 0

    def _answer_for(self, length: int, reply: int) -> Answer:
        return f"{reply:0{length}b}".replace("0", LOW).replace("1", HIGH)

    def _reply_for(self, length: int, answer: object) -> int:
        pattern = "".join(plain(answer).upper().split()) if isinstance(answer, str) else ""
        if len(pattern) != length or pattern.strip(HIGH + LOW):
            raise NotationError(f"High/Low is answered by {length} of H and L, not {quote(answer)}")
        return int(pattern.replace(LOW, "0").replace(HIGH, "1"), 2)
