"""Relabellings of a duel that change nothing for the items that are still in play."""

from ... import _core
from ...support.streams import Stream
from ..back_end import Relabelling
from ..rules import DIGITS, Rules, bars_zero
from . import Attack, Defence
from .change import Change
from .digits import HALVES
from .shot import Shot


class ItemRelabelling:
    def __init__(self, rules: Rules, item_names: frozenset[str], stream: Stream) -> None:
        self._old_places = stream.order(rules.length, pinned=0 if bars_zero(rules) else None)
        new_digits = _draw_new_digits(rules, item_names, stream)
        self._old_digits = {new: old for old, new in new_digits.items()}
        symbols = [rules.symbols.index(new_digits[digit]) for digit in rules.symbols]
        self.of_codes: Relabelling = _core.Relabelling(rules._space, self._old_places, symbols)

    def restore(self, item: Attack | Defence) -> Attack | Defence:
        """Turns a public move of the relabelled duel into that of the real one."""
        if isinstance(item, Shot):
            return Shot(self._old_digits[item.digit])
        if isinstance(item, Change):
            return Change(self._old_places[item.position], None)
        return item


def _draw_new_digits(rules: Rules, item_names: frozenset[str], stream: Stream) -> dict[str, str]:
    new_digits: dict[str, str] = {}
    for digits in _interchangeable_digits(rules, item_names):
        pinned = digits.index("0") if bars_zero(rules) and "0" in digits else None
        order = stream.order(len(digits), pinned)
        new_digits.update(zip(digits, (digits[index] for index in order), strict=True))
    # Turning each digit d into 9 - d keeps every distance, and swaps the two halves.
    if not bars_zero(rules) and stream.below(2):
        return {old: str(9 - int(new)) for old, new in new_digits.items()}
    return new_digits


def _interchangeable_digits(rules: Rules, item_names: frozenset[str]) -> list[str]:
    """A Slash depends on the digits' distances, and High/Low and Change on their halves."""
    if "slash" in item_names:
        return list(DIGITS)
    if item_names & {"high-low", "change"}:
        return list(HALVES.values())
    return [rules.symbols]
