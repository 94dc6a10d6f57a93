"""The best next guess for a game in progress."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..logs.log import Log
from ..model.candidates import Candidates, check_playable, symbols_by_place
from ..model.items import Attack, ItemName, attacks_among, read_item_names
from ..model.moves import Move, since_last_defence
from ..model.odds import Odds
from ..model.rules import is_win
from ..players.master import DUEL_WORK, position_in
from ..players.strategies import Strategy
from ..search.best_known import search_within
from ..search.goal import work_for
from ..search.one_step import simulated_wins
from .chances import advise
from .conflicts import odds_after
from .judge import Judge, Value, guess_from_sample, scaled_mean
from .sources import Source, as_log, as_view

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
    """The best one to make without an item. None if the code has been found."""
    is_probe: bool
    """Whether the guess is known not to be the secret."""
    best_candidate: str | None
    """The best guess that could be the secret."""
    expected: float
    """The fewest guesses to find the code, on average. Unless `proven`, it is an estimate."""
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

    The work of the whole call is bounded, times `effort`, and its result is repeatable.
    """
    rows = None if isinstance(log, Candidates) else as_log(log)
    names, view = read_item_names(log.rules, items), as_view(log)
    if view and view.secret:
        position = position_in(view, mover=view.player)
        names = tuple(name for name in names if name in position.items and position.may_use_item)
    odds = odds_after(rows) if rows else Odds(check_playable(log))
    found, scores = _fewest_guesses(odds, attacks_among(names), effort, rows)
    measure = "the guesses expected are {:.3f} against {:.3f}"
    if view:
        (chance, proven), chances, item = advise(view, work_for(effort, DUEL_WORK), found.guess)
        if chances:
            scores, measure = chances, "the chance to win is {:.1%} against {:.1%}"
            best = next((guess for guess in chances if guess in odds.left), found.best_candidate)
            found = replace(found, guess=next(iter(chances)), best_candidate=best)
        move = None if view.outcome else item or found.guess
        found = replace(found, move=move, win_chance=chance, chance_proven=proven)
    if found.guess and found.best_candidate and found.guess not in odds.left:
        reason = _reason(odds.left, found.guess, found.best_candidate, scores, measure)
        return replace(found, is_probe=True, reason=reason)
    return found


def _fewest_guesses(
    odds: Odds, attacks: list[Attack], effort: float, rows: Log | None
) -> tuple[Hint, dict[str, float]]:
    """The hint for a puzzle, and the means of the guesses that it names, where they are known."""
    left, work = odds.left, work_for(effort, HINT_WORK)
    judge, means, values = Judge(work + work_for(effort, _ITEMS_WORK), work), {}, []
    if rows and any(is_win(left.rules, turn.answer) for turn in since_last_defence(rows.turns)):
        best, attacks = Value(0.0, True), []
    elif play := judge.play(odds, work):
        best = play._replace(candidate=play.guess) if play.guess in left else play
        if best.guess not in left:
            best = best._replace(candidate=best.candidate or _best_candidate(left, effort))
            share = work_for(effort, _CANDIDATE_WORK)
            groups = odds.groups(best.candidate)
            other = Judge(share, share).mean_over(groups, odds, best.mean, share)
            if best.proven and other.proven and 1 + other.mean < best.mean + 1e-9:
                best = best._replace(guess=best.candidate)
            means = {best.guess: best.mean, best.candidate: 1 + other.mean} if other.proven else {}
    else:
        guess, games = guess_from_sample(left, work), work_for(effort, _GAMES)
        wins = simulated_wins(left, min(max(8, games), 100 * _GAMES), guess)
        mean = round(sum(count * chance for count, chance in enumerate(wins, 1)), 1)
        best = Value(mean, False, guess, guess if guess in left else _best_candidate(left, effort))
    for done, attack in enumerate(attacks):
        share_of_work = judge.work // (len(attacks) - done) if play else None
        values.append(_value_of(attack, odds, best.mean, judge, share_of_work))
    return Hint(
        candidates=left,
        places=symbols_by_place(left),
        guess=best.guess or None,
        move=best.guess or None,
        is_probe=False,
        best_candidate=best.candidate or None,
        expected=best.mean,
        proven=best.proven,
        item_values=tuple(sorted(values, key=lambda value: round(value.expected, 9))),
    ), means


def _reason(
    left: Candidates, probe: str, candidate: str, scores: dict[str, float], measure: str
) -> str:
    most, other = (max(map(len, left.partition(guess).values())) for guess in (probe, candidate))
    told = f"it leaves at most {most} of the {len(left)} codes, against {other}"
    if probe in scores and candidate in scores:
        told = f"{told}, and " * (most < other) + measure.format(scores[probe], scores[candidate])
    spell = left.rules.spell
    return f"The probe {spell(probe)} cannot be the code, but it beats {spell(candidate)}: {told}."


def _best_candidate(left: Candidates, effort: float) -> str:
    play = search_within(left, work_for(effort, _CANDIDATE_WORK), first=True)
    return play.guess if play else Strategy("hard", 0)(left)


def _value_of(attack: Attack, odds: Odds, mean: float, judge: Judge, work: int | None) -> ItemValue:
    """Without `work`, the mean is an estimate, and is only scaled."""
    groups, size = odds.groups(attack), len(odds.left)
    if work is not None:
        return ItemValue(attack, *judge.mean_over(groups, odds, mean, work)[:2])
    total = math.fsum(group.weight * scaled_mean(len(group.left), size, mean) for group in groups)
    return ItemValue(attack, round(total / odds.weight, 2), False)
