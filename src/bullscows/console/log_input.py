"""Where a command gets its log from, and how it reports a contradiction in it."""

import argparse
import contextlib
import os
import re
import sys
from collections.abc import Iterator
from itertools import groupby

from ..engine.reports import contradiction_fields
from ..games.duel import Duel
from ..games.view import View
from ..logs.lines import MAX_LOG_BYTES, decode, without_fences_and_comments
from ..logs.log import Log
from ..logs.pasted import read_log
from ..logs.reading import OPEN_RULES, read_open_log
from ..model.move_text import write_row
from ..support import files
from ..support.errors import BullsCowsError, ContradictionError, NotationError, RulesError
from ..support.wording import quote
from . import options, save_file, terminal

_SAVE = r'\ufeff?\s*\{(?=[\s\S]*"(?:format|version)"|[^\]}]*$)'
_ROWS = "rows such as 0123=0A2B, a log file, a saved game, or - for standard input"
_MENDS = {
    "repeats": "see --repeats, --free-guesses, --rules mastermind",
    "leading_zero": "see --leading-zero",
    "length": "mend it, or see --length",
    "symbols": "mend it, or see --symbols",
    "cows_first": "see --cows-first, --no-cows-first, --labels",
    "labels": "see --labels",
    "encoding": "see --encoding",
    "stored": "a saved game or duel is read from a file or a pipe with no other text",
}


def _load(rows: list[str]) -> str | bytes:
    """Standard input, a file, or the rows themselves."""
    if rows in ([], ["-"]):
        return sys.stdin.buffer.read(MAX_LOG_BYTES + 1) if sys.stdin else b""
    if len(rows) > 1:
        for number, row in enumerate(rows, 1):
            if os.path.isfile(row) and not _is_row(row):
                raise NotationError(_not_a_row(rows, number))
        return "\n".join(rows)
    name = rows[0]
    has_suffix = re.search(r"\.[A-Za-z]\w+$", name)
    looks_like_row = re.search(r"[=\s:,;]|^shuffle$|^[0-9]+-[0-9]", name) and not has_suffix
    if looks_like_row and not os.path.exists(name):
        return name
    if looks_like_row and not os.path.dirname(name) and _is_row(name):
        raise NotationError(
            f"{quote(name)} is ambiguous: it is a row, and also a file here. Put ./ before it "
            "for the file, or send the row through a pipe"
        )
    return files.read_start(name, MAX_LOG_BYTES)


def _not_a_row(rows: list[str], number: int) -> str:
    """Says why the argument with this number, from 1, was not read."""
    row = rows[number - 1]
    message = f"argument {number}, {quote(row)}, is not a whole move such as 0123=1A2B"
    before = rows[number - 2]
    if number > 1 and not _is_row(before) and _is_row(joined := f"{before}={row}"):
        return f"{message}; join an answer to its guess, as in {quote(joined)}"
    if os.path.isfile(row):
        return f"{message}; a file must be the only argument"
    return f"{message}, nor a file"


def _is_row(text: str) -> bool:
    """Under any rules, whatever the flags."""
    try:
        return bool(read_log(text).turns)
    except BullsCowsError:
        return bool(re.search("[0-9][A-Za-z]", text))


def add_arguments(parser: argparse.ArgumentParser, rows: str) -> None:
    """`rows` says what is done with them."""
    add, switch = parser.add_argument, argparse.BooleanOptionalAction
    add("rows", nargs="*", metavar="ROW", help=f"{_ROWS}; {rows}")
    add("--cows-first", action=switch, help="the order of two counts that have no labels")
    add("--labels", type=re.compile(",").split, metavar="BULL,COW", help="the log's words or marks")
    add("--encoding", help="of the file, such as euc-jp (default: it is detected)")
    add("--player", type=int, choices=(1, 2), help="whose side of a saved duel")
    options.add_json(parser)
    options.add_rules(parser)


def parse(args: argparse.Namespace, text: str) -> Log:
    given = options.single_rules(args)
    open_rules = [] if args.rules else [name for name in OPEN_RULES if name not in given]
    is_cut = args.symbols and "length" in open_rules and not args.repeats
    rules = options.rules_from(args, **{"length": min(4, len(args.symbols))} if is_cut else {})
    return read_open_log(text, rules, open_rules, args.cows_first, args.labels)


def with_its_flag(error: BullsCowsError) -> str:
    """The message, and for a log the flag that would settle it."""
    mend = _MENDS.get(error.cause or "") if isinstance(error, NotationError) else None
    return f"{error} ({mend})" if mend else str(error)


def read(args: argparse.Namespace) -> Log | View:
    decoded = decode(text := _load(args.rows), args.encoding)
    bare = without_fences_and_comments(decoded) if isinstance(text, bytes) else ""
    if re.match(_SAVE, bare):
        return _view_of(args, save_file.parse(bare))
    if args.player:
        raise RulesError("--player picks a side of a saved duel, and this is a log")
    log = parse(args, decoded)
    if isinstance(text, str) and len(log.turns) < len(args.rows):  # an argument is never a title
        number = min(set(range(1, len(args.rows) + 1)) - set(log.lines))
        raise NotationError(_not_a_row(args.rows, number))
    if args.json or args.command == "solve" or not sys.stdout.isatty():
        for warning in log.warnings:
            terminal.warn(warning)
    return log


def _view_of(args: argparse.Namespace, save: save_file.Save) -> View:
    options.check_agree(args, save.game.rules, "saved game")
    if not isinstance(save.game, Duel):
        if args.player == 2:
            raise RulesError("this game has no player 2")
        return save.game.view()
    if not args.player and len(save.people) != 1:
        raise RulesError("this duel has two sides: give --player 1 (who moved first) or --player 2")
    return save.game.view(args.player - 1 if args.player else save.people[0])


def show_rows(log: Log) -> None:
    terminal.say(f"Rules: {log.rules}")
    if log.turns:
        terminal.say("Read as (A is bulls, B is cows):")
    for line, turn in zip(log.lines, log.turns, strict=True):
        terminal.say(f"  line {line}: {write_row(turn, log.rules)}", indent="    ")


def show_warnings(log: Log) -> None:
    """Last, so that they are seen with the result."""
    for warning in log.warnings:
        terminal.say(f"Warning: {warning}", indent="  ")


@contextlib.contextmanager
def showing_rows_of_a_contradiction(args: argparse.Namespace, log: Log) -> Iterator[None]:
    """A misread row is a likely cause."""
    try:
        yield
    except ContradictionError:
        if not args.json:
            show_rows(log)
            show_warnings(log)
        raise


def show_contradiction(error: ContradictionError, *, as_json: bool) -> None:
    if as_json:
        terminal.print_json(contradiction_fields(error))
        return
    terminal.say(f"{str(error)[0].upper()}{str(error)[1:]}.")
    if error.corrections:
        terminal.say("Any one of these corrections would mend it:")
    else:
        terminal.say("No other answer in a single row would mend it.")
    for line, corrections in groupby(error.corrections, key=lambda correction: correction[0]):
        terminal.say(f"  line {line}: {', '.join(row for _, row in corrections)}", indent="    ")
    for description in error.other_rules:
        terminal.say(f"It would also fit if {description}.")
