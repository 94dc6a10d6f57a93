"""`solve` and what it returns."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import Any, cast

from .. import _core
from ..model.candidates import Candidates, check_playable
from ..model.code_text import Code
from ..model.rules import check_listable
from ..search.goal import MEMORY_MB, make_goal
from ..search.limits import Limits, make_limits
from ..search.position import Position
from ..search.tree import Node, StrategyTree
from ..support import files
from ..support.checks import check_integer, quote
from ..support.errors import LimitError, NoStrategyError, OutOfTimeError
from .checkpoint import Checkpoint
from .driver import Found, search
from .monitor import Monitor, Progress
from .result_cache import Ledger
from .scheduler import Crew, Executor
from .splitting import Divider
from .standing import Standing

MAX_WORKERS = 256
_HOPELESS_SIZE = 1 << 16
SMALLEST_SHARED = 100


@dataclass(frozen=True)
class Solution:
    guess: str
    total: int
    """The cost of the tree, summed over the candidates."""
    lower_bound: int
    """No strategy has a lower total."""
    proven: bool
    tree: StrategyTree
    nodes: int
    """How many positions were examined."""


def solve(
    candidates: Candidates,
    *,
    costs: Iterable[int] | None = None,
    max_guesses: int | None = None,
    probes: bool = True,
    first: Iterable[Code] | None = None,
    width: int | None = None,
    time_limit: float | None = None,
    memory_mb: int = MEMORY_MB,
    workers: int = 1,
    executor: Executor | None = None,
    checkpoint: files.Path | None = None,
    progress: Callable[[Progress], object] | None = None,
    cancel: threading.Event | None = None,
) -> Solution:
    """The strategy of least total cost, by default the fewest guesses.

    `costs` is the cost of winning with guess 1, 2, 3, ...; its last difference repeats.
    `probes=False` guesses only candidates, and `first` lists the guesses that it may begin with.
    `width` tries only so many guesses at a position.
    `time_limit` (seconds) and `cancel` end the search early, with the best strategy so far.
    `workers` threads, or an `executor`, share the work, and `checkpoint` is a file to resume
    from. `memory_mb` caps the table of known positions, in each process.
    `progress` is called in this thread about ten times a second, and at the end.
    """
    left = check_playable(candidates)
    goal = make_goal(left, costs, max_guesses, probes, memory_mb)
    limits = make_limits(left, seconds=time_limit, width=width, first=first, probes=probes)
    workers = check_integer("workers", workers, 1, MAX_WORKERS)
    executor = _read_executor(executor)
    if probes:
        check_listable(left.rules, guesses=True)
    if time_limit is None:
        left._check_searchable(probes=probes)
    if all(end is None for end in (width, time_limit, cancel)):
        check_hopeful(left)
    root, monitor = Position(goal, left), Monitor(goal.offset, limits.seconds, cancel, progress)
    standing = monitor.standing
    is_shared = workers > 1 or executor is not None or checkpoint is not None
    large = max(SMALLEST_SHARED, len(left) // 8) if is_shared else math.inf
    with ExitStack() as stack:
        ledger = Ledger()
        if checkpoint is not None:
            stack.enter_context(files.claimed(checkpoint))
            ledger = Ledger(stack.enter_context(closing(Checkpoint(checkpoint, left, goal))))
        fallback = None
        if time_limit is not None or cancel is not None:
            fallback = _fall_back(root, limits)
            monitor.fallback_total = fallback.total
            standing.raise_lower_bound(goal.total_of([1, len(left) - 1]))
        with closing(Crew(workers, executor, monitor.beat)) as crew, ledger.blaming_stored_bounds():
            found = search(root, limits, Divider(crew, ledger, large), standing)
    if fallback and standing.stopped and fallback.total < standing.total:
        found = fallback
    if found is None:
        raise _no_tree(standing, max_guesses)
    monitor.fallback_total = found.total
    monitor.report(crew.nodes)
    total, lower_bound = found.total + goal.offset, standing.lower_bound + goal.offset
    tree = StrategyTree(found.node)
    return Solution(found.node.guess, total, lower_bound, lower_bound >= total, tree, crew.nodes)


def check_hopeful(left: Candidates) -> None:
    if len(left) > _HOPELESS_SIZE:
        raise LimitError(
            f"a proof for {len(left):,} codes is out of reach; give a width or a time limit"
        )


def _read_executor(executor: Any) -> Executor | None:
    if executor is not None and hasattr(executor, "get_executor"):  # a Dask client
        executor = executor.get_executor()
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {quote(executor)}")
    return cast("Executor | None", executor)


def _fall_back(root: Position, limits: Limits) -> Found:
    """Always guessing the lowest candidate makes a whole tree sooner than any search."""
    plan, distribution = _core.one_step_plan(root.left._codes, "first", False, limits.first)
    node = Node(root.left, plan, known=distribution)
    return Found(node, root.goal.total_of(node.report.distribution))


def _no_tree(standing: Standing, max_guesses: int | None) -> LimitError:
    within = f"always wins within {max_guesses} guesses"
    if standing.lower_bound >= _core.INFINITY:
        return NoStrategyError(f"no strategy {within}")
    if standing.stopped:
        return OutOfTimeError(f"the search was stopped before it found a strategy that {within}")
    return LimitError(f"no strategy of width {standing.width} {within}; a wider one may")
