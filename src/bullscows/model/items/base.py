"""What an item must say about itself. Only model/ calls the members with an underscore."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Self

from ...support.errors import NotationError
from ...support.streams import Stream
from ..answers import Answer
from ..back_end import Weights
from ..rules import Rules


class Item(ABC):
    """Each item is a frozen dataclass, whose name and fields are also its stored form."""

    name: ClassVar[str]
    _spellings: ClassVar[str]
    """This is a regular expression for the ways to type its name."""
    _usage: ClassVar[tuple[str, str]]
    """These are what to type, and what that does."""
    _is_standard: ClassVar[bool] = True

    @classmethod
    def _from_command(cls, words: list[str]) -> Self:
        """Makes the item from the words that a player typed after its name."""
        if words:
            raise NotationError(f"nothing comes after {cls.name!r}")
        return cls()

    @abstractmethod
    def _check_answer(self, rules: Rules, answer: object) -> None:
        """Raises a NotationError if the item cannot be answered so."""

    def _command(self) -> str:
        """Writes the item as it is typed."""
        return self.name

    def _row(self, answer: Answer) -> str:
        """Writes its public part and its answer, as a row that a log may have."""
        return f"{self._command()} {answer}"

    def _on_board(self, answer: Answer) -> str:
        """Writes it for a board, with any private digits."""
        return self._row(answer)


class AttackItem(Item):
    """Asks something of the rival's secret.

    The core works its answer out as a number below 1024, the reply. That is the reply to the
    secret's set of digits, plus a reply to each digit in its place.
    """

    @classmethod
    def _variants(cls) -> list[Self]:
        """Lists every way to use the item."""
        return [cls()]

    def _reply_to_digits(self, digits: str) -> int:
        return 0

    def _reply_to_place(self, length: int, place: int, digit: str) -> int:
        return 0

    @abstractmethod
    def _answer_for(self, length: int, reply: int) -> Answer: ...

    @abstractmethod
    def _reply_for(self, length: int, answer: object) -> int: ...

    def _check_answer(self, rules: Rules, answer: object) -> None:
        self._reply_for(rules.length, answer)


class DefenceItem(Item):
    """Alters its owner's secret. The new digits are private."""

    @abstractmethod
    def _public(self) -> Self:
        """Gives the move without its new digits."""

    @abstractmethod
    def _apply(self, rules: Rules, secret: str) -> tuple[str, Self, Answer]:
        """Gives the new secret, the move as it is recorded, and what is announced."""

    @abstractmethod
    def _could_become(self, weights: Weights, answer: Answer) -> Weights:
        """Gives every secret that one of these could have become, with its odds."""

    @classmethod
    @abstractmethod
    def _announcements(cls, length: int) -> Iterator[tuple[Self, Answer]]:
        """Yields all that the rival could be told."""

    @classmethod
    @abstractmethod
    def _draw(cls, rules: Rules, secret: str, stream: Stream) -> Iterator[Self]:
        """Yields a random legal use for each announcement that this secret allows."""
