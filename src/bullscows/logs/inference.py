"""What the rows of a log show together: its rules, its order, and whether it is one player's."""

import dataclasses
import re
from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from ..model.items.high_low import HighLow
from ..model.rules import DIGITS, Rules
from ..support.errors import NotationError
from ..support.wording import quote
from .lines import DATE, LONGEST_LINE, Line, without_noise
from .palette import Palette, palette_in, palette_of
from .reader import Reader
from .rows import Reading, Row, is_bare, number_in, speaker_in
from .skipped import TWO_CODES
from .spelling import ColourSpelling, Spelling
from .tables import DELIMITERS, record_at, sides_named
from .tokens import Labels, has, tokens_in

_LINES_TO_JUDGE_BY = 500
_STATED = re.compile(
    r"(?im)^[^\w\n]{0,9}rules: (10|[1-9]) of (\S.{0,700}?), (repeats allowed|no repeats)"
    r"(, no leading zero)?(, free guesses)? *$"
)


def stated_rules(text: str, rules: Rules, open_rules: Collection[str]) -> tuple[str, Rules | None]:
    """The text without a line such as the commands print, and the rules that it gives."""
    if not (stated := _STATED.search(text)):
        return text, None
    shown = {"length": int(stated[1]), "repeats": stated[3].lower() != "no repeats"}
    fields: dict[str, object] = {name: shown[name] for name in open_rules}
    if open_rules and rules.symbols == DIGITS and "/" not in stated[2]:
        fields["symbols"] = stated[2]
    if open_rules:
        fields["leading_zero"] = rules.leading_zero and not stated[4]
        fields["free_guesses"] = rules.free_guesses or bool(stated[5])
    return text.replace(stated[0].strip("\n"), ""), dataclasses.replace(rules, **fields)  # type: ignore[arg-type]


def read_rows(lines: list[Line], rules: Rules, labels: Labels, length: int | None) -> Reader:
    """In the rules' own symbols if the log has such codes, or else in colours."""
    head, shortest = lines[:_LINES_TO_JUDGE_BY], min(3, length or 3)

    def longest(reader: Reader) -> int:
        return max((len(each.code) for row in reader.rows for each in row.readings), default=0)

    reader = Reader(head, rules, spelling := Spelling(rules), labels, shortest)
    if longest(reader) < shortest:
        coloured = Reader(head, rules, ColourSpelling(), labels, shortest)
        if longest(coloured) >= 3 or (coloured.rows and not reader.rows):
            reader = coloured
        elif length is None and longest(reader) < 2:
            single = Reader(head, rules, spelling, labels, 1)
            leads = (token for row in single.rows for r in row.readings for token in r.lead)
            if not has(leads, "unknown", "digits") and len(single.rows) > len(reader.rows):
                reader, shortest = single, 1
    return reader if head == lines else Reader(lines, rules, reader.spelling, labels, shortest)


def likely_length(rows: list[Row], usual: int, is_open: bool) -> int:
    """A row that reads with and without a turn number has one if the others show the habit."""
    guesses = [row for row in rows if row.readings]
    numbers = [{_bare_number(each) for each in row.readings} for row in guesses]
    counts_up = len(numbers) > 2 and all(turn in found for turn, found in enumerate(numbers, 1))
    is_chain = all(any(n and {n - 1, n + 1} & (b - {0}) for n in a) for a, b in pairwise(numbers))
    is_habit = counts_up or (is_chain and any(None not in found for found in numbers))
    firsts = [row.readings[0].code for row in guesses if not _bare_number(row.readings[0])]
    may_be_codes = len(firsts) == len(guesses) and all(len({*c}) == len(c) for c in firsts)
    if counts_up and is_open and may_be_codes:
        raise NotationError("the first digits may or may not number the rows", cause="length")
    for row in guesses:
        if is_habit or has(row.readings[0].lead[-1:], "turn"):
            row.readings.sort(key=lambda each: _bare_number(each) is None)
    lengths = Counter(len(row.readings[0].code) for row in guesses)
    lengths.update(len(str(r.turn.answer)) for r in rows if r.turn and r.turn.move == HighLow())
    if guesses and all(row.may_lack_zeros for row in guesses):
        return max(lengths)
    return max(lengths, key=lambda length: (lengths[length], length), default=usual)


