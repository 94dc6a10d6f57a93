"""The words, colours and marks that people write games with. They are data, in the TOML files."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from ...model.code_text import fold


class Colour(NamedTuple):
    initials: str
    """The letters that may stand for it, the likeliest first."""
    emoji: str
    """A circle, a square and a heart."""
    names: str
    """In English, Spanish, German, French and Japanese; then any other spellings."""
    style: str
    """Of its peg on a terminal."""


class Scheme(NamedTuple):
    bulls: str
    cows: str
    misses: str
    needs: str
    """If there are any, it applies only where one of these marks is seen."""
    is_usual: bool
    """If not, some games use its marks the other way round."""


def _meanings(table: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


_WORDS, _PEGS = (
    tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
    for name in ("words", "pegs")
)
NUMBERS = {
    word: number
    for language in _WORDS["languages"].values()
    for number, words in enumerate(language.pop("numbers", "").split())
    for word in words.split("/")
}
MEANINGS = dict.fromkeys(NUMBERS, "count")
for _language in reversed(_WORDS["languages"].values()):
    MEANINGS |= _meanings(_language)
MEANING_OF_LETTER, MEANING_OF_B = _meanings(_WORDS["letters"]), _meanings(_WORDS["meaning_of_b"])

SCHEMES = [Scheme(*each) for each in _PEGS["schemes"]]
COLOURS = [Colour(*each) for each in _PEGS["colours"]]
COLOUR_OF = {fold(name): each for each in COLOURS for name in [*each.emoji, *each.names.split()]}
LANGUAGES = 5
INITIALS = "RGBYOPWKVCMJN"
LETTERS = "ABCDEFGH"
"""What some games use in place of colours."""
