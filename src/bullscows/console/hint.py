"""Get the best next guess for a game played elsewhere, or find its wrong row."""

import argparse

from ..assistant.sources import as_log
from ..engine import reports
from . import dialogue, hint_text, log_input, options, terminal
from .prompt import is_interactive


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
        dialogue.converse(args)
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
