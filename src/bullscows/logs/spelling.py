"""Finds what could be a code in a line, in the rules' own symbols or in colours."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from string import ascii_letters
from typing import NamedTuple

from ..model.code_text import find_symbol, fold, longest_first, plain
from ..model.rules import MAX_LENGTH, Rules
from .answer_text import parse_answer
from .tokens import UNSPACED, kinds_of, tokens_in
from .vocabulary import COLOUR_OF, INITIALS, LETTERS

_MOST_FIELDS = 60
_GAPS = {"", " ", ",", "-", " - ", ";", "|", "/", "\t", "・"}
_IN_A_CODE = "unit", "slip", "blank"
_COUNTER = re.compile(r"[^0-9]{0,20}[0-9]{1,3}/[0-9]{1,3}(?![/0-9])")
"""As in "Turn 1/9", whose 9 is no part of a spaced code."""
_BLANKS = {"_", "?", "*"}


class Span(NamedTuple):
    code: Sequence[str]
    """A string of symbols, or a tuple of symbols and names. Slips are left in."""
    start: int
    end: int
    cut_off: int = 0
    """How many symbols follow that could belong to it, or else begin its answer."""


class Spelling:
    """A run is a code written as one word, and a unit is one place of a spaced code."""

    def __init__(self, rules: Rules) -> None:
        self.symbols = rules.symbols
        self._has_digits = any(map(str.isdecimal, self.symbols))
        self._names = {fold(plain(name)) for name in rules.names or ()}
        self._set_fields(self.symbols, rules.names or ())
        self._kinds: dict[str, str] = {}

    def _set_fields(self, symbols: str, names: Sequence[str]) -> None:
        letter = rf"[^\W_{UNSPACED}]|\ufffd" + (f"|[{re.escape(symbols)}]" if symbols else "")
        whole = "".join(
            f"{re.escape(plain(name))}(?!(?<=[a-z0-9])[a-z0-9])|"
            for name in longest_first(names)
            if not name.isalnum() or not name.isascii()
        )
        word = rf"(?:{letter}|(?<=\w)[_?*](?=\w))+"
        field = rf"{whole}{word}|[^\s,;:=|/'\"・\[\](){{}}>-]"
        self._prose = ""
        if symbols.isdecimal() and not names:  # then a word without a digit is of no interest
            self._prose = ascii_letters + " .,!()"
            field = rf"(?:\b|(?<=[_{UNSPACED}]))(?=[^\s\d]{{0,3}}\d){word}|[_?*]"
            field = rf"(?![a-z ]{{4}})(?:{field})"  # the same, but quicker to fail in prose
        self._field = re.compile(field, re.IGNORECASE)

    def _is_unit(self, field: str) -> bool:
        return fold(field) in self._names or find_symbol(field, self.symbols) is not None

    def _is_run(self, field: str) -> bool:
        if field.isdecimal() and self.symbols.isdecimal():
            return True
        strays = sum(find_symbol(letter, self.symbols) is None for letter in field)
        if field.isalpha():
            return strays <= (len(field) > 3) and (not strays or _is_strange(field))
        return not strays or (2 * strays <= len(field) > 2 and not parse_answer(field))

    def _kind_of(self, field: str) -> str:
        if len(field) > 2 * MAX_LENGTH:
            return ""
        if self._is_unit(field):
            return "unit"
        if field.isalpha() and kinds_of(tokens_in(field)) == ["blank"]:
            return "blank"
        if len(field) == 1:
            return "slip" if field in _BLANKS or (field.isdecimal() and self._has_digits) else ""
        return "run" if self._is_run(field) else ""

    def spans(self, line: str) -> Iterator[Span]:
        """From the left, and the shorter first."""
        units: list[re.Match[str]] = []
        gap = None
        # Most of a long line is prose after the last digit, and is slow to go through.
        end = len(line.rstrip(self._prose)) + 2 * MAX_LENGTH + 1
        start = counter.end() if (counter := _COUNTER.match(line)) else 0
        for field in islice(self._field.finditer(line, start, end), _MOST_FIELDS):
            if (kind := self._kinds.get(field[0])) is None:
                kind = self._kinds[field[0]] = self._kind_of(field[0])
            between = _gap(line[units[-1].end() : field.start()]) if units else None
            if kind in _IN_A_CODE and between in _GAPS and (len(units) == 1 or between == gap):
                units.append(field)
                gap = between
                continue
            if len(units) == 1 and self._kinds[units[0][0]] == "unit":
                yield Span((units[0][0],), *units[0].span())
            elif units:
                yield from self._spans_of(units)
            # The last of two may have been a turn number, or may begin the code.
            is_chained = len(units) == 2 and kind == "unit" and between in _GAPS
            units = [*units[-1:], field] if is_chained else [field] * (kind in _IN_A_CODE)
            gap = between
            if kind == "run":
                yield Span(field[0], *field.span())
        yield from self._spans_of(units)

    def _spans_of(self, units: list[re.Match[str]]) -> Iterator[Span]:
        while units and units[0][0] in "?*" and not self._is_unit(units[0][0]):
            units = units[1:]
        while units and units[-1][0] in "?*" and not self._is_unit(units[-1][0]):
            units = units[:-1]
        texts = tuple([unit[0] for unit in units])
        kinds = [self._kinds[text] for text in texts]
        if "blank" in kinds:
            texts = tuple("_" if self._kinds[text] == "blank" else text for text in texts)
        slips = len(kinds[:3]) - kinds[:3].count("unit")
        if not 0 < len(texts) <= 2 * MAX_LENGTH + 2 or 2 * slips > len(texts[:3]):
            return
        most_cut = 2 if texts[-1].isdecimal() else len(texts) // 2
        for first in (0, 1) if len(texts) > 1 and texts[0] in [*"123456789"] else (0,):
            for count in range(max(first + 1, len(texts) - most_cut), len(texts) + 1):
                start, end = units[first].start(), units[count - 1].end()
                yield Span(texts[first:count], start, end, len(texts) - count)


class ColourSpelling(Spelling):
    """Names, emoji, or the letters that stand for them."""

    def __init__(self) -> None:
        self._has_digits = False
        self._set_fields("", [name for name in COLOUR_OF if re.match(f"[{UNSPACED}]", name)])
        self._kinds = {}

    def _is_unit(self, field: str) -> bool:
        return fold(field) in COLOUR_OF or (len(field) == 1 and field.upper() in INITIALS + LETTERS)

    def _is_run(self, field: str) -> bool:
        letters = set(field.upper())
        is_code = letters <= set(INITIALS) or letters <= set(LETTERS)
        return is_code and len(field) > 2 and not field.istitle() and _is_strange(field)


def _is_strange(word: str) -> bool:
    return kinds_of(tokens_in(word)) == ["unknown"]


@lru_cache(maxsize=64)
def _gap(text: str) -> str:
    return text if text == " - " else text.strip(" '\"") or " " * bool(text)
