"""The colours of Mastermind's pegs. A palette is filled up from the first of them."""

from typing import NamedTuple

from ..code_text import fold


class Colour(NamedTuple):
    initials: str
    """The letters that may stand for it, the likeliest first."""
    emoji: str
    """A circle, a square and a heart."""
    names: str
    """In English, Spanish, German, French and Japanese; then any other spellings."""


COLOURS = (
    Colour("R", "🔴🟥❤", "red rojo rot rouge 赤"),
    Colour("G", "🟢🟩💚", "green verde grün vert 緑 gruen"),
    Colour("BU", "🔵🟦💙", "blue azul blau bleu 青"),
    Colour("Y", "🟡🟨💛", "yellow amarillo gelb jaune 黄"),
    Colour("O", "🟠🟧🧡", "orange naranja orange orange 橙"),
    Colour("PVM", "🟣🟪💜", "purple morado lila violet 紫 violett violeta"),
    Colour("W", "⚪⬜🤍", "white blanco weiß blanc 白"),
    Colour("KB", "⚫⬛🖤", "black negro schwarz noir 黒"),
    Colour("NB", "🟤🟫🤎", "brown marrón braun marron 茶"),
    Colour("IPK", "", "pink rosa rosa rose ピンク"),
    Colour("C", "", "cyan cian cyan cyan 水色"),
    Colour("M", "", "magenta magenta magenta magenta マゼンタ"),
    Colour("AGE", "", "grey gris grau gris 灰 gray"),
    Colour("T", "", "teal turquesa türkis turquoise 青緑"),
)
LANGUAGES = 5

COLOUR_OF = {
    fold(spelling): colour
    for colour in COLOURS
    for spelling in [*colour.emoji, *colour.names.split()]
}
INITIALS = "RGBYOPWKVCMJN"
LETTERS = "ABCDEFGH"
"""What some games use in place of colours."""
