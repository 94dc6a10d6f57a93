"""Makes turns of a log's rows, now that its rules are known."""

import contextlib
from dataclasses import replace

from ..model.answer_style import Style, check_can_occur
from ..model.candidates import Candidates
from ..model.moves import Turn, check_item_answer
from ..model.odds import after_turns
from ..model.rules import BULLS_AND_COWS, LIST_LIMIT, Rules, is_guess, read_guess
from ..support.errors import NotationError, RulesError, quote
from . import inference
from .palette import Palette
from .reader import Reader
from .rows import Row
from .skipped import BLANK

_MOST_WARNINGS = 20
Read = tuple[tuple[Turn, ...], tuple[str, ...]]
"""The turns, and the warnings."""


def turns_of(
    reader: Reader, rows: list[Row], rules: Rules, palette: Palette | None, cows_first: bool | None
) -> Read:
    """Under a header that is not understood, the pairs are read only if one order alone fits."""
    guesses = [row for row in rows if row.readings]
    pairs = [row for row in guesses if row.cows_first is None and row.readings[0].form == "pair"]
    names_cows = any("cow" in each.rest.lower() for row in guesses for each in row.readings)
    if cows_first and names_cows and not pairs:
        raise NotationError(
            "the answers have labels, so their order says nothing; if a cow is the right place, "
            "name the labels",
            cause="labels",
        )
    is_open = pairs and cows_first is None
    doubt = inference.doubt_on_order(reader, pairs[0].line) if is_open else None
    if doubt is None:
        return _in_order_given(rows, rules, palette, bool(cows_first))
    fitting = {*filter(None, (_if_it_fits(rows, rules, palette, order) for order in (False, True)))}
    if len(fitting) != 1:
        raise doubt
    return fitting.pop()


def _if_it_fits(
    rows: list[Row], rules: Rules, palette: Palette | None, cows_first: bool
) -> Read | None:
    with contextlib.suppress(NotationError):
        read = _in_order_given(rows, rules, palette, cows_first)
        if rules.size > LIST_LIMIT or after_turns(Candidates(rules), read[0]):
            return read
    return None


def _in_order_given(
    rows: list[Row], rules: Rules, palette: Palette | None, cows_first: bool
) -> Read:
    style = Style((r.written for row in rows for r in row.readings[:1] if r.written), rules.length)
    turns, restored = [], []
    for row in rows:
        try:
            turns.append(turn := row.turn or _guess_turn(row, rules, palette, style, cows_first))
            if not isinstance(turn.move, str):
                check_item_answer(rules, turn.move, turn.answer)
            elif len(row.readings[0].code) < rules.length:
                restored.append(f"line {row.line.number}: read {turn.move}, with its leading zero")
        except (NotationError, RulesError) as error:
            raise NotationError(str(error), cause=error.cause, line=row.line.number) from None
    whole = [row for row in rows if row.readings and len(row.readings[0].code) == rules.length]
    if restored and len(whole) == 1:
        restored.append(f"line {whole[0].line.number}: only this guess has {rules.length} digits")
    if palette and palette.unseen:
        unseen = ", ".join(palette.unseen)
        restored.insert(0, f"the palette is assumed to have {unseen} too; --symbols gives another")
    return tuple(turns), tuple(restored[:_MOST_WARNINGS])


def _guess_turn(
    row: Row, rules: Rules, palette: Palette | None, style: Style, cows_first: bool
) -> Turn:
    code, answer, written, *_ = row.readings[0]
    assert written is not None
    if {*code} & {*"_?*"} - {*rules.symbols, *(rules.names or ())}:
        raise NotationError(BLANK)
    if palette:
        code = "".join(map(palette.symbol_of.__getitem__, code))
    elif not rules.names:
        code = "".join(code)
    if row.may_lack_zeros and is_guess(rules, padded := str(code).rjust(rules.length, "0")):
        code = padded
    guess, answer = read_guess(rules, code), answer.strip(" \t,;:=|>→")
    order = cows_first if row.cows_first is None else row.cows_first
    feedback = style.feedback(written, answer, cows_first=order)
    if feedback not in rules.feedbacks and len({*guess}) < len(guess) >= sum(feedback):
        raise NotationError(
            f"the answer {quote(answer)} cannot occur under these rules ({rules}); the other game "
            "may score each place of a guess alone"
        )
    return Turn(0, guess, check_can_occur(rules, feedback, answer))


def check_length(rows: list[Row], rules: Rules, cows_first: bool) -> None:
    """A spreadsheet drops a leading zero, and it is only sure to have done so in a few rows."""
    short = sum(len(row.readings[0].code) < rules.length for row in rows)
    longer = replace(rules, length=min(BULLS_AND_COWS.length, rules.length + 1, len(rules.symbols)))
    may_be_longer = not short and longer.length > rules.length
    if 2 * short > len(rows) or (may_be_longer and _if_it_fits(rows, longer, None, cows_first)):
        message = "the length is not sure: a spreadsheet may have dropped a zero from the guesses"
        raise NotationError(message, cause="length")
