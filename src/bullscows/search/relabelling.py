"""Playing under other names for the places and symbols, so that no secret is always hard.

Every search breaks its ties by the order of the codes. Under a relabelling that is drawn from the
seed, that order is the seed's.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from .. import _core
from ..model.candidates import Candidates
from ..model.items import Attack, Defence
from ..model.items.change import Change
from ..model.items.digits import HALVES
from ..model.items.shot import Shot
from ..model.odds import Odds
from ..model.rules import DIGITS, Rules, fields_of, stored_rules
from ..support.streams import Stream
from .books import SMALLEST_POSITION
from .duel_search import Analysis, DuelPosition

Picked = TypeVar("Picked", str, str | None)


def under_relabelling(left: Candidates, seed: int, pick: Callable[[Candidates], Picked]) -> Picked:
    """Plays `pick` under a seeded relabelling, its order of ties included."""
    rules, stream = left.rules, Stream(seed, "relabelling")
    places = _draw_places(rules, stream)
    symbols = stream.order(len(rules.symbols), pinned=rules._barred)
    relabelling = _core.Relabelling(rules._space, places, symbols)
    seen = left if left._is_everything else left._with(relabelling.of_set(left._codes))
    guess = pick(seen)
    return guess and relabelling.inverse().of_code(guess)


def with_seeded_ties(left: Candidates, seed: int, pick: Callable[[Candidates], Picked]) -> Picked:
    """As `under_relabelling`, and a zero that may not lead gets a seeded rank too.

    No relabelling can move that zero, so it would win every tie. The books need it where it is,
    so it moves only in the small sets, which is where such ties decide who wins.
    """
    rules = left.rules
    if rules._barred >= 0 and len(left) < SMALLEST_POSITION:
        steps = Stream(seed, "rank of zero").below(len(rules.symbols))
        left = Candidates(_with_symbols_rotated(rules, steps), list(left))
    return under_relabelling(left, seed, pick)


@lru_cache(maxsize=64)
def _with_symbols_rotated(rules: Rules, steps: int) -> Rules:
    symbols = rules.symbols[steps:] + rules.symbols[:steps]
    return stored_rules(**fields_of(rules) | {"symbols": symbols, "names": None})


class RelabelledDuel:
    """A duel under a relabelling that changes nothing for any item that is still in play."""

    def __init__(self, position: DuelPosition, stream: Stream) -> None:
        rules = position.rules
        self._source_of_place = _draw_places(rules, stream)
        new_names = _draw_new_names(rules, position.items_in_play, stream)
        self._old_names = {new: old for old, new in new_names.items()}
        symbols = [rules.symbols.index(new_names[symbol]) for symbol in rules.symbols]
        self._relabelling = _core.Relabelling(rules._space, self._source_of_place, symbols)
        rivals = position.rivals and self._relabelled(position.rivals)
        self.position = position._replace(own=self._relabelled(position.own), rivals=rivals)

    def restore(self, analysis: Analysis) -> Analysis:
        """The analysis of `position`, with its moves under the names of the real duel."""
        inverse = self._relabelling.inverse()
        guesses = {inverse.of_code(guess): chance for guess, chance in analysis.guesses.items()}
        items = {self._restore_item(item): chance for item, chance in analysis.items.items()}
        return analysis._replace(guesses=guesses, items=items)

    def _relabelled(self, odds: Odds) -> Odds:
        if odds.left._is_everything and odds.are_equal:
            return odds
        weights = odds._weights.relabelled(self._relabelling)
        return Odds(odds.left._with(weights.codes), weights)

    def _restore_item(self, item: Attack | Defence) -> Attack | Defence:
        if isinstance(item, Shot):
            return Shot(self._old_names[item.digit])
        if isinstance(item, Change):
            return Change(self._source_of_place[item.position], None)
        return item


def _draw_places(rules: Rules, stream: Stream) -> list[int]:
    return stream.order(rules.length, pinned=0 if rules._barred >= 0 else -1)


def _draw_new_names(rules: Rules, items: frozenset[str], stream: Stream) -> dict[str, str]:
    """A Slash depends on the digits' distances, and High/Low and Change on their halves."""
    if "slash" in items:
        interchangeable = list(DIGITS)
    elif items & {"high-low", "change"}:
        interchangeable = list(HALVES.values())
    else:
        interchangeable = [rules.symbols]
    new_names: dict[str, str] = {}
    for symbols in interchangeable:
        pinned = symbols.find("0") if rules._barred >= 0 else -1
        order = stream.order(len(symbols), pinned)
        new_names.update(zip(symbols, (symbols[index] for index in order), strict=True))
    # Turning each digit d into 9 - d keeps every distance, and swaps the two halves.
    if items and rules._barred < 0 and stream.below(2):
        return {old: str(9 - int(new)) for old, new in new_names.items()}
    return new_names
