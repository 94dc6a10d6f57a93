"""The digits, halves and places that items speak of."""

import re

from ...support.errors import NotationError
from ..code_text import plain
from ..rules import DIGITS

LOW, HIGH = "L", "H"
HALVES = {LOW: "01234", HIGH: "56789"}
HALF_NAMES = {LOW: "low", HIGH: "high"}


def half_of(digit: str) -> str:
    return HIGH if digit in HALVES[HIGH] else LOW


def read_digit(digit: object) -> str:
    text = plain(digit).strip() if isinstance(digit, str) else ""
    if len(text) != 1 or text not in DIGITS:
        raise NotationError("a digit is a string from '0' to '9'")
    return text


def is_place(word: str) -> bool:
    """Whether it is a place as people count them, from 1."""
    return re.fullmatch("[1-9]|10", word) is not None


def check_position(position: int, length: int) -> None:
    if position >= length:
        raise NotationError(f"there is no place {position + 1} in a code of {length} digits")
