"""Get the best next guess for a game played elsewhere, or find its wrong row."""

import argparse
import re
from contextlib import suppress

from ..assistant.sources import as_log
from ..engine import reports
from ..logs.answer_text import parse_answer
from ..logs.log import Log
from ..logs.tokens import read_labels
from ..model.moves import Turn
from ..support.errors import BullsCowsError, ContradictionError, NotationError
from . import hint_text, log_input, options, terminal
from .prompt import ask, is_interactive
from .terminal import explain, say

_FORMS = {
    "1A2B": "the answer to the proposed guess (or: 1 2, or: 1 bull 2 cows)",
    "1245 1A2B": "another guess with its answer, or an item's result: shot 5 2",
    "fix 2 0A1B": "a correction to row 2: its answer, or a whole row",
}
_FIX = re.compile(r"(?:fix|correct|row|line)\s*([0-9]{1,5})\b[\s:=]*(.*)", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, items = parser.add_argument, f"value {options.ITEMS_HELP}"
    add("--items", nargs="?", const="standard", default="none", help=items)
    add("--top", type=int, metavar="N", help="also rank the N best guesses")
    options.add_effort(parser)
    log_input.add_arguments(parser, "with none, on a terminal, it asks")


def run(args: argparse.Namespace) -> None:
    if not options.names_items(args.items):  # then it is a row or a file after a bare --items
        args.rows, args.items = [args.items, *args.rows], "standard"
    if not args.rows and not args.json and is_interactive():
        _converse(args)
        return
    source = log_input.read(args)
    log = as_log(source)
    with log_input.showing_rows_of_a_contradiction(args, log):
        found, ranking = hint_text.advise(args, source)
    if args.json:
        terminal.print_json(reports.hint_fields(found, log, ranking))
    else:
        log_input.show_rows(log)
        hint_text.show_hint(found, log, ranking)
        log_input.show_warnings(log)


def _converse(args: argparse.Namespace) -> None:
    """It proposes a guess, and you type what came of it."""
    _show_help()
    versions: list[list[str]] = [[]]
    with suppress(EOFError):
        while True:
            log = log_input.parse(args, "\n".join(versions[-1]))
            say()
            try:
                found, ranking = hint_text.advise(args, log)
            except ContradictionError as error:
                log_input.show_contradiction(error, as_json=False)
                say("Mend it with fix or undo.")
                _take_input(args, versions, log, None)
                continue
            say(f"Rules: {log.rules}")
            hint_text.show_hint(found, log, ranking)
            if found.guess is None:
                return
            _take_input(args, versions, log, found.guess)


def _show_help() -> None:
    say("Type one of these:")
    explain(_FORMS)
    say("  undo, rows, help, quit")


def _take_input(
    args: argparse.Namespace, versions: list[list[str]], log: Log, proposed: str | None
) -> None:
    """Asks until the rows change. Quitting counts as the end of the input."""
    rows = versions[-1]
    while True:
        text = ask(f"{len(rows) + 1}. {proposed or ''}> ")
        match text.lower():
            case "quit" | "exit" | "q":
                raise EOFError
            case "undo" if len(versions) > 1:
                versions.pop()
                return
            case "undo":
                say("There is nothing to undo.")
            case "rows":
                for number, row in enumerate(rows, 1):
                    say(f"{number}. {row}")
            case "" | "help" | "?":
                _show_help()
            case _:
                try:
                    versions.append(_edited(args, rows, log, text, proposed))
                    return
                except BullsCowsError as error:
                    say(log_input.with_its_flag(error))


def _edited(
    args: argparse.Namespace, rows: list[str], log: Log, text: str, guess: object
) -> list[str]:
    index = len(rows)
    if fix := _FIX.fullmatch(text):
        index, text = int(fix[1]) - 1, fix[2]
        if not 0 <= index < len(rows):
            raise NotationError(f"there is no row {index + 1}")
        guess = log.turns[index].move
    is_answer = isinstance(guess, str) and parse_answer(text, read_labels(args.labels))
    row = f"{guess} -> {text}" if is_answer else text
    edited = [*rows[:index], row, *rows[index + 1 :]]
    turns = log_input.parse(args, "\n".join(edited)).turns
    if len(turns) != len(edited):
        raise NotationError("that is neither an answer nor a row; type help to see the forms")
    return [*rows[:index], _settled(row, turns[index]), *rows[index + 1 :]]


def _settled(row: str, turn: Turn) -> str:
    """A lone B is written out, so that a change to another row cannot turn its meaning."""
    has_b = re.search(r"(?i)(?<![a-z])b(?![a-z])", row)
    if has_b and not re.search(r"(?i)[0-9]\s*[ac-z]", row) and isinstance(turn.answer, tuple):
        return "{} {}B{}C".format(turn.move, *turn.answer) if turn.answer.bulls else str(turn)
    return row
