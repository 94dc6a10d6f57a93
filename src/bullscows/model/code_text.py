"""Reads a code, however it is spaced, bracketed or cased."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from .. import _core
from ..support.errors import NotationError, quote
from ..support.forking import cached_property

Code: TypeAlias = str | Sequence[str] | Sequence[int]
"""A string, or a list or tuple of symbols or their names."""

RESERVED = ",;:=->→/|#+.[]()\"'、"
"""What separates the parts of a code or a row, and so cannot be a symbol."""

# Not NFKC, which would also turn superscripts and circled numbers into digits.
_PLAIN = {point: point - 0xFEE0 for point in range(0xFF01, 0xFF5F)} | str.maketrans(
    "“”„‘’−–—‐‑、\u3000\u00a0", '"""\'\'-----,  ', "\ufeff\u200b\ufe0e\ufe0f"
)
_LONGEST_CODE = 200


def plain(text: str, symbols: str = "") -> str:
    """Full-width forms, curly quotes and long dashes as ASCII, unless they are symbols."""
    if text.isascii():
        return text
    if symbols.isascii():
        return text.translate(_PLAIN)
    return text.translate(_PLAIN | {ord(symbol): symbol for symbol in symbols})


def fold(text: str) -> str:
    """Lower case, without the accents of Latin letters, and with kana at full width."""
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
    space: _core.CodeSpace
    length: int
    symbols: str
    repeats: bool
    names: Sequence[str]

    def read(self, text: object, *, as_guess: bool, is_private: bool = False) -> str:
        """The code in bare symbols, if it is legal. An error shows no part of a private one."""
        if self.space.is_plain(text, as_guess):
            return str(text)
        shown = "the secret" if is_private else quote(text)
        noun = "digit" if self.symbols.isdecimal() else "symbol"

        def refusal(cause: str | None, fault: str) -> NotationError:
            return NotationError(f"{shown} {fault}", cause=cause)

        if not isinstance(text, str | list | tuple):
            raise NotationError(
                f"a code is a string such as {self.space.secret_at(0)!r}, which keeps a leading "
                f"zero; {shown} is of type {type(text).__name__}"
            )
        size = len(text.strip() if isinstance(text, str) else text)
        if size > _LONGEST_CODE + self.length * max(map(len, self.names), default=0):
            raise refusal(None, f"is far too long: a code has {self.length} places")
        parts = self._split(text) if isinstance(text, str) else text
        names = () if isinstance(parts, str) else self.names
        symbols = [self._symbol_for(part, may_be_name=bool(names)) for part in parts]
        if "" in symbols:
            stray = f"another {noun}" if is_private else quote(parts[symbols.index("")])
            choices = ", ".join(names) or self.symbols
            raise refusal("symbols", f"holds {stray}, but a code is {self.length} of {choices}")
        code = "".join(symbols)
        if len(code) != self.length:
            lost_zero = len(code) == self.length - 1 and self.space.is_plain("0" + code, as_guess)
            example = "" if is_private else f", as in {'0' + code!r}"
            count = f"has {len(code)} {noun}{'s' * (len(code) != 1)}, but a code has {self.length}"
            raise refusal("length", count + f"; write a leading zero out{example}" * lost_zero)
        if self.space.is_plain(code, as_guess):
            return code
        if not self.repeats and (twice := [each for each in code if code.count(each) > 1]):
            which = f"a {noun}" if is_private else f"the {noun} {twice[0]}"
            raise refusal("repeats", f"repeats {which}; these rules allow no repeats")
        raise refusal("leading_zero", "starts with 0; these rules allow no leading zero")

    def _split(self, text: str) -> str | list[str]:
        """Into names or spaced symbols, if it has them."""
        bare = plain(text, self.symbols).strip()
        while bare[:1] + bare[-1:] in ("[]", "()", '""', "''") and len(bare) > 1:
            bare = bare[1:-1].strip()
        groups = [g.strip("'\"") if len(g) > 2 else g for g in self._part.findall(bare)]
        is_named = self.names and (len(groups) > 1 or self.length == 1)
        is_spaced = len(groups) > 1 and all(len(group) == 1 for group in groups)
        return groups if is_named or (is_spaced and not {bare[0], bare[-1]} & {*",-"}) else bare

    @cached_property
    def _part(self) -> re.Pattern[str]:
        names = (rf"{re.escape(name)}(?![^\s,\-])|" for name in longest_first(self.names))
        return re.compile(rf"{''.join(names)}[^\s,\-]+", re.IGNORECASE)

    @cached_property
    def _named(self) -> dict[str, str]:
        folded = (plain(name).casefold() for name in self.names)
        return dict(zip(folded, self.symbols, strict=False))

    def _symbol_for(self, part: object, *, may_be_name: bool) -> str:
        """Empty if there is none."""
        if not (isinstance(part, str) or (type(part) is int and 0 <= part < 1000)):
            return ""
        written = plain(str(part), self.symbols)
        named = self._named.get(written.casefold()) if may_be_name else None
        return named or find_symbol(written, self.symbols) or ""


def longest_first(texts: Iterable[str]) -> list[str]:
    return sorted(texts, key=len, reverse=True)
