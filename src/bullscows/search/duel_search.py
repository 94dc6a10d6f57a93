"""One bounded call into the C search of a duel, or of one side under odds that differ."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from .. import _core
from .._core import DuelSearch
from ..model.items import Attack, Defence, attacks_among
from ..model.items.change import Change
from ..model.items.digits import HALVES
from ..model.items.shuffle import Shuffle
from ..model.moves import Move
from ..model.odds import Odds
from ..model.questions import Question
from ..model.rules import Rules
from .goal import ANY_WORK

NETWORK_FILE = Path(__file__).with_name("network.bin")
LARGEST_WEIGHED = 2048
ALWAYS_EXACT = 8
"""Codes a side, once the items are gone."""
_BITS = {"high-low": 1, "shot": 2, "shuffle": 4, "change": 8, "slash": 16}
"""As in duel/moves.h."""
Use = tuple[int, _core.Question | int]
"""An item's bit, and its question or its place."""


class DuelPosition(NamedTuple):
    """All that is public, from the side of the player to move."""

    own: Odds
    """What the mover believes of the rival's secret."""
    rivals: Odds | None
    """None in a game of one player."""
    items: tuple[str, ...]
    rival_items: tuple[str, ...]
    guesses_left: int
    is_second: bool
    has_draws: bool
    must_hit: bool
    """The rival has found the code, and this guess is for a draw."""
    may_use_item: bool

    @property
    def needs_network(self) -> bool:
        is_even = self.own.are_equal and (self.rivals is None or self.rivals.are_equal)
        return bool(self.items or self.rival_items) or not is_even

    @property
    def for_core(self) -> tuple[_core.Weights, _core.Weights, tuple[int, ...]]:
        own, rivals, items, rival_items, *rest, _ = self
        bits = (sum(map(_BITS.__getitem__, names)) for names in (items, rival_items))
        return own._weights, (rivals or own)._weights, (*bits, *rest)


class Analysis(NamedTuple):
    """Each value is the mover's chance to win."""

    value: float
    is_exact: bool
    guesses: dict[str, float]
    """With no item before them: the best one first, then the best candidate, and any asked for."""
    items: dict[Move, float]
    """By public move, for those that are of any use."""
    work: int


@cache
def _network() -> bytes:
    return NETWORK_FILE.read_bytes()


def analyse(
    position: DuelPosition,
    work: int,
    seed: int = 0,
    asked: str | None = None,
    network: bytes | None = None,
) -> Analysis | None:
    """Without items and odds it needs no network, and gives an exact result or none."""
    rules = position.own.left.rules
    uses = _uses(rules, frozenset(position.items + position.rival_items))
    network = network or (_network() if position.needs_network else None)
    search = new_search(rules, seed, list(uses.values()), network)
    if not (found := search.analyse(*position.for_core, position.may_use_item, asked, work)):
        return None
    value, is_exact, guesses, by_use = found
    items = {move: chance for move, chance in zip(uses, by_use, strict=True) if chance >= 0}
    return Analysis(value, is_exact, guesses, items, search.work)


def least_mean(odds: Odds, work: int) -> tuple[float, bool, str, str, int]:
    """The mean, whether it is exact, the best guess, the best candidate, and the work done."""
    search = new_search(odds.left.rules, 0, [], None)
    work = ANY_WORK if len(odds.left) <= ALWAYS_EXACT else work
    return *search.least_mean(odds._weights, work), search.work


def new_search(rules: Rules, seed: int, uses: list[Use], network: bytes | None) -> DuelSearch:
    halves = tuple(HALVES.values()) if network else ()
    return DuelSearch(rules._space, seed % (1 << 64), uses, halves, network)


def _uses(rules: Rules, names: frozenset[str]) -> dict[Move, Use]:
    how: dict[Attack | Defence, _core.Question | int] = {
        **{attack: Question(rules, attack).native for attack in attacks_among(names)},
        Shuffle(None): 0,
        **{Change(place, None): place for place in range(rules.length)},
    }
    return {move: (_BITS[move.name], way) for move, way in how.items() if move.name in names}
