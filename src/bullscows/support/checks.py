"""Checks on the arguments of public calls. Each returns the value, or raises an error naming it."""

import operator
from collections.abc import Collection
from typing import Any, TypeVar

from .errors import LimitError, RulesError
from .wording import quote

T = TypeVar("T")


def as_integer(value: Any) -> int | None:
    """Gives the value as an int if it is one, NumPy's included. A bool is not."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def check_integer(name: str, value: object, low: int, high: int) -> int:
    number = as_integer(value)
    if number is None or not low <= number <= high:
        raise RulesError(f"{name} must be an integer from {low} to {high}, not {quote(value)}")
    return number


def check_flag(name: str, value: object) -> bool:
    kind = type(value)
    is_numpy_bool = kind.__module__ == "numpy" and kind.__name__ in ("bool", "bool_")
    if not isinstance(value, bool) and not is_numpy_bool:
        raise RulesError(f"{name} must be True or False, not {quote(value)}")
    return bool(value)


def check_choice(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise RulesError(f"{name} must be one of {', '.join(choices)}; not {quote(value)}")
    return value


def check_type(name: str, value: object, kind: type[T]) -> T:
    """Its error does not quote the value, since that may be a secret."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value


def check_callback(name: str, value: object) -> None:
    if value is not None and not callable(value):
        raise TypeError(f"{name} must be callable, not {quote(value)}")


def check_reach(task: str, codes: int, limit: int) -> None:
    if codes > limit:
        raise LimitError(f"{task} for {codes:,} codes is out of reach (the limit is {limit:,})")
