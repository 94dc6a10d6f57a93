"""The ways to write an answer with one mark for each peg."""

from typing import NamedTuple


class Scheme(NamedTuple):
    bulls: str
    cows: str
    misses: str
    needs: str = ""
    """It applies only where one of these marks is seen."""
    is_usual: bool = True
    """If not, some games use its marks the other way round."""

    @property
    def marks(self) -> frozenset[str]:
        return frozenset(self.bulls + self.cows + self.misses)


_TICKS, _CROSSES, _DOTS = "✓✔✅☑√", "✗✘❌×✕✖", "._·・"

SCHEMES = (
    Scheme("●⚫⬤•■◼★🔴br" + _TICKS, "○⚪◯◦□◻☆wo", "-x" + _DOTS + _CROSSES),
    Scheme("+", "o○", "-x" + _DOTS, needs="+"),
    Scheme("+", "-", "x" + _DOTS),
    Scheme(_TICKS, _CROSSES, _DOTS + "-"),
    Scheme(_TICKS, "?~⚠❓", _CROSSES + _DOTS + "-x", needs=_TICKS + "⚠❓"),
    Scheme("◎○o", "△", _CROSSES + "x", needs="△"),
    Scheme("🐂b", "🐄🐮c", _DOTS + "-x"),
    Scheme("f", "p", "b" + _DOTS + "-", needs="fp"),
    Scheme("🟢🟩", "🟡🟨🟠🟧", "⬛⬜⚫⚪🔴🟥", needs="🟢🟩🟡🟨🟠🟧"),
    Scheme("g", "y", "bx-" + _DOTS, needs="gy"),
    Scheme("x", "o", "-" + _DOTS, is_usual=False),
    Scheme("*", "+o", "-" + _DOTS, needs="*", is_usual=False),
    Scheme("*", "-", _DOTS, needs="*", is_usual=False),
)
