"""Works out the hint that the flags ask for."""

import argparse
from dataclasses import replace

from ..assistant.conflicts import odds_after
from ..assistant.hints import Hint, hint
from ..assistant.sources import Source, as_log
from ..engine.reports import Ranking
from ..search.ranking import rank_guesses
from . import options
from .status import working


def advise(args: argparse.Namespace, log: Source) -> tuple[Hint, Ranking]:
    with working("Searching"):
        found = hint(log, items=options.items_from(args.items, log.rules), effort=args.effort)
        if args.top is None or found.guess is None:
            return found, None if args.top is None else ()
        ranking = rank_guesses(found.candidates, args.top, effort=args.effort)
        is_even = odds_after(as_log(log)).are_equal  # as a ranking takes the odds to be
        return found, [replace(row, proven=row.proven and is_even) for row in ranking]
