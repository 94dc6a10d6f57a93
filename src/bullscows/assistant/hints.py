"""The best next guess for a game in progress."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..games.view import View
from ..logs.log import Log
from ..model.candidates import Candidates, check_playable, symbols_by_place
from ..model.items import Attack, ItemName, attacks_among, read_item_names
from ..model.moves import Move, since_last_defence
from ..model.odds import Odds
from ..model.rules import is_win
from ..players.master import DUEL_WORK, best_item, position_in
from ..search.goal import work_for
from ..support.streams import Stream, check_seed
from .advice import Advice
from .chances import chance_for
from .conflicts import odds_after
from .guess_counts import HINT_WORK, GuessCounts
from .judge import Judge, scaled_mean
from .sources import Source, as_log, as_view

_ITEMS_WORK = 300_000_000


class ItemValue(NamedTuple):
    item: Attack
    expected: float
    proven: bool


@dataclass(frozen=True, kw_only=True)
class Hint:
    candidates: Candidates
    places: tuple[str, ...]
    """The symbols that are still possible in each place."""
    guess: str | None
    """The best one to make without an item. None if the code has been found."""
    is_probe: bool
    """Whether the guess is known not to be the secret."""
    best_candidate: str | None
    """The best guess that could be the secret."""
    expected: float
    """The mean number of guesses, from `guess` on. Unless `proven`, it is an estimate."""
    proven: bool
    item_values: tuple[ItemValue, ...]
    """Expected guesses after each use of the attack items asked about, best first."""
    move: Move | None = None
    """The best thing to do now, be it `guess` or an item. None if the game is over."""
    win_chance: float | None = None
    """None for a log or candidates, which have no rival and no limit."""
    chance_proven: bool = False
    reason: str | None = None
    """For a probe, a sentence on why it beats `best_candidate`."""


def hint(log: Source | Candidates, *, items: Iterable[ItemName] = (), effort: float = 1.0) -> Hint:
    """Takes a log, a `Game`, a duel's view or candidates.

    The work of the whole call is bounded, times `effort`. Its result is repeatable, but for the
    digits of a defence, which are drawn afresh.
    """
    rows = None if isinstance(log, Candidates) else as_log(log)
    item_names, view = read_item_names(log.rules, items), as_view(log)
    duel_work = work_for(effort, DUEL_WORK)
    odds = odds_after(rows) if rows else Odds(check_playable(log))
    if rows and _is_solved(rows):
        return _after_the_hit(odds.left, view, duel_work)

    position = position_in(view, mover=view.player) if view else None
    if position and position.rivals:
        usable = position.items if position.may_use_item else ()
        item_names = tuple(name for name in item_names if name in usable)
    is_over = view is not None and view.outcome is not None
    advice = Advice(odds, None if is_over else position, effort)
    expected = advice.counts.mean_after(advice.guess)

    move: Move | None = advice.guess
    chance = None
    if view:
        move = None if is_over else _best_move(view, advice)
        is_mover = view.turn == view.player and not is_over
        chance = advice.chance() if is_mover else chance_for(view, duel_work)
    return Hint(
        candidates=odds.left,
        places=symbols_by_place(odds.left),
        guess=advice.guess,
        is_probe=advice.guess not in odds.left,
        best_candidate=advice.best_candidate,
        expected=expected.value,
        proven=expected.proven,
        item_values=_item_values(attacks_among(item_names), odds, advice.counts, effort),
        move=move,
        win_chance=chance.value if chance else None,
        chance_proven=chance.proven if chance else False,
        reason=advice.reason(),
    )


def _is_solved(log: Log) -> bool:
    return any(is_win(log.rules, turn.answer) for turn in since_last_defence(log.turns))


def _after_the_hit(left: Candidates, view: View | None, duel_work: int) -> Hint:
    chance = chance_for(view, duel_work) if view else None
    return Hint(
        candidates=left,
        places=symbols_by_place(left),
        guess=None,
        is_probe=False,
        best_candidate=None,
        expected=0.0,
        proven=True,
        item_values=(),
        win_chance=chance.value if chance else None,
        chance_proven=chance.proven if chance else False,
    )


def _best_move(view: View, advice: Advice) -> Move:
    if not advice.item_chances:
        return advice.guess
    # A rival who could repeat the draw of a defence's digits would learn the new secret.
    unrepeatable = Stream(check_seed(None))
    to_beat = advice.chance_after(advice.guess).value
    item = best_item(view, advice.item_chances, to_beat, ties=Stream(0), digits=unrepeatable)
    return item or advice.guess


def _item_values(
    attacks: list[Attack], odds: Odds, counts: GuessCounts, effort: float
) -> tuple[ItemValue, ...]:
    judge = Judge(work_for(effort, _ITEMS_WORK), work_for(effort, HINT_WORK))
    values = []
    for done, attack in enumerate(attacks):
        groups, least_mean = odds.groups(attack), counts.least_mean.value
        if counts.is_searched:
            share = judge.work // (len(attacks) - done)
            after = judge.mean_over(groups, odds, least_mean, share)
            values.append(ItemValue(attack, after.mean, after.proven))
        else:
            values.append(ItemValue(attack, _scaled_over(groups, odds, least_mean), False))
    return tuple(sorted(values, key=lambda value: round(value.expected, 9)))


def _scaled_over(groups: list[Odds], whole: Odds, mean: float) -> float:
    size = len(whole.left)
    total = math.fsum(group.weight * scaled_mean(len(group.left), size, mean) for group in groups)
    return round(total / whole.weight, 2)
