"""Search for the best strategy, or check a stored one."""

import argparse
import contextlib
import sys
from functools import partial

from ..assistant.conflicts import odds_after
from ..assistant.sources import as_log
from ..engine.reports import report_fields
from ..model.candidates import Candidates
from ..model.rules import fields_of
from ..search.goal import MEMORY_MB
from ..search.tree import StrategyTree
from ..solver.options import Progress, check_provable
from ..solver.solve import solve
from ..support.errors import RulesError
from . import log_input, options, terminal, tree_file
from .evaluate import show_report
from .options import listed
from .signals import gentle_stop
from .terminal import working

_OPTIONS = "costs", "max_guesses", "probes", "first", "width", "time_limit", "workers", "checkpoint"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, switch = parser.add_argument, argparse.BooleanOptionalAction
    add_number = partial(add, type=int, metavar="N")
    add_file = partial(add, type=options.file_name, metavar="FILE")
    add_list = partial(add, metavar="A,B,...")
    add_list("--costs", type=costs, help="the cost of winning with guess 1, 2, ...")
    add_number("--max-guesses", type=limit, help="always win within N guesses; or: least")
    add("--probes", action=switch, default=True, help="allow guesses that cannot be the secret")
    add_list("--first", type=listed, action="extend", help="begin with one of these guesses")
    add_number("--width", help="try at most N guesses at a position")
    add("--time-limit", type=float, metavar="SECONDS", help="then give the best found so far")
    add_number("--memory", default=MEMORY_MB, help="MB for known positions (default: %(default)s)")
    add_number("--workers", default=1, help="threads (default: 1)")
    add_file("--checkpoint", type=options.kept_file, help="keep finished work here, and resume")
    add_file("--output", help="write the tree as JSON, or for Graphviz to *.dot; - is the screen")
    add_number("--depth", help="show only N guesses deep in a .dot file")
    add_file("--verify", help="only play this stored tree against every secret")
    log_input.add_arguments(parser, "it starts after them")


def run(args: argparse.Namespace) -> None:
    with tree_file.claimed_output(args):
        if args.verify:
            _show(args, tree_file.read(args, args.verify), {}, "The tree finds every secret.")
        else:
            _search(args)


def _search(args: argparse.Namespace) -> None:
    if args.rows:
        odds = odds_after(as_log(log_input.read(args)))
        left = odds.left
        if not odds.are_equal:
            raise RulesError("solve needs equally likely codes; after this defence, use hint")
    else:
        left = Candidates(options.rules_from(args))
    tree_file.check_same_problem(args, left)
    if args.width is None and args.time_limit is None:
        check_provable(left)
    given = {name: getattr(args, name) for name in _OPTIONS} | {"memory_mb": args.memory}
    with gentle_stop() as stop:
        with working("Searching") as tell:
            best = solve(left, **given, progress=lambda at: tell(_progress_line(at)), cancel=stop)
        verdict = f"not proven; none is below {best.lower_bound}"
        if best.proven:
            least = f"; no strategy has a worst case under {best.tree.report.worst}"
            verdict = "proven optimal" + least * (args.max_guesses == "least")
        fields = {name: getattr(best, name) for name in ("total", "lower_bound", "proven", "nodes")}
        noun = "cost" if args.costs else "total"
        news = f"First guess {best.guess}, {noun} {best.total} ({verdict})."
        _show(args, best.tree, fields, news)


def limit(text: str) -> int | str:
    return text if text == "least" else int(text)


def costs(text: str) -> list[int]:
    return list(map(int, listed(text)))


def _show(
    args: argparse.Namespace, tree: StrategyTree, fields: dict[str, object], news: str
) -> None:
    """The file comes first, since the reader of the output may be gone."""
    try:
        if args.output:
            tree_file.write(args, tree)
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
    line = f"bound {progress.lower_bound}, {best}, width {progress.width or 'full'}"
    return f"within {progress.max_guesses}: {line}" if progress.max_guesses else line
