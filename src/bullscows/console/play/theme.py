"""What a game is called, and how it shows and reads its codes and answers."""

import re
from functools import cached_property

from rich.text import Text

from ...logs.answer_style import read_written_answer
from ...logs.palette import colours_for
from ...logs.vocabulary import Colour
from ...model.answers import Feedback
from ...model.code_text import fold
from ...model.rules import Rules
from ...support.wording import count_of
from ..output import printable
from ..save_file import Save


class Theme:
    preset = "bulls-and-cows"
    title = "Bulls and Cows"
    nouns = "bull", "cow"
    short_answer = "{}B {}C"

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @property
    def symbol_noun(self) -> str:
        return "digit" if self.rules.symbols.isdecimal() else "symbol"

    def code(self, code: str) -> Text:
        if not self.rules.names:
            return Text(printable(code))
        names = [self.rules.names[self.rules.symbols.index(symbol)] for symbol in code]
        return Text(printable(" ".join(names)))

    def answer(self, answer: Feedback, *, is_short: bool = False) -> str:
        if is_short:
            return self.short_answer.format(*answer)
        return ", ".join(map(count_of, answer, self.nouns))

    def legend(self) -> Text:
        return Text()

    def read_code(self, text: str) -> str:
        """Gives it in the rules' symbols, if it was typed in some other way."""
        return text

    def read_answer(self, text: str) -> Feedback:
        """Here it is known what a lone B means, and that two digits are not a code."""
        if lone := re.fullmatch("([0-9]+) ?b", text, re.IGNORECASE):
            noun = next(noun for noun in self.nouns if noun.startswith("b"))
            text = f"{lone[1]} {noun}"
        if re.fullmatch("[0-9]{2}", text):
            text = " ".join(text)
        return read_written_answer(self.rules, text)


class HitAndBlow(Theme):
    preset = "hit-and-blow"
    title = "Hit and Blow"
    nouns = "hit", "blow"
    short_answer = "{}H {}B"


class Mastermind(Theme):
    """A peg is its symbol on its colour, so it reads as well without the colour."""

    preset = "mastermind"
    title = "Mastermind"
    nouns = "black peg", "white peg"
    short_answer = "{}B {}W"
    symbol_noun = "colour"

    def code(self, code: str) -> Text:
        text = super().code(code)
        if code.isascii():
            for symbol, colour in self._colours.items():
                text.highlight_words([symbol], colour.style)
        return text

    def answer(self, answer: Feedback, *, is_short: bool = False) -> str:
        return (self.short_answer if is_short else "{} black, {} white").format(*answer)

    def legend(self) -> Text:
        pegs = [self.code(each) + f"={_name(colour)}" for each, colour in self._colours.items()]
        return Text(" ").join([Text("Pegs:"), *pegs] if pegs else [])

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
        """A peg may be typed as its colour's name or emoji, or as an initial that only it has."""
        initials = [_name(colour)[0] for colour in self._colours.values()]
        symbol_of = {}
        for (symbol, colour), initial in zip(self._colours.items(), initials, strict=True):
            spellings = [*colour.names.split(), *colour.emoji]
            if initials.count(initial) == 1 and self.rules.symbols.isdecimal():
                spellings.append(initial)
            symbol_of.update({fold(spelling): symbol for spelling in spellings})
        return symbol_of


_THEMES = {theme.preset: theme for theme in (Theme, HitAndBlow, Mastermind)}


def theme_of(save: Save) -> Theme:
    return _THEMES[save.preset or Theme.preset](save.game.rules)


def _name(colour: Colour) -> str:
    return colour.names.split()[0]
