"""Applies a log's rows, and where they contradict each other, finds out why."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ..logs.log import Log
from ..model.answers import Feedback
from ..model.candidates import Candidates
from ..model.items import Defence
from ..model.moves import Turn, announcements, write_row
from ..model.odds import Odds, after_turns
from ..model.rules import LIST_LIMIT
from ..support.errors import ContradictionError

_LARGEST_RESCORED = 1 << 20


class Row(NamedTuple):
    line: int
    turn: Turn


def rows_of(log: Log) -> list[Row]:
    return list(map(Row, log.lines, log.turns))


def _after(left: Candidates, rows: Iterable[Row]) -> Candidates:
    return after_turns(left, (row.turn for row in rows))


def replay(log: Log) -> Iterator[tuple[Odds, tuple[Row, ...]]]:
    """The odds at the start and after each row, with the rows that have changed them.

    Raises a ContradictionError that names the rows at fault if no code fits.
    """
    odds, telling = Odds(Candidates(log.rules)), tuple[Row, ...]()
    yield odds, telling
    for row, later in zip(rows_of(log), odds.replay(log.turns), strict=True):
        if row.turn.is_defence or len(later.left) < len(odds.left):
            telling += (row,)
        if not later.left:
            raise _contradiction(log, telling)
        yield (odds := later), telling


def odds_after(log: Log) -> Odds:
    return deque(replay(log), maxlen=1)[0][0]


def _contradiction(log: Log, telling: tuple[Row, ...]) -> ContradictionError:
    everything = Candidates(log.rules)
    conflict = _minimal_conflict(everything, telling)
    names = ", ".join(f"{row.line} ({write_row(row.turn, log.rules)})" for row in conflict)
    which = f": lines {names} cannot all be true" if conflict[1:] else f" line {names}"
    error = ContradictionError(f"no code fits{which}")
    error.conflict = tuple(row.line for row in conflict)
    error.corrections = tuple(_corrections(everything, rows_of(log), conflict))
    error.other_rules = tuple(_other_rules(log))
    return error


def _minimal_conflict(everything: Candidates, rows: tuple[Row, ...]) -> list[Row]:
    """A defence between two rows stays: without it they would speak of the same secret."""
    kept: list[Row] = []
    left = everything
    for index, row in enumerate(rows):
        if (row.turn.is_defence and kept) or _after(left, rows[index + 1 :]):
            kept.append(row)
            left = _after(left, [row])
    return kept


def _corrections(
    everything: Candidates, rows: list[Row], conflict: list[Row]
) -> Iterator[tuple[int, str]]:
    """A row that mends the log alone must be in every conflict, so only these are tried."""
    before, done = everything, 0
    for row in conflict:
        index = rows.index(row, done)
        before, done = _after(before, rows[done:index]), index
        move, rest = row.turn.move, rows[index + 1 :]
        if isinstance(move, Defence):
            turns = announcements(before.rules, row.turn.player, move)
            outcomes = {turn: after_turns(before, [turn]) for turn in turns}
        else:
            outcomes = {Turn(0, move, told): left for told, left in before.partition(move).items()}
        for turn, left in outcomes.items():
            if _after(left, rest):
                yield row.line, write_row(turn, before.rules)


def _other_rules(log: Log) -> Iterator[str]:
    readings = {
        "bulls and cows were swapped": (log.rules, tuple(map(_swapped, log.turns))),
        "a leading zero were allowed": (replace(log.rules, leading_zero=True), log.turns),
    }
    if all(isinstance(turn.move, str) for turn in log.turns):
        readings["repeats were allowed"] = replace(log.rules, repeats=True), log.turns
    for description, (rules, turns) in readings.items():
        answers = {turn.answer for turn in turns if isinstance(turn.move, str)}
        is_other = (rules, turns) != (log.rules, log.turns) and answers <= {*rules.feedbacks}
        if is_other and rules.size <= LIST_LIMIT and after_turns(Candidates(rules), turns):
            yield description
    if _fits_place_by_place(log):
        yield "each place of a guess were scored alone, as some games do, so that cows may repeat"


def _swapped(turn: Turn) -> Turn:
    answer = turn.answer
    return turn._replace(answer=Feedback(*answer[::-1])) if isinstance(answer, Feedback) else turn


def _fits_place_by_place(log: Log) -> bool:
    """As some programs score: any place whose symbol is in the secret is a bull or a cow."""
    rows = {(move, answer) for _, move, answer in log.turns}
    guesses = [(move, answer) for move, answer in rows if isinstance(move, str)]
    if len(guesses) < len(rows) or all(len({*guess}) == len(guess) for guess, _ in guesses):
        return False

    def score(code: str, guess: str) -> tuple[int, int]:
        bulls = sum(map(str.__eq__, code, guess))
        return bulls, sum(map(code.__contains__, guess)) - bulls

    codes = Candidates(log.rules) if log.rules.size <= _LARGEST_RESCORED else ()
    return any(all(score(code, guess) == answer for guess, answer in guesses) for code in codes)
