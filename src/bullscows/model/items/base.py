"""What an item must say about itself. Only model/ calls the members with an underscore."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Self

from ... import _core
from ...support.errors import NotationError
from ...support.streams import Stream
from ..answers import Answer
from ..rules import Rules


class Item(ABC):
    """A frozen dataclass, whose name and fields are also its stored form."""

    name: ClassVar[str]
    _spellings: ClassVar[str]
    """A regular expression for its name, here and in Numer0n."""
    _usage: ClassVar[tuple[str, str]]
    """What to type, and what that does."""
    _row_form: ClassVar[str]
    """How a log gives it, for error messages."""
    _is_standard: ClassVar[bool] = True

    @classmethod
    def _from_command(cls, words: list[str]) -> Self:
        """From what a player typed after its name."""
        if words:
            raise NotationError(f"nothing comes after {cls.name!r}")
        return cls()

    @classmethod
    @abstractmethod
    def _from_row(cls, words: list[str]) -> tuple[Self, Answer] | None:
        """With its answer, from what a log has after its name; None if that does not fit."""

    @abstractmethod
    def _check_answer(self, rules: Rules, answer: object) -> None:
        """Raises a NotationError if it cannot be answered so."""

    def _command(self) -> str:
        return self.name

    def _row(self, answer: Answer) -> str:
        """Its public part, in a form that reads back."""
        return f"{self._command()} {answer}"

    def _on_board(self, answer: Answer) -> str:
        return self._row(answer)


class AttackItem(Item):
    """Asks something of the rival's secret. The core replies with a number below 1024: the
    reply to the secret's set of digits, plus the reply to each digit in its place."""

    @classmethod
    def _variants(cls) -> list[Self]:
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
    """Alters its owner's secret. A part of it is private."""

    @abstractmethod
    def _public(self) -> Self: ...

    @abstractmethod
    def _apply(self, rules: Rules, secret: str) -> tuple[str, Self, Answer]:
        """The new secret, the move as it is recorded, and what is announced."""

    @abstractmethod
    def _could_become(self, weights: _core.Weights, answer: Answer) -> _core.Weights:
        """Every secret that one of these could have become, with its odds."""

    @classmethod
    @abstractmethod
    def _announcements(cls, length: int) -> Iterator[tuple[Self, Answer]]:
        """All that the rival could be told."""

    @classmethod
    @abstractmethod
    def _draw(cls, rules: Rules, secret: str, stream: Stream) -> Iterator[Self]:
        """A random legal use for each announcement that this secret allows."""
