"""From the text of a log to its numbered lines."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..model.code_text import plain
from ..model.vocabulary.words import BROKEN_CELL, words_in
from ..support.errors import LimitError, NotationError

MAX_LOG_ROWS = 10_000
_BREAK = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")
_COLOURING = re.compile(r"\x1b\[[0-9;]*m(?![^\w\s:,.>\x1b])")
"""Before a mark, a colour may be what tells a bull from a cow, so there it is left in."""
_ERROR_CELL = re.compile(r"#(?:[A-ZА-Я/0]{3,8}[!?]|N/A)|#{3,}(?=[,;\t])")
_COMMENT = re.compile(r"\s*#(?![0-9])")
_BETWEEN_ITEMS = re.compile(r"\s*,?\s*")
_FENCE_OR_COMMENT = re.compile(r"(?m)^(?:```.*|# .*)")
_STORED = re.compile(r"format\W{1,12}bullscows-(game|duel|view|tree|checkpoint)")
_SAVE_KEYS = '"secret', '"free_guesses"', '"history"'


class Line(NamedTuple):
    number: int
    text: str

    @property
    def is_comment(self) -> bool:
        return _COMMENT.match(self.text) is not None


def lines_of(text: str, symbols: str) -> list[Line]:
    """Counted from 1, without the blank ones."""
    text = plain(text.replace("\x1a", ""), symbols)
    written = [
        Line(number, line)
        for number, line in enumerate(
            _BREAK.split(_ERROR_CELL.sub(BROKEN_CELL, _COLOURING.sub("", text))), 1
        )
        if line.strip()
    ]
    _refuse_stored_file(written)
    lines = _json_rows(text) or written
    comments = sum(line.text.lstrip().startswith("#") for line in lines)
    if max(comments, len(lines) - comments) > MAX_LOG_ROWS:
        raise LimitError(f"the log has more than {MAX_LOG_ROWS:,} rows")
    return lines


def without_fences_and_comments(text: str) -> str:
    """Their lines are left empty, so that the others keep their numbers."""
    return _FENCE_OR_COMMENT.sub("", text)


def _refuse_stored_file(lines: list[Line]) -> None:
    """The history in a save would pass for JSON rows, and be read under the wrong rules."""
    lines = [line for line in lines if not line.is_comment]
    for line in lines:
        if stored := _STORED.search(line.text):
            raise NotationError(
                f"this is a stored {stored[1]}, not a log", cause="stored", line=line.number
            )
    if all(any(key in line.text for line in lines) for key in _SAVE_KEYS):
        raise NotationError("this is a damaged save, not a log", cause="stored")


def _json_rows(text: str) -> list[Line] | None:
    """A list of rows in JSON, or as Python prints one, with each row as a line of text."""
    text = without_fences_and_comments(text)
    opening = re.match(r"\s*(?:\{[^\[\]]{0,200})?\[(?=\s*[\[({\"'])", text)
    if not opening or not re.search(r"\]\s*(?:,[^\[\]]*)?\}?\s*$", text[-500:]):
        return None
    if '"' not in text:
        text = text.translate(str.maketrans("()'", '[]"'))
    decoder = json.JSONDecoder(parse_float=lambda number: number.removesuffix(".0"))
    lines, start, number, counted = [], opening.end(), 1, 0
    try:
        while text[start := _after_comma(text, start)] != "]":
            number, counted = number + text.count("\n", counted, start), start
            row, start = decoder.raw_decode(text, start)
            lines.append(Line(number, " ".join(_parts_of(row))))
    except (ValueError, IndexError, RecursionError):
        return None
    if re.search(r"[\[\]]", text[start + 1 :]) or not any(" " in line.text for line in lines):
        return None
    is_one_a_line = len({line.number for line in lines}) == len(lines)
    return lines if is_one_a_line else [Line(n, line.text) for n, line in enumerate(lines, 1)]


def _after_comma(text: str, start: int) -> int:
    between = _BETWEEN_ITEMS.match(text, start)
    return between.end() if between else start


def _parts_of(row: object) -> Iterator[str]:
    if isinstance(row, dict):
        kinds = {key: words_in(re.sub("(?<=[a-z])(?=[A-Z])|_", " ", key)).kinds for key in row}
        labels = [
            key for key in row if re.search("[BCRrWP]", kinds[key]) or key in ("a", "b", "A", "B")
        ]
        guesses = [
            key for key in row if re.fullmatch("[GT]+", kinds[key]) and len(str(row[key])) > 2
        ]
        for key in guesses + [key for key in row if kinds[key] == "A"]:
            yield from _parts_of(row[key])
        yield from (
            f"{key.replace('_', ' ')}: {row[key]}" for key in labels if type(row[key]) is not bool
        )
    elif isinstance(row, list) and any(isinstance(part, list | dict) for part in row):
        for part in row:
            yield from _parts_of(part)
    else:
        yield " ".join(str(row).split())
