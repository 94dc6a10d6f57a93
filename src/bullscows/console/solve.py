"""Search for the best strategy, or check a stored one."""

import argparse
import contextlib
import sys
import threading

from ..assistant.conflicts import odds_after
from ..assistant.sources import as_log
from ..model.candidates import Candidates
from ..model.rules import fields_of
from ..search.goal import MEMORY_MB
from ..search.tree import StrategyTree
from ..solver.driver import Progress
from ..solver.solve import Solution, check_provable, solve
from ..support.checks import quote
from ..support.errors import RulesError
from . import log_input, options, terminal, tree_file
from .evaluate import report_fields, show_report
from .signals import gentle_stop
from .status import working


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help="start after these rows, or this log file")
    add("--costs", type=_costs, metavar="A,B,...", help="the cost of winning with guess 1, 2, ...")
    add("--max-guesses", type=_cap, metavar="N", help="always win within N guesses; or: least")
    add(
        "--probes",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="allow guesses that cannot be the secret",
    )
    add(
        "--first",
        type=_guesses,
        action="extend",
        metavar="A,B,...",
        help="begin with one of these guesses",
    )
    add("--width", type=int, metavar="K", help="try at most K guesses at a position")
    add("--time-limit", type=float, metavar="SECONDS", help="then give the best found so far")
    add(
        "--memory",
        type=int,
        default=MEMORY_MB,
        metavar="MB",
        help=f"cap on the table of positions (default: {MEMORY_MB})",
    )
    add("--workers", type=int, default=1, metavar="N", help="threads (default: 1)")
    add(
        "--checkpoint",
        type=options.kept_file,
        metavar="FILE",
        help="keep finished work here, and resume from it",
    )
    add(
        "--output",
        type=options.file_name,
        metavar="FILE",
        help="write the tree as JSON, or as Graphviz if FILE is *.dot; - is standard output",
    )
    add("--depth", type=int, metavar="N", help="show only N guesses deep in a .dot file")
    add(
        "--verify",
        type=options.file_name,
        metavar="TREE",
        help="only play this stored tree against every secret",
    )
    log_input.add_arguments(parser)
    options.add_json(parser)
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    with tree_file.claimed_output(args):
        if args.verify:
            _show(args, tree_file.read(args, args.verify), {}, "The tree finds every secret.")
        else:
            _search(args)


def _search(args: argparse.Namespace) -> None:
    if args.rows:
        odds = odds_after(as_log(log_input.read(args, log_input.load(args.rows))))
        left = odds.left
        if not odds.are_equal:
            raise RulesError("solve needs equally likely codes; after this defence, use hint")
    else:
        left = Candidates(options.rules_from(args))
    if args.width is None and args.time_limit is None:
        check_provable(left)
    with gentle_stop() as stop:
        best = _solve(args, left, stop)
        verdict = (
            "proven optimal" if best.proven else f"not proven; none is below {best.lower_bound}"
        )
        fields = {name: getattr(best, name) for name in ("total", "lower_bound", "proven", "nodes")}
        if args.max_guesses == "least" and best.proven:
            verdict += f"; no strategy has a worst case under {best.tree.report.worst}"
        noun = "cost" if args.costs else "total"
        _show(
            args, best.tree, fields, f"First guess {best.guess}, {noun} {best.total} ({verdict})."
        )


def _solve(args: argparse.Namespace, left: Candidates, stop: threading.Event) -> Solution:
    with working("Searching") as tell:
        return solve(
            left,
            costs=args.costs,
            max_guesses=args.max_guesses,
            probes=args.probes,
            first=args.first,
            width=args.width,
            time_limit=args.time_limit,
            memory_mb=args.memory,
            workers=args.workers,
            checkpoint=args.checkpoint,
            progress=lambda progress: tell(_progress_line(progress)),
            cancel=stop,
        )


def _cap(text: str) -> int | str:
    return text if text == "least" else int(text)


def _guesses(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _costs(text: str) -> list[int]:
    try:
        return [int(cost) for cost in text.replace(",", " ").split()]
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a list such as 0,0,1,1") from None


def _show(
    args: argparse.Namespace, tree: StrategyTree, fields: dict[str, object], news: str
) -> None:
    """The file comes first, since the reader of the output may be gone."""
    try:
        if args.output:
            tree_file.write(args, tree, is_proven=bool(fields.get("proven")))
    except OSError:
        with contextlib.suppress(OSError, terminal.ReaderGoneError):
            _report(args, tree, fields, news)
        raise
    _report(args, tree, fields, news)


def _report(
    args: argparse.Namespace, tree: StrategyTree, fields: dict[str, object], news: str
) -> None:
    left = tree.candidates
    with contextlib.redirect_stdout(sys.stderr if args.output == "-" else sys.stdout):
        if args.json:
            about = {"rules": fields_of(left.rules), "candidates": len(left), "guess": tree(left)}
            terminal.print_json(about | report_fields(tree.report) | fields)
        else:
            terminal.say(f"Rules: {left.rules}")
            terminal.say(news)
            show_report(tree.report)


def _progress_line(progress: Progress) -> str:
    best = "no tree yet" if progress.total is None else f"best {progress.total}"
    return f"bound {progress.lower_bound}, {best}, width {progress.width or 'full'}"
