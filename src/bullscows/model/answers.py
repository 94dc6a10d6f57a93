"""What a guess is told about the secret: the answers, which of them wins, and their plain text."""

import re
from abc import ABC, abstractmethod
from typing import Any, NamedTuple, TypeAlias

from ..support.checks import as_integer
from ..support.errors import NotationError
from ..support.wording import quote


class Feedback(NamedTuple):
    """The answer to a guess. It is a named tuple, so it equals a plain pair.

    Its `str` is like "1A2B", where A counts the bulls and B the cows.

    Attributes:
        bulls: How many symbols of the guess are in the right place.
        cows: How many more of them are in the secret, but in another place.
    """

    bulls: int
    cows: int

    def __str__(self) -> str:
        return f"{self.bulls}A{self.cows}B"


Answer: TypeAlias = Feedback | int | str | None
"""What a move gets: a guess its `Feedback`, and an item whatever its class says."""


class AnswerKind(ABC):
    """One way to answer a guess, for codes of one length. The `str` of an answer is its text.

    The scoring itself is in the C, which numbers the answers in ascending order.
    """

    def __init__(self, length: int) -> None:
        self.length = length

    @property
    @abstractmethod
    def win(self) -> Feedback:
        """The answer that only the secret itself gets."""

    @abstractmethod
    def read(self, given: object) -> Feedback:
        """The answer that is given as data or as plain text, whether or not it can occur."""


class BullsAndCows(AnswerKind):
    _LABELLED = re.compile(r"([0-9]{1,2}) ?A ?([0-9]{1,2}) ?B", re.IGNORECASE)
    _BARE_PAIR = re.compile(r"[(\[]?([0-9]{1,2})(?:, ?| )([0-9]{1,2})[)\]]?")

    @property
    def win(self) -> Feedback:
        return Feedback(self.length, 0)

    def read(self, given: object) -> Feedback:
        if not isinstance(given, str):
            return _read_pair(given)
        text = given.strip()
        counts = self._LABELLED.fullmatch(text) or self._BARE_PAIR.fullmatch(text)
        if counts is None:
            raise NotationError(
                f"{quote(given)} is not an answer such as 1A2B; read_log reads more"
            )
        return Feedback(int(counts[1]), int(counts[2]))


def _read_pair(given: Any) -> Feedback:
    has_no_order = isinstance(given, set | dict | bytes)
    try:
        bulls, cows = map(as_integer, () if has_no_order else given)
    except (TypeError, ValueError):
        bulls = cows = None
    if bulls is None or cows is None:
        raise NotationError(f"an answer is (bulls, cows) or a text like 1A2B, not {quote(given)}")
    return Feedback(bulls, cows)
