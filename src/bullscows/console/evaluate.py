"""Play a strategy, or a stored tree, against every secret."""

import argparse
import os

from ..engine.reports import report_fields
from ..model.rules import fields_of
from ..players.evaluate import evaluate
from ..players.strategies import LEVELS, STRATEGY_NAMES
from ..search.report import Report
from ..support.errors import RulesError
from ..support.streams import storable_seed
from ..support.wording import quote
from . import options, terminal, tree_file
from .terminal import working

_NAMES = ", ".join(STRATEGY_NAMES)
_LONGEST_BAR = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choices = f"{_NAMES}; or the file of a tree from solve, or -"
    parser.add_argument("strategy", metavar="STRATEGY", help=choices)
    parser.add_argument("--seed", type=options.seed, help="for the four levels")
    options.add_json(parser)
    options.add_rules(parser)


def run(args: argparse.Namespace) -> None:
    about: dict[str, object] = {"strategy": args.strategy}
    if args.strategy in STRATEGY_NAMES:
        seed, rules = storable_seed(args.seed), options.rules_from(args)
        with working("Playing"):
            report = evaluate(args.strategy, rules, seed=seed)
        about |= {"seed": seed, "seed_text": str(seed)} if args.strategy in LEVELS else {}
    elif args.strategy != "-" and not os.path.exists(args.strategy):
        raise RulesError(f"{quote(args.strategy)} is neither a file nor one of {_NAMES}")
    else:
        with working("Playing"):
            tree = tree_file.read(args, args.strategy)
        rules, report = tree.candidates.rules, tree.report
    if args.json:
        terminal.print_json(about | {"rules": fields_of(rules)} | report_fields(report))
    else:
        seeded = f" (seed {about['seed']})" if "seed" in about else ""
        terminal.say(f"{args.strategy}{seeded} on {rules}")
        show_report(report)


def show_report(report: Report) -> None:
    count, most = sum(report.distribution), max(report.distribution)
    terminal.say(
        f"{count} secrets: total {report.total}, mean {report.mean:.4f}, "
        f"worst {report.worst} with this strategy"
    )
    for guesses, wins in enumerate(report.distribution, 1):
        label = f"{guesses:>3} {wins:>{len(str(most)) + 1}} "
        longest = min(_LONGEST_BAR, terminal.console().width - len(label))
        terminal.show((label + "#" * -(-wins * longest // most)).rstrip())
