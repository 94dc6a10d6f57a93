"""The Slash item."""

from dataclasses import dataclass

from ...support.checks import as_integer
from ...support.errors import NotationError
from ...support.wording import quote
from ..answers import Answer
from .base import AttackItem


@dataclass(frozen=True)
class Slash(AttackItem):
    """The attack that asks for the largest digit of the rival's secret less the smallest.

    The answer is an `int`: 893 gives 6. It is typed as "slash".

    Attributes:
        name: "slash".
    """

    name = "slash"
    _spellings = "slash"
    _usage = "slash", "ask for the largest digit less the smallest"
    _is_standard = False

    def _reply_to_digits(self, digits: str) -> int:
        return int(max(digits)) - int(min(digits))

    def _answer_for(self, length: int, reply: int) -> Answer:
        return reply

    def _reply_for(self, length: int, answer: object) -> int:
        spread = as_integer(answer)
        widest = 9 if length > 1 else 0
        if spread is None or not length - 1 <= spread <= widest:
            raise NotationError(f"a Slash on {length} digits cannot give {quote(answer)}")
        return spread
