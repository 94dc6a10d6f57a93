"""Checks on arguments, with messages that quote the input safely."""

import operator
from collections.abc import Collection
from typing import Any, TypeVar

from .errors import RulesError

T = TypeVar("T")

_LONGEST_QUOTE = 60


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


def check_integer(name: str, value: object, lowest: int, highest: int) -> int:
    number = as_integer(value)
    if number is None or not lowest <= number <= highest:
        raise RulesError(
            f"{name} must be an integer from {lowest} to {highest}, not {quote(value)}"
        )
    return number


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
