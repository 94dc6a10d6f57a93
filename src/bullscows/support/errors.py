"""The errors that the package raises on purpose, and the checks on arguments that raise them."""

import operator
from collections.abc import Collection
from typing import Any, TypeVar

T = TypeVar("T")

_LONGEST_QUOTE = 60


class BullsCowsError(Exception):
    """The base of them all."""

    def __init__(self, *args: object, cause: str | None = None, line: int | None = None) -> None:
        super().__init__(*args)
        self.cause = cause
        """A word that a program may test, such as the rule that a code broke."""
        self.line = line
        """Of a log, counted from 1."""

    def __str__(self) -> str:
        return f"line {self.line}: " * bool(self.line) + super().__str__()


class RulesError(BullsCowsError, ValueError):
    """Rules or options that make no sense, alone or together."""


class NotationError(BullsCowsError, ValueError):
    """A code, an answer or a log row that cannot be read, or that the rules do not allow."""


class IllegalMoveError(BullsCowsError, ValueError):
    """A move that may not be made now. The game is unchanged."""


class ContradictionError(BullsCowsError, ValueError):
    """No code fits the answers. For a log, the attributes say where the fault may lie."""

    conflict: tuple[int, ...] = ()
    """The line numbers of a minimal set of rows that cannot all be true."""
    corrections: tuple[tuple[int, str], ...] = ()
    """(line number, row): each one alone would mend the log."""
    other_rules: tuple[str, ...] = ()
    """Other readings under which the log would fit."""


class FormatError(BullsCowsError, ValueError):
    """A stored game, tree or checkpoint that is damaged, too large, too new or not for this."""


class LimitError(BullsCowsError, ValueError):
    """More than the engine can do, or can do within the limits that it was given."""


class NoStrategyError(LimitError):
    """It is proven that no strategy always wins within `max_guesses`."""


class OutOfTimeError(LimitError):
    """The search was stopped before it found any strategy within `max_guesses`."""


def quote(value: object) -> str:
    """A short repr, which also keeps control characters off the terminal."""
    if isinstance(value, str | bytes):
        value = value[: _LONGEST_QUOTE + 1]
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # a huge integer, or deep nesting
        return f"a very large {type(value).__name__}"
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def as_integer(value: Any) -> int | None:
    """The value as an int if it is one, NumPy's included; a bool is not."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def check_integer(name: str, value: object, low: int, high: int) -> int:
    number = as_integer(value)
    if number is None or not low <= number <= high:
        raise RulesError(f"{name} must be an integer from {low} to {high}, not {quote(value)}")
    return number


def check_reach(task: str, codes: int, limit: int) -> None:
    if codes > limit:
        raise LimitError(f"{task} for {codes:,} codes is out of reach (the limit is {limit:,})")


def check_flag(name: str, value: object) -> bool:
    is_numpys = type(value).__module__ == "numpy" and type(value).__name__ in ("bool", "bool_")
    if not isinstance(value, bool) and not is_numpys:
        raise RulesError(f"{name} must be True or False, not {quote(value)}")
    return bool(value)


def check_choice(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise RulesError(f"{name} must be one of {', '.join(choices)}; not {quote(value)}")
    return value


def check_type(name: str, value: object, kind: type[T]) -> T:
    """The value is not quoted, since it may be a secret."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value
