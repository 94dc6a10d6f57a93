"""Small pieces of English for messages."""

from collections.abc import Sequence

_LONGEST_QUOTE = 60


def quote(value: object) -> str:
    """Gives a short repr, which also keeps control characters off the terminal."""
    if isinstance(value, str | bytes):
        value = value[: _LONGEST_QUOTE + 1]
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # It is a huge integer, or is nested too deeply.
        return f"a very large {type(value).__name__}"
    if len(text) <= _LONGEST_QUOTE:
        return text
    return text[: _LONGEST_QUOTE - 3] + "..."


def count_of(count: int, noun: str) -> str:
    """Gives "1 guess" or "2 guesses"."""
    if count == 1:
        return f"1 {noun}"
    ending = "es" if noun.endswith("s") else "s"
    return f"{count} {noun}{ending}"


def joined_with_and(words: Sequence[str]) -> str:
    """Gives "a", "a and b" or "a, b and c"."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last
