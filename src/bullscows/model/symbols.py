"""Which symbols, and which names for them, the rules accept."""

import re
import unicodedata

from ..support.errors import RulesError
from ..support.wording import quote
from .code_text import RESERVED, plain

MAX_SYMBOLS = 16
_LONGEST_SYMBOLS = 9 * MAX_SYMBOLS
_LONGEST_NAME = 40
_PART = re.compile(
    "[\u1100-\u11ff\ua960-\ua97c\ud7b0-\ud7fb\uff9e\uff9f"  # These are jamo and voicing signs.
    "\u200d\U000e0020-\U000e007f\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]"  # These are in emoji.
)


class StoredSymbols(str):
    """Marks the symbols of a save or a pickle. Version 0.1 took a part of a character for one."""


def is_part_of_another(character: str) -> bool:
    """Whether it is seen as one with the character before or after it."""
    return unicodedata.category(character)[0] == "M" or bool(_PART.match(character))


def is_unseen(character: str) -> bool:
    """Whether it is white space or a control. One that Python does not know may be a new emoji."""
    is_blank = character in "\u3164\uffa0\ufffe\uffff"
    return is_blank or unicodedata.category(character) in ("Cc", "Cf", "Co", "Cs", "Zl", "Zp", "Zs")


def read_symbols(symbols: object) -> str:
    wrong_size = f"symbols must be a string of 2 to {MAX_SYMBOLS} characters, not {{}}"
    if not isinstance(symbols, str):
        raise RulesError(wrong_size.format(quote(symbols)))
    is_stored = isinstance(symbols, StoredSymbols)
    if not is_stored:
        # A variation selector only asks for an emoji's look, so it is dropped.
        symbols = re.sub("(?<=.)[\ufe0e\ufe0f]", "", symbols[:_LONGEST_SYMBOLS])
    for symbol in symbols:
        _check_symbol(symbol, may_be_part=is_stored)
    if not 2 <= len(symbols) <= MAX_SYMBOLS:
        raise RulesError(wrong_size.format(quote(symbols)))
    for symbol in symbols:
        if symbols.count(symbol) > 1:
            raise RulesError(f"symbols {quote(symbols)} hold {quote(symbol)} more than once")
    needs_its_mark = is_stored and any(map(is_part_of_another, symbols))
    return symbols if needs_its_mark else str(symbols)


def _check_symbol(symbol: str, *, may_be_part: bool) -> None:
    if symbol.isascii() and symbol.isalnum():
        return
    if not may_be_part and is_part_of_another(symbol):
        raise RulesError(
            f"U+{ord(symbol):04X} is only a part of what is seen as one symbol, such as an accent, "
            "a skin tone or half a flag; a symbol must be one character, but its name in `names` "
            "may be any text"
        )
    if is_unseen(symbol) or symbol in RESERVED:
        raise RulesError(
            f"{quote(symbol)} cannot be a symbol: use printable characters other than "
            f"white space and {RESERVED}"
        )


def read_names(names: object, symbols: str, length: int) -> tuple[str, ...]:
    if not isinstance(names, list | tuple) or len(names) != len(symbols):
        raise RulesError(f"names must be a list of {len(symbols)} strings, not {quote(names)}")
    seen = set()
    for name, symbol in zip(names, symbols, strict=True):
        if not _is_name(name):
            raise RulesError(
                f"{quote(name)} cannot be a name: use 1 to {_LONGEST_NAME} characters, with no "
                "comma, quote or control character, and no space at either end"
            )
        if plain(name).casefold() in seen:
            raise RulesError(f"names hold {quote(name)} more than once")
        if length == 1 and name != symbol and name in [*symbols]:
            raise RulesError(f"the name {quote(name)} is also another symbol")
        seen.add(plain(name).casefold())
    return tuple(map(str, names))


def _is_name(name: object) -> bool:
    if not isinstance(name, str) or not 0 < len(name) <= _LONGEST_NAME or name != name.strip():
        return False
    for character in name:
        if is_unseen(character) and character != " " and not is_part_of_another(character):
            return False
    written = plain(name)
    return bool(written) and set(written).isdisjoint(",'\"")
