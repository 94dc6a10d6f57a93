"""What each guess of a game achieved, and what it cost against the best one."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

from ..logs.log import Log
from ..model.candidates import Candidates, openings_are_alike
from ..model.odds import Odds, after_turns
from ..model.rules import Feedback, is_secret
from ..players.master import DUEL_WORK
from ..search.goal import work_for
from ..support.errors import quote
from .chances import turn_chances
from .conflicts import Row, replay, rows_of
from .hints import HINT_WORK
from .judge import Judge, guess_from_sample
from .sources import Source, as_log, as_view

_REVIEW_WORK = 600_000_000
_CHANCES_WORK = 400_000_000
_WORK_A_CODE = 12
"""To split a set by two guesses."""
_LARGEST_KEPT = 1 << 14
"""A larger set is listed again when its turn comes, so that only one is held at a time."""


@dataclass(frozen=True, kw_only=True)
class ReviewRow:
    line: int
    guess: str
    answer: Feedback
    before: int
    """How many codes were left before the guess."""
    after: int
    possible: bool
    """Whether the guess could still have been the secret."""
    ruled_out_by: int | None
    """If not, the line of the earliest row that showed it."""
    best: str
    loss: float
    """Expected guesses lost against `best`, with the best play after either."""
    proven: bool
    """If not, the loss is an estimate."""
    number: int = 0
    """Of the guess, from 1. Items are not counted."""
    win_chance: float | None = None
    """At the start of the turn. None for a log, and where there was no work to spare."""
    chance_lost: float | None = None
    """What the whole turn, its item included, cost against the best one. None likewise."""


def review(
    log: Source, *, effort: float = 1.0, progress: Callable[[float], object] | None = None
) -> tuple[ReviewRow, ...]:
    """A row for each guess of a log, a `Game` or a duel's view.

    The work of the whole call is bounded, times `effort`. Where there is none to spare, and
    everywhere with 0, a guess is not judged: it is its own `best`, and not `proven`.
    `progress` is called with the share of the guesses that is done.
    """
    view, log = as_view(log), as_log(log)
    judge = Judge(work_for(effort, _REVIEW_WORK), work_for(effort, HINT_WORK))
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be callable, not {quote(progress)}")
    rows, small = [], {}
    for index, (row, odds) in enumerate(_count(log)):
        rows.append(row)
        if len(odds.left) <= _LARGEST_KEPT:
            small[index] = odds
    if view:
        chances = turn_chances(view, work_for(effort, _CHANCES_WORK), work_for(effort, DUEL_WORK))
        for back, (chance, lost) in enumerate(chances, 1):
            rows[-back] = replace(rows[-back], win_chance=chance, chance_lost=lost)
    # What the small sets leave of their shares of the work goes to the large ones.
    by_size = sorted(small.items(), key=lambda pair: len(pair[1].left))
    large = ((index, odds) for index, (_, odds) in enumerate(_count(log)) if index not in small)
    for done, (index, odds) in enumerate(islice(chain(by_size, large), len(rows)), 1):
        if effort:
            share = judge.work // min(len(rows) - done + 1, 8)
            best, loss, proven = _compare(odds, rows[index].guess, judge, share)
            rows[index] = replace(rows[index], best=best, loss=loss, proven=proven)
        if progress:
            progress(done / len(rows))
    return tuple(rows)


def _count(log: Log) -> Iterator[tuple[ReviewRow, Odds]]:
    """Each guess, not yet judged, with the codes that were left before it."""
    number = 0
    for row, ((odds, telling), (later, _)) in zip(rows_of(log), pairwise(replay(log)), strict=True):
        _, guess, answer = row.turn
        if isinstance(guess, str) and isinstance(answer, Feedback):
            number += 1
            counted = ReviewRow(
                line=row.line,
                number=number,
                guess=guess,
                answer=answer,
                before=len(odds.left),
                after=len(later.left),
                possible=guess in odds.left,
                ruled_out_by=_ruled_out_by(odds.left, guess, telling),
                best=guess,
                loss=0.0,
                proven=False,
            )
            yield counted, odds


def _compare(odds: Odds, guess: str, judge: Judge, work: int) -> tuple[str, float, bool]:
    """The best guess, the loss against it, and whether that is proven."""
    left = odds.left
    if odds.are_equal and openings_are_alike(left, probes=True):
        return guess, 0.0, True
    if len(left) == 1:
        return left[0], float(guess not in left), True
    if judge.work <= 0:
        return guess, 0.0, False
    judge.work -= _WORK_A_CODE * len(left)
    best = judge.play(odds, work // 3)
    if best is None:
        return _by_information(left, guess, guess_from_sample(left, min(work, HINT_WORK)))
    if guess == best.guess:
        return guess, 0.0, best.proven
    share = work // (1 if best.proven else 3)
    played = judge.mean_over(odds.groups(guess), odds, best.mean, share)
    least = best.mean - 1
    if not best.proven:  # an estimate is compared with one that was made with the same effort
        least = judge.mean_over(odds.groups(best.guess), odds, best.mean, share).mean
    proven = played.proven and best.proven
    loss = round(played.mean - least, 9 if proven else 2)
    return (best.guess, loss, proven) if loss > 0 else (guess, 0.0, proven)


def _by_information(left: Candidates, guess: str, best: str) -> tuple[str, float, bool]:
    """A guess that tells half as much as the best one loses about half a guess."""
    sizes = (map(len, left.partition(each).values()) for each in (guess, best))
    told, most = (math.fsum(n * math.log(len(left) / n) for n in each) for each in sizes)
    loss = round(1 - told / most, 2) if most else 0.0
    return (best, loss, False) if loss > 0 else (guess, 0.0, False)


def _ruled_out_by(left: Candidates, guess: str, telling: tuple[Row, ...]) -> int | None:
    if guess in left or not is_secret(left.rules, guess):
        return None
    alone = Candidates(left.rules, [guess])

    def traced_back(count: int) -> list[Row]:
        """Each defence is its own inverse, so a replay from the end gives what the guess was."""
        return [row for i, row in enumerate(telling) if i < count or row.turn.is_defence][::-1]

    def is_out(count: int) -> bool:
        return not after_turns(alone, (row.turn for row in traced_back(count)))

    if count := bisect_left(range(len(telling)), True, key=is_out):
        return telling[count - 1].line
    changes = traced_back(0)  # one of which announced the other half
    sets = Odds(alone).replay(row.turn for row in changes)
    return next(row.line for row, odds in zip(changes, sets, strict=True) if not odds.left)
