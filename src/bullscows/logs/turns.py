"""Makes turns of a log's rows, now that its rules are known."""

from collections.abc import Callable
from functools import partial

from ..model.answer_style import Style, check_can_occur
from ..model.moves import Turn, check_item_answer
from ..model.rules import is_guess, read_guess
from ..support.checks import quote
from ..support.errors import NotationError, RulesError
from . import faults
from .inference import Settled
from .remarks import Remark
from .rows import Reading
from .transcript import Row

Warn = Callable[[str], None]


def turns_of(
    rows: list[Row], settled: Settled, cows_first: bool, remarks: list[Remark]
) -> tuple[Turn, ...]:
    """Up to the first that is at fault."""
    style = Style(
        (each.written for _, each in settled.guesses if each.written), settled.rules.length
    )
    readings, turns = (reading for _, reading in settled.guesses), []

    def warn(row: Row, text: str) -> None:
        remarks.append(Remark(row.line.number, text))

    for row in rows:
        try:
            if row.item and not isinstance(row.item.move, str):
                check_item_answer(settled.rules, row.item.move, row.item.answer)
            turns.append(
                row.item
                or _guess_turn(row, next(readings), settled, style, cows_first, partial(warn, row))
            )
        except (NotationError, RulesError) as error:
            remarks.append(Remark(row.line.number, str(error), True, error.cause))
            break
    return tuple(turns)


def _guess_turn(
    row: Row, reading: Reading, settled: Settled, style: Style, cows_first: bool, warn: Warn
) -> Turn:
    rules, header, written = settled.rules, row.header, reading.written
    assert written is not None
    if header and written.form == "pair" and "answer" not in header.roles and not header.is_natural:
        raise NotationError(faults.does_not_fit(row.line.text.strip(), header, rules))
    if (
        header
        and header.delimiter
        and reading.rest.strip(" \t,;|") == "0"
        and "bulls" in header.roles
    ):
        warn("an empty cell is taken as 0")
    if header and header.cows_first is not None:
        cows_first = header.cows_first
    guess, answer = _guess_in(row, reading, settled, warn), reading.rest.strip(" \t,;:=|>→")
    feedback = style.feedback(written, answer, warn, cows_first=cows_first)
    if feedback not in rules.feedbacks and len({*guess}) < len(guess) >= sum(feedback):
        raise NotationError(
            f"the answer {quote(answer)} cannot occur under these rules ({rules}); the other game "
            "may score each place of a guess alone"
        )
    return Turn(0, guess, check_can_occur(rules, feedback, answer))


def _guess_in(row: Row, reading: Reading, settled: Settled, warn: Warn) -> str:
    rules, code = settled.rules, reading.code
    if {*code} & {*"_?*"} - {*rules.symbols}:
        raise NotationError(faults.blank(row.line.text.strip()))
    if settled.palette:
        code = "".join(map(settled.palette.symbol_of.__getitem__, code))
    elif not rules.names:
        code = "".join(code)
    if isinstance(code, str) and row.header and code.isdigit():
        restored = code.rjust(rules.length, "0")
        if code != restored and is_guess(rules, restored):
            warn(f"read {code} as {restored}, restoring its leading zero")
            return restored
    return read_guess(rules, code)
