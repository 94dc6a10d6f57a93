"""Reads a whole game as people write it down, or refuses it with the cause."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from ..model.moves import Turn
from ..model.rules import BULLS_AND_COWS, Rules
from ..model.tokens import read_labels
from ..support.errors import LimitError, NotationError, RulesError, check_flag, check_type
from . import inference
from .json_rows import json_lines
from .lines import cleaned, decode, lines_of
from .palette import Palette
from .reader import Reader
from .skipped import faults_in
from .spelling import ColourSpelling
from .turns import check_length, turns_of

MAX_DEFENCES = 20
OPEN_RULES = "length", "repeats"
"""The rules that a log can show by itself."""


@dataclass(frozen=True)
class Log:
    """The clues to one secret. A Shuffle or Change in it is the move of that secret's owner."""

    rules: Rules
    turns: tuple[Turn, ...]
    lines: tuple[int, ...]
    """Where each turn was written, counted from 1. If turns share a line, they are counted."""
    warnings: tuple[str, ...] = ()


def read_log(
    text: str | bytes,
    rules: Rules | None = None,
    *,
    cows_first: bool | None = None,
    labels: Sequence[str] | None = None,
    encoding: str | None = None,
) -> Log:
    """Without `rules`, the rows show the length, and whether the game is Mastermind in colours.

    `cows_first` is the order of a pair that has no labels, and no header that is understood.
    `labels` are the words or marks for a bull and a cow, and override the built-in ones.
    """
    given = BULLS_AND_COWS if rules is None else check_type("rules", rules, Rules)
    open_rules = OPEN_RULES if rules is None else ()
    return read_open_log(decode(text, encoding), given, open_rules, cows_first, labels)


def read_open_log(
    text: str, rules: Rules, open_rules: Collection[str], cows_first: bool | None, labels: object
) -> Log:
    """The `open_rules` hold only if the rows do not show others."""
    if cows_first is not None:
        cows_first = check_flag("cows_first", cows_first)
    text, stated = inference.stated_rules(cleaned(text, rules.symbols), rules, open_rules)
    rules, open_rules = (stated, ()) if stated else (rules, open_rules)
    length = None if "length" in open_rules else rules.length
    lines = json_lines(text) or lines_of(text)
    reader = inference.read_rows(lines, rules, read_labels(labels), length)
    likely = inference.likely_length(reader.rows, rules.length, length is None)
    for row in reader.rows:
        row.readings.sort(key=lambda each: len(each.code) != (length or likely))
    rules, palette = _rules_of(reader, rules, length or likely, "repeats" in open_rules)
    # A guess may have no answer only because the next line could not be read.
    if faults := list(islice(faults_in(reader, rules), 2)):
        awaited = {each.line.number for each in reader.skipped if each.awaited}
        raise faults[-1 if faults[0].cause == "no_answer" and faults[-1].line in awaited else 0]
    inference.check_one_player(reader.rows)
    rows = inference.in_order(reader.rows)
    if sum(row.turn.is_defence for row in rows if row.turn) > MAX_DEFENCES:
        raise LimitError(f"the log has more than {MAX_DEFENCES} Shuffles and Changes")
    turns, warnings = turns_of(reader, rows, rules, palette, cows_first)
    if length is None and not palette and rows and all(row.may_lack_zeros for row in rows):
        check_length(rows, rules, bool(cows_first))
    numbers = [row.line.number for row in rows]
    is_shared = len({*numbers}) < len(numbers)
    return Log(rules, turns, tuple(range(1, len(rows) + 1) if is_shared else numbers), warnings)


def _rules_of(
    reader: Reader, rules: Rules, length: int, may_repeat: bool
) -> tuple[Rules, Palette | None]:
    guesses = [row.readings[0] for row in reader.rows if row.readings]
    try:
        if not isinstance(reader.spelling, ColourSpelling):
            return replace(rules, length=length), None
        palette = inference.palette_for(reader, guesses, rules, length)
        repeats, (symbols, names, *_) = rules.repeats or may_repeat, palette
        return replace(rules, length=length, repeats=repeats, symbols=symbols, names=names), palette
    except (NotationError, RulesError) as error:
        fitting = (row for row in reader.rows if any(len(r.code) == length for r in row.readings))
        line = next(fitting, reader.rows[0]).line.number
        raise NotationError(str(error), cause=error.cause, line=line) from None