def _bare_number(reading: Reading) -> int | None:
    """One before the code, with no mark to show that it counts the turns."""
    last = reading.lead[-1].text if reading.lead else ""
    return int(last[:9]) if last.isdecimal() else None


def palette_for(reader: Reader, guesses: list[Reading], rules: Rules, length: int) -> Palette:
    """Digits only stand in for colours, and say how many there are. So may a list of them."""
    units = [unit for guess in guesses for unit in guess.code if unit not in "_?*"]
    if not rules.symbols.isdecimal():
        return palette_in(rules.symbols, units)
    listed = (each.code for skipped in reader.skipped for each in skipped.codes)
    legend = next((code for code in listed if len(code) > length and {*units} <= {*code}), ())
    count = len({*legend}) if rules.symbols == DIGITS else len(rules.symbols)
    return palette_of([*units, *legend], count or None)


def check_one_player(rows: list[Row]) -> None:
    """Two players' guesses are about two secrets."""
    guesses = [(row, row.readings[0].lead) for row in rows if row.readings]
    known = [f"{row.player} {speaker_in(lead, 'player', 'rival')}".strip() for row, lead in guesses]
    unknown = [speaker_in(lead, "unknown") for _, lead in guesses]
    take_turns = len({*unknown}) == 2 < len(unknown) and all(a != b for a, b in pairwise(unknown))
    is_prose = any(has(lead, "thing", "player", "answer") for _, lead in guesses)
    are_names = not is_prose and all(re.fullmatch(r"\w{2,}", name) for name in unknown)
    for names in known, unknown if take_turns or are_names else []:
        if len(both := list(dict.fromkeys(names))) > 1:
            by = " and ".join(quote(name) if name else "someone else" for name in both[:2])
            raise NotationError(
                f"the guesses seem to be by {by}; keep only those about one secret",
                line=guesses[names.index(both[1])][0].line.number,
            )


def in_order(rows: list[Row]) -> list[Row]:
    """By their numbers, if they all have one. A row that a board shows again is taken once."""
    numbers = [
        row.number if row.number is not None or row.turn else number_in(row.readings[0].lead)
        for row in rows
    ]
    known = {*numbers}
    for row, number in zip(rows, numbers, strict=True):
        is_far = number and number > 99 and not {number - 1, number + 1} & known
        if is_far and row.readings and row.number is None and is_bare(row.readings[0].lead):
            raise NotationError(TWO_CODES, line=row.line.number)
    given = [number for number in numbers if number is not None]
    if len({*given}) < 2 or all(a < b for a, b in pairwise(given)):
        return rows
    if len(given) < len(rows):
        if given != sorted(given) and any(row.turn.is_defence for row in rows if row.turn):
            raise NotationError("the rows are out of order, and not all have a number; number them")
        return rows
    taken: dict[tuple[int, bool], Row] = {}
    for row, number in zip(rows, given, strict=True):
        pair = taken.setdefault((number, row.turn is None), row), row
        first, again = (r.turn or (r.readings[0].code, r.readings[0].written) for r in pair)
        if first != again:
            raise NotationError(
                f"there are two turns {number}, as in the guesses of two players or two games; "
                "keep only those about one secret",
                line=row.line.number,
            )
    return [taken[key] for key in sorted(taken)]


def doubt_on_order(reader: Reader, first: Line) -> NotationError | None:
    """If a line above the `first` bare pair may say that cows come first."""
    for skipped in reader.skipped:
        number, text = skipped.line.number, skipped.line.text[:LONGEST_LINE]
        if number > first.number:
            break
        delimiter = next((each for each in DELIMITERS if each in text), None)
        cells = list(filter(None, record_at([Line(number, text)], 0, delimiter)[0]))
        unknown = [cell for cell in cells if "?" in cell or has(tokens_in(cell), "unknown")]
        is_title = has(tokens_in(text), "title", "digits") or DATE in without_noise(text)
        is_header = (delimiter in first.text or len(cells) == 3) if delimiter else len(cells) <= 5
        is_pair = (len(cells) > 2 and len(unknown) > (not delimiter)) or "/" in "".join(unknown)
        if sides_named(text, reader.labels) == ["cow", "bull"]:
            message = "this names cows first, but the pairs have no labels"
        elif is_header and is_pair and not is_title:
            named = ", ".join(map(quote, unknown[-3:]))
            message = f"the columns {named} are not known, so nor is the order of the counts"
        else:
            continue
        return NotationError(message, cause="cows_first", line=number)
    return None
