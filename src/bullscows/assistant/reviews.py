"""What each guess of a game achieved, and what it cost against the best one."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

from ..games.view import View
from ..logs.log import Log
from ..model.answers import Feedback
from ..model.candidates import Candidates, openings_are_alike
from ..model.items import Attack, Defence
from ..model.moves import public
from ..model.odds import Odds, after_turns
from ..model.rules import is_secret
from ..players.master import position_in
from ..search.goal import work_for
from ..search.report import Figure
from ..support.errors import quote
from .advice import Advice
from .conflicts import Row, replay, rows_of
from .sources import Source, as_log, as_view

_REVIEW_WORK = 600_000_000
_CHANCES_WORK = 900_000_000
_WORK_A_TURN = 2_000_000
"""Besides its searches, a turn of a game takes this much to set up."""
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
    best: str | None = None
    """The guess that a hint gives, or this one if it is as good. None if it was not judged."""
    loss: float | None = None
    """Expected guesses lost against `best`, with the best play after either. None likewise."""
    proven: bool = False
    """If not, the loss is an estimate."""
    number: int = 0
    """Of the guess, from 1. Items are not counted."""
    win_chance: float | None = None
    """At the start of the turn. None for a log, and where there was no work to spare."""
    chance_lost: float | None = None
    """What the whole turn, its item included, cost against the best one. None likewise."""
    chance_proven: bool = False
    """If not, one of those two is an estimate."""


def review(
    log: Source, *, effort: float = 1.0, progress: Callable[[float], object] | None = None
) -> tuple[ReviewRow, ...]:
    """A row for each guess of a log, a `Game` or a duel's view.

    Each turn is measured against the hint for it, at the same `effort`. The work of the whole call
    is bounded, times `effort`. Where there is none to spare, and everywhere with 0, a guess is not
    judged. `progress` is called with the share of the guesses that is done.
    """
    view, log = as_view(log), as_log(log)
    work = work_for(effort, _REVIEW_WORK + (_CHANCES_WORK if view else 0))
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be callable, not {quote(progress)}")
    rows, small = [], {}
    for index, (row, odds) in enumerate(_count(log)):
        rows.append(row)
        if len(odds.left) <= _LARGEST_KEPT:
            small[index] = odds
    guess_turns = _indices_of_guesses(view) if view else []

    # The small sets come first, since they are cheap and the work may run out.
    by_size = sorted(small.items(), key=lambda pair: len(pair[1].left))
    large = ((index, odds) for index, (_, odds) in enumerate(_count(log)) if index not in small)
    for done, (index, odds) in enumerate(islice(chain(by_size, large), len(rows)), 1):
        if work > 0 and view:
            rows[index], spent = _judge_turn(rows[index], view, guess_turns[index], effort)
            work -= spent
        elif work > 0:
            rows[index], spent = _judge_guess(rows[index], odds, effort)
            work -= spent
        if progress:
            progress(done / len(rows))
    return tuple(rows)


def _indices_of_guesses(view: View) -> list[int]:
    return [
        index
        for index, turn in enumerate(view.history)
        if turn.player == view.player and isinstance(turn.move, str)
    ]


def _judge_guess(row: ReviewRow, odds: Odds, effort: float) -> tuple[ReviewRow, int]:
    """For a log. It returns the work that it took as well."""
    left = odds.left
    if len(left) == 1:
        return replace(row, best=left[0], loss=float(row.guess not in left), proven=True), 0
    if odds.are_equal and openings_are_alike(left, probes=True):
        return replace(row, best=row.guess, loss=0.0, proven=True), 0
    advice = Advice(odds, None, effort)
    return _with_loss(row, advice), advice.work


def _with_loss(row: ReviewRow, advice: Advice) -> ReviewRow:
    loss = advice.counts.loss(row.guess, advice.guess)
    best = advice.guess if loss.value else row.guess
    return replace(row, best=best, loss=loss.value, proven=loss.proven)


def _judge_turn(row: ReviewRow, view: View, index: int, effort: float) -> tuple[ReviewRow, int]:
    """For the guess at this index of a game's history, with any item before it."""
    position = position_in(view, index)
    at_guess = Advice(position.own, position, effort)
    at_start, item = at_guess, None
    if not position.may_use_item:
        before_item = position_in(view, index - 1)
        at_start = Advice(before_item.own, before_item, effort)
        item = public(view.history[index - 1].move)
    assert isinstance(item, Attack | Defence | None)

    by_item = at_start.chance_lost_by_item(item)
    by_guess = at_guess.chance_lost_by_guess(row.guess)
    chance = at_start.chance()
    lost = Figure(round(by_item.value + by_guess.value, 7), by_item.proven and by_guess.proven)
    row = _with_loss(row, at_guess)
    judged = replace(
        row,
        best=at_guess.guess if by_guess.value else row.best,
        win_chance=chance.value,
        chance_lost=min(lost.value, chance.value),
        chance_proven=chance.proven and lost.proven,
    )
    work = sum(advice.work for advice in {at_start, at_guess})
    return judged, work + _WORK_A_TURN + position.rules.size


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
            )
            yield counted, odds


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
