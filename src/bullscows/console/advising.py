"""Works out the hint that the flags ask for."""

import argparse

from ..assistant.hints import Hint, hint
from ..engine.reports import Ranking
from ..logs.log import Log
from ..search.ranking import rank_guesses
from . import options
from .status import working


def advise(args: argparse.Namespace, log: Log) -> tuple[Hint, Ranking]:
    with working("Searching"):
        found = hint(log, items=options.items_from(args.items, log.rules), effort=args.effort)
        if args.top is None or found.guess is None:
            return found, None if args.top is None else ()
        return found, rank_guesses(found.candidates, args.top, effort=args.effort)
