"""The best next guess for a game in progress."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..logs.log import Log
from ..model.candidates import Candidates, check_playable, symbols_by_place
from ..model.items import Attack, Defence, ItemName, attacks_among, read_item_names
from ..model.rules import is_win
from ..players.strategies import Strategy
from ..search.best_known import search_within
from ..search.bounded import work_for
from ..search.simulation import simulated_mean
from .conflicts import candidates_after
from .judge import Judge, Value, guess_from_sample, scaled_mean
from .sources import Source, as_log

HINT_WORK = 45_000_000
_CANDIDATE_WORK = 8_000_000
_ITEMS_WORK = 300_000_000
_GAMES = 48
"""How many are played to estimate a set that is too large to search."""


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
    """None if the game has been won."""
    is_probe: bool
    """Whether the guess is known not to be the secret."""
    best_candidate: str | None
    """The best guess that could be the secret."""
    expected: float
    """Guesses to win, this one included. Unless `proven`, it is an estimate."""
    proven: bool
    item_values: tuple[ItemValue, ...]
    """Expected guesses after each use of the attack items asked about, best first."""


def hint(log: Source | Candidates, *, items: Iterable[ItemName] = (), effort: float = 1.0) -> Hint:
    """Takes a log, a `Game`, a duel's view or candidates.

    The work of the whole call is bounded, times `effort`, and its result is repeatable.
    """
    work = work_for(effort, HINT_WORK)
    rows = None if isinstance(log, Candidates) else as_log(log)
    attacks = attacks_among(read_item_names(log.rules, items))
    left = candidates_after(rows) if rows else check_playable(log)
    if rows and _is_won(rows):
        return Hint(
            candidates=left,
            places=symbols_by_place(left),
            guess=None,
            is_probe=False,
            best_candidate=None,
            expected=0.0,
            proven=True,
            item_values=(),
        )
    judge = Judge(work + work_for(effort, _ITEMS_WORK), work)
    if play := judge.play(left, work):
        guess, value = play.guess, Value(play.report.mean, play.proven)
    else:
        guess = guess_from_sample(left, work)
        games = min(max(8, work_for(effort, _GAMES)), 100 * _GAMES)
        value = Value(round(simulated_mean(left, guess, games), 1), False)
    values = []
    for done, attack in enumerate(attacks):
        share = judge.work // (len(attacks) - done) if play else None
        values.append(_value_of(attack, left, value.mean, judge, share))
    return Hint(
        candidates=left,
        places=symbols_by_place(left),
        guess=guess,
        is_probe=guess not in left,
        best_candidate=guess if guess in left else _best_candidate(left, effort),
        expected=value.mean,
        proven=value.proven,
        item_values=tuple(sorted(values, key=lambda value: round(value.expected, 9))),
    )


def _is_won(log: Log) -> bool:
    for turn in reversed(log.turns):
        if isinstance(turn.move, Defence):
            break
        if is_win(log.rules, turn.answer):
            return True
    return False


def _best_candidate(left: Candidates, effort: float) -> str:
    play = search_within(left, work_for(effort, _CANDIDATE_WORK), first=True)
    return play.guess if play else Strategy("hard", 0)(left)


def _value_of(
    attack: Attack, left: Candidates, mean: float, judge: Judge, work: int | None
) -> ItemValue:
    """Without `work`, the mean is an estimate, and is only scaled."""
    groups = left.partition(attack).values()
    if work is not None:
        return ItemValue(attack, *judge.mean_over(groups, left, mean, work))
    total = math.fsum(len(group) * scaled_mean(len(group), len(left), mean) for group in groups)
    return ItemValue(attack, round(total / len(left), 2), False)
