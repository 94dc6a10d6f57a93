"""Go through a log or a saved game, guess by guess."""

import argparse

from ..assistant.reviews import review
from ..assistant.sources import as_log
from ..engine import reports
from ..support.errors import NotationError
from . import log_input, options, terminal
from .prompt import is_interactive
from .review_text import show_review
from .status import working


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rows",
        nargs="*",
        metavar="ROW",
        help="rows such as 0123=0A2B, or a log file, a saved game, or - for standard input",
    )
    options.add_effort(parser)
    log_input.add_arguments(parser)
    options.add_json(parser)
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    if not args.rows and is_interactive():
        raise NotationError("review needs a log file, a saved game, or rows such as 0123=0A2B")
    source = log_input.read(args, log_input.load(args.rows))
    log = as_log(source)
    with log_input.showing_rows_of_a_contradiction(args, log), working("Reviewing") as progress:
        rows = review(source, effort=args.effort, progress=progress)
    if args.json:
        terminal.print_json(reports.review_fields(rows, log))
    else:
        terminal.say(f"Rules: {log.rules}")
        is_pasted = log.lines != tuple(range(1, len(log.lines) + 1))
        show_review(rows, log, is_judged=args.effort > 0, with_lines=is_pasted)
        log_input.show_warnings(log)
