"""Reads a code, however it is spaced, bracketed or cased."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from .. import _core
from ..support.errors import NotationError
from ..support.forking import cached_property
from ..support.wording import count_of, quote

Code: TypeAlias = str | Sequence[str] | Sequence[int]
"""A code may be given as a string, or as a list or tuple of symbols or their names."""

RESERVED = ",;:=->→/|#+.[]()\"'、"
"""These separate the parts of a code or a row, and so cannot be symbols."""

# This is not NFKC, which would also turn superscripts and circled numbers into digits.
_PLAIN = {point: point - 0xFEE0 for point in range(0xFF01, 0xFF5F)} | str.maketrans(
    "“”„‘’−–—‐‑、\u3000\u00a0", '"""\'\'-----,  ', "\ufeff\u200b\ufe0e\ufe0f"
)
_LONGEST_CODE = 200


def plain(text: str, symbols: str = "") -> str:
    """Turns full-width forms, curly quotes and long dashes into ASCII, unless they are symbols."""
    if text.isascii():
        return text
    if symbols.isascii():
        return text.translate(_PLAIN)
    return text.translate(_PLAIN | {ord(symbol): symbol for symbol in symbols})


def fold(text: str) -> str:
    """Gives the text in lower case, with no accents on Latin letters and with full-width kana."""
    if text.isascii():
        return text.lower()
    text = re.sub("[\uff66-\uff9f]+", lambda kana: unicodedata.normalize("NFKC", kana[0]), text)
    bare = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text.casefold()))
    return unicodedata.normalize("NFC", bare)


def find_symbol(letter: str, symbols: str) -> str | None:
    for spelling in (letter, letter.upper(), letter.lower()):
        if len(spelling) == 1 and spelling in symbols:
            return spelling
    return None


@dataclass(frozen=True)
class CodeReader:
    """Reads the codes that are strings of some symbols, and says what is wrong with any other."""

    space: _core.CodeSpace
    length: int
    symbols: str
    repeats: bool
    names: Sequence[str]

    def read(self, text: object, *, as_guess: bool, is_private: bool = False) -> str:
        """Gives a legal code in bare symbols. An error shows no part of a private one."""
        if self.space.is_plain(text, as_guess):
            return str(text)
        shown = "the secret" if is_private else quote(text)
        if not isinstance(text, str | list | tuple):
            raise NotationError(
                f"a code is a string such as {self.space.secret_at(0)!r}, which keeps a leading "
                f"zero; {shown} is of type {type(text).__name__}"
            )
        try:
            code = self._bare_symbols(text, is_private=is_private)
            self._check_legal(code, as_guess=as_guess, is_private=is_private)
        except NotationError as fault:
            raise NotationError(f"{shown} {fault}", cause=fault.cause) from None
        return code

    @property
    def _noun(self) -> str:
        return "digit" if self.symbols.isdecimal() else "symbol"

    def _bare_symbols(self, text: str | Sequence[object], *, is_private: bool) -> str:
        size = len(text.strip() if isinstance(text, str) else text)
        if size > _LONGEST_CODE + self.length * max(map(len, self.names), default=0):
            raise NotationError(f"is far too long: a code has {self.length} places")
        parts = self._split(text) if isinstance(text, str) else text
        names = () if isinstance(parts, str) else self.names
        symbols = []
        for part in parts:
            symbol = self._symbol_for(part, may_be_name=bool(names))
            if symbol is None:
                stray = f"another {self._noun}" if is_private else quote(part)
                choices = ", ".join(names) or self.symbols
                fault = f"holds {stray}, but a code is {self.length} of {choices}"
                raise NotationError(fault, cause="symbols")
            symbols.append(symbol)
        return "".join(symbols)

    def _check_legal(self, code: str, *, as_guess: bool, is_private: bool) -> None:
        if self.space.is_plain(code, as_guess):
            return
        if len(code) != self.length:
            fault = f"has {count_of(len(code), self._noun)}, but a code has {self.length}"
            if self.space.is_plain("0" + code, as_guess):
                fault += "; write a leading zero out"
                fault += "" if is_private else f", as in {'0' + code!r}"
            raise NotationError(fault, cause="length")
        repeated = [symbol for symbol in code if code.count(symbol) > 1]
        if repeated and not self.repeats:
            which = f"a {self._noun}" if is_private else f"the {self._noun} {repeated[0]}"
            raise NotationError(f"repeats {which}; these rules allow no repeats", cause="repeats")
        fault = "starts with 0; these rules allow no leading zero"
        raise NotationError(fault, cause="leading_zero")

    def _split(self, text: str) -> str | list[str]:
        """Splits a code that is written in names or in spaced symbols. Any other stays whole."""
        bare = plain(text, self.symbols).strip()
        while len(bare) > 1 and bare[0] + bare[-1] in ("[]", "()", '""', "''"):
            bare = bare[1:-1].strip()
        parts = [_without_quotes(part) for part in self._part.findall(bare)]
        if self.names and (len(parts) > 1 or self.length == 1):
            return parts
        is_spaced = len(parts) > 1 and all(len(part) == 1 for part in parts)
        # A separator at either end may stand for a place that was left blank.
        return parts if is_spaced and bare[0] not in ",-" and bare[-1] not in ",-" else bare

    @cached_property
    def _part(self) -> re.Pattern[str]:
        names = (rf"{re.escape(name)}(?![^\s,\-])|" for name in longest_first(self.names))
        return re.compile(rf"{''.join(names)}[^\s,\-]+", re.IGNORECASE)

    @cached_property
    def _named(self) -> dict[str, str]:
        folded = (plain(name).casefold() for name in self.names)
        return dict(zip(folded, self.symbols, strict=False))

    def _symbol_for(self, part: object, *, may_be_name: bool) -> str | None:
        is_small_number = type(part) is int and 0 <= part < 1000
        if not (isinstance(part, str) or is_small_number):
            return None
        written = plain(str(part), self.symbols)
        named = self._named.get(written.casefold()) if may_be_name else None
        return named or find_symbol(written, self.symbols)


def _without_quotes(part: str) -> str:
    return part.strip("'\"") if len(part) > 2 else part


def longest_first(texts: Iterable[str]) -> list[str]:
    return sorted(texts, key=len, reverse=True)
