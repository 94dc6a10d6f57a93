"""What a game is called, and how it shows and reads its codes and answers."""

import re
from functools import cached_property

from ...logs.palette import colours_for
from ...model.answer_style import read_answer
from ...model.feedback import Feedback
from ...model.rules import Rules
from ...model.vocabulary.colours import Colour
from ...model.vocabulary.words import fold
from ..styles import has_colour, styled
from ..terminal import count_of


class Theme:
    preset = "bulls-and-cows"
    title = "Bulls and Cows"
    nouns = "bull", "cow"
    short_answer = "{}B {}C"

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def code(self, code: str, *, is_short: bool = True) -> str:
        names = self.rules.names
        return " ".join(names[self.rules.symbols.index(each)] for each in code) if names else code

    def symbols(self, symbols: str) -> str:
        return symbols

    def answer(self, answer: Feedback, *, is_short: bool = False) -> str:
        if is_short:
            return self.short_answer.format(*answer)
        return ", ".join(map(count_of, answer, self.nouns))

    def legend(self) -> str:
        return ""

    def read_code(self, text: str) -> str:
        """In the rules' symbols, if it was typed in some other way."""
        return text

    def read_answer(self, text: str) -> Feedback:
        """Here it is known what a lone B means, and that two digits are not a code."""
        if lone := re.fullmatch("([0-9]+) ?b", text, re.IGNORECASE):
            noun = next(noun for noun in self.nouns if noun.startswith("b"))
            text = f"{lone[1]} {noun}"
        return read_answer(self.rules, " ".join(text) if re.fullmatch("[0-9]{2}", text) else text)


class HitAndBlow(Theme):
    preset = "hit-and-blow"
    title = "Hits and Blows"
    nouns = "hit", "blow"
    short_answer = "{}H {}B"


class Mastermind(Theme):
    """A peg is its symbol on its colour, so it reads as well without the colour."""

    preset = "mastermind"
    title = "Mastermind"
    nouns = "black peg", "white peg"
    short_answer = "{}B {}W"

    def code(self, code: str, *, is_short: bool = True) -> str:
        if self.rules.names or not has_colour():
            return super().code(code)
        return "".join(self._peg(symbol, "{}" if is_short else " {} ") for symbol in code)

    def symbols(self, symbols: str) -> str:
        return "".join(self._peg(symbol, "{}") for symbol in symbols)

    def answer(self, answer: Feedback, *, is_short: bool = False) -> str:
        return (self.short_answer if is_short else "{} black, {} white").format(*answer)

    def legend(self) -> str:
        pegs = [
            f"{self.symbols(symbol)}={_name(colour)}" for symbol, colour in self._colours.items()
        ]
        return f"Pegs: {' '.join(pegs)}" if pegs else ""

    def read_code(self, text: str) -> str:
        words = re.findall(r"[^\s,\-\ufe0f]+", fold(text))
        for parts in words, "".join(words):
            if parts and all(part in self._symbol_of for part in parts):
                return "".join(self._symbol_of[part] for part in parts)
        return text

    @cached_property
    def _colours(self) -> dict[str, Colour]:
        return {} if self.rules.names else colours_for(self.rules.symbols)

    @cached_property
    def _symbol_of(self) -> dict[str, str]:
        """Names and emoji; and where the symbols are digits, each initial that only one has."""
        initials = [_name(colour)[0] for colour in self._colours.values()]
        usable = [each for each in initials if initials.count(each) == 1]
        return {
            fold(spelling): symbol
            for (symbol, colour), initial in zip(self._colours.items(), initials, strict=True)
            for spelling in (*colour.names.split(), *colour.emoji, initial)
            if spelling != initial or (initial in usable and self.rules.symbols.isdecimal())
        }

    def _peg(self, symbol: str, form: str) -> str:
        if symbol not in self._colours or not symbol.isascii():
            return symbol
        return styled(
            form.format(symbol), "48;5;{};38;5;{}".format(*_SHADES[_name(self._colours[symbol])])
        )


_DARK, _LIGHT = 16, 231
_SHADES = {
    "red": (160, _LIGHT),
    "green": (28, _LIGHT),
    "blue": (27, _LIGHT),
    "yellow": (226, _DARK),
    "orange": (208, _DARK),
    "purple": (93, _LIGHT),
    "white": (_LIGHT, _DARK),
    "black": (_DARK, _LIGHT),
    "brown": (94, _LIGHT),
    "pink": (218, _DARK),
    "cyan": (51, _DARK),
    "magenta": (201, _DARK),
    "grey": (247, _DARK),
    "teal": (30, _LIGHT),
}
"""A peg and the symbol on it, among a terminal's 256 colours."""

THEMES = {theme.preset: theme for theme in (Theme, HitAndBlow, Mastermind)}


def _name(colour: Colour) -> str:
    return colour.names.split()[0]
