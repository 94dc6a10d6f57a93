"""What the rows of a log show together: how codes are spelt, their length, and the palette."""

import dataclasses
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from ..model.items.high_low import HighLow
from ..model.rules import DIGITS, Rules
from ..support.checks import quote
from ..support.errors import NotationError, RulesError
from .lines import Line
from .palette import Palette, palette_in, palette_of
from .remarks import WHOLE_LOG, Remark
from .rows import Reading
from .spelling import ColourSpelling, Spelling
from .transcript import Row, Transcript

OPEN_RULES = "length", "repeats"
"""The rules that a log can show by itself."""
_LINES_TO_JUDGE_BY = 500


class Settled(NamedTuple):
    rules: Rules
    guesses: list[tuple[Row, Reading]]
    """Each row that holds a guess, with the reading that was chosen."""
    palette: Palette | None


def find_rows(lines: list[Line], rules: Rules, open_rules: Collection[str]) -> Transcript:
    """In the rules' own symbols if the log has such codes, or else in colours."""
    length = None if "length" in open_rules else rules.length
    head = [line for line in lines if not line.is_comment][:_LINES_TO_JUDGE_BY]
    if len(head) < _LINES_TO_JUDGE_BY:
        return _likeliest(lines, rules, length)
    likeliest = _likeliest(head, rules, length)
    return Transcript(lines, likeliest.spelling, likeliest.shortest)


def _likeliest(lines: list[Line], rules: Rules, length: int | None) -> Transcript:
    transcript = Transcript(lines, Spelling(rules), length)
    if _has_code(transcript, min(3, length or 3)):
        return transcript
    coloured = Transcript(lines, ColourSpelling(), length)
    if _has_code(coloured, 3) or (coloured.rows and not transcript.rows):
        return coloured
    if length is None and not _has_code(transcript, 2):
        shortest = Transcript(lines, Spelling(rules), 1)
        is_whole = all(
            row.readings[0].lead.kinds.count("?") == 0 for row in shortest.rows if row.readings
        )
        return shortest if is_whole and len(shortest.rows) > len(transcript.rows) else transcript
    return transcript


def _has_code(transcript: Transcript, length: int) -> bool:
    """Of that length or more. Two digits may only be the answer to a code of colours."""
    return any(len(each.code) >= length for row in transcript.rows for each in row.readings)


def settle(
    transcript: Transcript, rules: Rules, open_rules: Collection[str], remarks: list[Remark]
) -> Settled:
    rows = [row for row in transcript.rows if row.readings]
    _put_habit_first(rows)
    length = _length_of(transcript, rules, remarks) if "length" in open_rules else rules.length
    guesses = [(row, _reading_for(row, length, remarks)) for row in rows]
    try:
        if not isinstance(transcript.spelling, ColourSpelling):
            return Settled(dataclasses.replace(rules, length=length), guesses, None)
        units = [unit for _, reading in guesses for unit in reading.code if unit not in "_?*"]
        palette = _palette_for(units, transcript, rules, length)
        repeats = rules.repeats or "repeats" in open_rules
        rules = dataclasses.replace(
            rules, length=length, symbols=palette.symbols, names=palette.names, repeats=repeats
        )
    except (NotationError, RulesError) as error:
        line = next(
            (row for row, reading in guesses if len(reading.code) == length), transcript.rows[0]
        ).line
        raise NotationError(str(error), cause=error.cause, line=line.number) from None
    if palette.unseen:
        text = f"the palette is assumed to have {', '.join(palette.unseen)} too"
        remarks.append(Remark(WHOLE_LOG, f"{text}; --symbols gives another"))
    return Settled(rules, guesses, palette)


def _put_habit_first(rows: list[Row]) -> None:
    """A row that reads with and without a turn number has one if the others show the habit."""
    numbers = [{each.lead.bare_number for each in row.readings} for row in rows]
    counts_up = len(numbers) > 2 and all(turn in found for turn, found in enumerate(numbers, 1))
    if counts_up or any(None not in found for found in numbers):
        for row in rows:
            row.readings.sort(key=lambda each: each.lead.bare_number is None)


def _length_of(transcript: Transcript, rules: Rules, remarks: list[Remark]) -> int:
    rows = [row for row in transcript.rows if row.readings]
    codes = [row.readings[0].code for row in rows]
    items = (row.item for row in transcript.rows if row.item)
    patterns = [str(item.answer) for item in items if item.move == HighLow()]
    lengths = Counter(map(len, [*codes, *patterns]))
    may_lack_zeros = codes and all(row.header for row in rows) and "0" in rules.symbols
    if not may_lack_zeros or isinstance(transcript.spelling, ColourSpelling):
        return max(lengths, key=lambda length: (lengths[length], length), default=rules.length)
    longest = max(lengths)
    rule_out_zero = any(("0" in code and not rules.repeats) or code[0] == "0" for code in codes)
    if len(lengths) == 1 and not patterns and not rule_out_zero:
        text = f"the length, {longest}, is a guess: a spreadsheet may have dropped leading zeros"
        remarks.append(Remark(WHOLE_LOG, f"{text}; --length settles it"))
    elif 2 * lengths[longest] <= len(codes):
        line = max(rows, key=lambda row: len(row.readings[0].code)).line.number
        remarks.append(
            Remark(
                line,
                f"the length, {longest}, is from here; shorter guesses lack a leading zero",
            )
        )
    return longest


def _reading_for(row: Row, length: int, remarks: list[Remark]) -> Reading:
    likeliest = row.readings[0]
    reading = next((each for each in row.readings if len(each.code) == length), likeliest)
    if reading is not likeliest:
        code = quote(" ".join(reading.code))
        remarks.append(Remark(row.line.number, f"read the guess as {code}, for its length"))
    return reading


def _palette_for(units: list[str], transcript: Transcript, rules: Rules, length: int) -> Palette:
    """Digits only stand in for colours, and say how many there are. So may a list of them."""
    if not rules.symbols.isdecimal():
        return palette_in(rules.symbols, units)
    seen, listed = {*units}, (each.code for stray in transcript.strays for each in stray.codes)
    legend = next((code for code in listed if len(code) > length and seen <= {*code}), ())
    count = len({*legend}) if rules.symbols == DIGITS else len(rules.symbols)
    return palette_of([*units, *legend], count or None)
