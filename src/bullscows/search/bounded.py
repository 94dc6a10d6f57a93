"""One call into the C search, with a bound on its work. search.h says what a budget means.

Work is counted in the core's units, which are the same on every machine, so the result of a search
on one thread is too.
"""

from numbers import Real
from typing import NamedTuple

from .. import _core
from ..support.errors import RulesError, quote
from .goal import Position

ANY_WORK = 1 << 62
_MOST_EFFORT = 1_000_000


class Result(NamedTuple):
    total: int
    """Exact if there is a plan, and otherwise a lower bound."""
    plan: bytes | None = None
    """A tree's guesses, packed, in the order of plan.h."""
    tried: int = 1
    """How many of the given guesses it speaks of; a whole position counts as one."""
    nodes: int = 0
    work: int = 0


def search(
    searcher: _core.Searcher,
    position: Position,
    budget: int = _core.INFINITY,
    guesses: _core.Codes | None = None,
    work: int = ANY_WORK,
    enough: int = ANY_WORK,
) -> Result:
    """Among the trees that begin with one of the guesses, if any are given.

    After `enough` work it begins no further guess, and after `work` it drops the one in hand.
    """
    nodes, before = searcher.nodes, searcher.work
    guesses = guesses or position.left._codes.slice(0, 0)
    total, plan, tried = searcher.solve(*position.for_core, budget, guesses, enough, max(0, work))
    packed = plan.to_bytes() if total < budget else None
    return Result(total, packed, tried, searcher.nodes - nodes, searcher.work - before)


def work_for(effort: object, usual_work: int) -> int:
    if isinstance(effort, Real) and not effort < 0 and effort <= _MOST_EFFORT:
        return round(float(effort) * usual_work)
    raise RulesError(f"effort must be a number from 0 to {_MOST_EFFORT:,}, not {quote(effort)}")
