"""Turns the colours of a log into symbols, and completes the palette that they come from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model.code_text import find_symbol, fold
from ..support.errors import NotationError
from ..support.wording import quote
from .vocabulary import COLOUR_OF, COLOURS, INITIALS, LANGUAGES, LETTERS, Colour

USUAL_COLOURS = 6


class Palette(NamedTuple):
    symbols: str
    names: tuple[str, ...] | None
    symbol_of: dict[str, str]
    """For each way that the log writes one."""
    unseen: tuple[str, ...] = ()
    """What was added to make up the number."""


def palette_of(units: Sequence[str], count: int | None) -> Palette:
    """With `count` colours; or with the usual number, or more if there are more."""
    seen = list(dict.fromkeys(units))
    if all(fold(unit) not in COLOUR_OF for unit in seen):
        return _letters(seen, count)
    colours = {unit: _colour_of(unit) for unit in seen}
    used = [colour for colour in COLOURS if colour in colours.values()]
    spare = [colour for colour in COLOURS if colour not in used][: _missing(len(used), count)]
    chosen = [colour for colour in COLOURS if colour in used + spare]
    written = {colours[unit]: unit for unit in reversed(seen) if fold(unit) in COLOUR_OF}
    spellings = {colour: _name_of(colour, written) for colour in chosen}
    if all(spelling in colour.emoji for colour, spelling in spellings.items()):
        symbols, names = "".join(spellings.values()), None
    else:
        symbols, names = _initials(chosen), tuple(spellings.values())
    symbol_of = {unit: symbols[chosen.index(colour)] for unit, colour in colours.items()}
    return Palette(symbols, names, symbol_of, tuple(spellings[colour] for colour in spare))


def palette_in(symbols: str, units: Sequence[str]) -> Palette:
    """For symbols that are given, as initials or as emoji."""
    colours = {unit: COLOUR_OF.get(fold(unit)) for unit in dict.fromkeys(units)}
    owners = _owners(symbols, [colour for colour in colours.values() if colour])
    symbol_of = {}
    for unit, colour in colours.items():
        colour = colour or (None if find_symbol(unit, symbols) else _colour_of(unit))
        owned = (symbol for symbol, owner in owners.items() if owner == colour)
        symbol = next(owned, None) if colour else find_symbol(unit, symbols)
        if symbol is None:
            raise NotationError(f"the colour {quote(unit)} has no initial among {symbols}")
        symbol_of[unit] = symbol
    written = {colour: unit for unit, colour in reversed(colours.items()) if colour}
    names = [_name_of(owners[each], written) if each in owners else each for each in symbols]
    is_named = written and names != [*symbols] and len({*map(fold, names)}) == len(names)
    return Palette(symbols, tuple(names) if is_named else None, symbol_of)


def colours_for(symbols: str) -> dict[str, Colour]:
    """By initial or emoji if every symbol is one; or else in the usual order, if at all."""
    owners = _owners(symbols, [])
    if len(owners) == len(symbols):
        return {symbol: owners[symbol] for symbol in symbols}
    is_plain = symbols.isascii() and len(symbols) <= len(COLOURS)
    return dict(zip(symbols, COLOURS, strict=False)) if is_plain else {}


def _owners(symbols: str, seen: list[Colour]) -> dict[str, Colour]:
    owners = {symbol: COLOUR_OF[symbol] for symbol in symbols if symbol in COLOUR_OF}
    for colour in sorted(COLOURS, key=lambda colour: colour not in seen):
        free = (find_symbol(initial, symbols) for initial in colour.initials)
        symbol = next((each for each in free if each and each not in owners), None)
        if symbol and colour not in owners.values():
            owners[symbol] = colour
    return owners


def _colour_of(unit: str) -> Colour:
    by_initial = (colour for colour in COLOURS if unit.upper() == colour.initials[0])
    if colour := COLOUR_OF.get(fold(unit)) or next(by_initial, None):
        return colour
    raise NotationError(f"{quote(unit)} is not a known colour; name the symbols with --symbols")


def _missing(seen: int, count: int | None) -> int:
    if count is not None and seen > count:
        raise NotationError(
            f"the log has {seen} colours, but the rules have {count}; name them with --symbols, "
            "or leave out --rules"
        )
    return max(0, (count or USUAL_COLOURS) - seen)


def _letters(seen: list[str], count: int | None) -> Palette:
    used = {unit.upper() for unit in seen}
    alphabet = next(each for each in (INITIALS, LETTERS, "".join(sorted(used))) if used <= {*each})
    if alphabet == LETTERS and count is None:
        count = max(USUAL_COLOURS, 1 + max(map(LETTERS.index, used)))
    spare = [letter for letter in alphabet if letter not in used][: _missing(len(used), count)]
    symbols = "".join(letter for letter in alphabet if letter in used or letter in spare)
    if all(map(str.islower, seen)):
        symbols, spare = symbols.lower(), [letter.lower() for letter in spare]
    symbol_of = {unit: find_symbol(unit, symbols) or unit for unit in seen}
    return Palette(symbols, None, symbol_of, tuple(spare))


def _name_of(colour: Colour, written: dict[Colour, str]) -> str:
    """As it was written, or in the shape or the language of most of those that were."""

    def spellings(each: Colour) -> list[str]:
        return [*each.names.split()[:LANGUAGES], *each.emoji]

    def uses(index: int) -> int:
        forms = {each: spellings(each)[index : index + 1] for each in written}
        return sum(fold(written[each]) in map(fold, forms[each]) for each in written)

    return written.get(colour) or spellings(colour)[max(range(len(spellings(colour))), key=uses)]


def _initials(colours: Iterable[Colour]) -> str:
    symbols = ""
    for colour in colours:
        symbols += next(each for each in colour.initials + "DFHJLQSXZ" if each not in symbols)
    return symbols
