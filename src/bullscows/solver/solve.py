"""`solve` and what it returns."""

import math
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from .. import _core
from ..model.candidates import Candidates, check_playable
from ..model.code_text import Code
from ..model.rules import check_listable
from ..search.goal import MEMORY_MB, Position, make_goal, read_costs
from ..search.tree import StrategyTree
from ..support import files
from ..support.errors import (
    FormatError,
    LimitError,
    NoStrategyError,
    OutOfTimeError,
    check_choice,
    check_integer,
    quote,
)
from .and_or import Contradiction
from .checkpoint import Checkpoint
from .driver import Driver, Progress
from .limits import Limits, read_limits
from .result_cache import ResultCache
from .scheduler import Executor

MAX_WORKERS = 256
_LARGEST_PROOF = 1 << 16


@dataclass(frozen=True)
class Solution:
    guess: str
    total: int
    """The cost of the tree, summed over the candidates."""
    lower_bound: int
    """No strategy that keeps to the options, such as `first`, has a lower total."""
    proven: bool
    tree: StrategyTree
    nodes: int
    """How many positions were examined."""


def solve(
    candidates: Candidates,
    *,
    costs: Iterable[int] | None = None,
    max_guesses: int | Literal["least"] | None = None,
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
    `max_guesses` caps every game; with "least", at the least number that any strategy keeps to.
    `probes=False` guesses only candidates, and `first` lists the guesses that it may begin with.
    `width` tries only so many guesses at a position.
    `time_limit` (seconds) and `cancel` end the search early, with the best strategy so far.
    `workers` threads, or an `executor`, share the work, and `checkpoint` is a file to resume
    from. `memory_mb` caps the table of known positions, in each process.
    `progress` is called in this thread about ten times a second, and at the end.
    """
    left = check_playable(candidates)
    limits = read_limits(left, time_limit, cancel, width, first, probes)
    if isinstance(max_guesses, str):
        check_choice("max_guesses", max_guesses, ["least"])
        costs = None if costs is None else read_costs(costs)
        make_goal(left, costs, None, probes, memory_mb)
        again = partial(solve, left, probes=probes, first=limits.first and list(limits.first))
        again = partial(again, width=width, memory_mb=memory_mb, cancel=cancel)
        again = partial(again, workers=workers, executor=executor)
        return _with_least_worst(again, limits, costs, checkpoint=checkpoint, progress=progress)
    goal = make_goal(left, costs, max_guesses, probes, memory_mb)
    workers = check_integer("workers", workers, 1, MAX_WORKERS)
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {quote(executor)}")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be callable, not {quote(progress)}")
    if probes:
        check_listable(left.rules, guesses=True)
    if time_limit is None:
        left._check_searchable(probes=probes)
    if all(end is None for end in (width, time_limit, cancel)):
        check_provable(left)
    position = Position(goal, left)
    with ExitStack() as stack:
        cache = ResultCache()
        if checkpoint is not None:
            stack.enter_context(files.claimed(checkpoint))
            cache = ResultCache(stack.enter_context(closing(Checkpoint(checkpoint, left, goal))))
        try:
            driver = Driver(position, limits, workers, executor, cache, progress)
            tree = driver.run()
        except Contradiction as error:
            if not cache.records:
                raise
            raise FormatError(
                "this checkpoint is damaged: a tree disproves one of its bounds; use a new file"
            ) from error
    if tree is None:
        raise _no_tree(driver, max_guesses)
    total, bound = position.total_of(tree) + goal.offset, driver.root.bound + goal.offset
    nodes = driver.scheduler.nodes
    return Solution(tree.guess, total, bound, bound == total, StrategyTree(tree), nodes)


def _with_least_worst(
    again: Callable[..., Solution], limits: Limits, costs: list[int] | None, **last: object
) -> Solution:
    """It lowers the cap until no tree meets it, and then finds the best under the last one."""
    end = time.monotonic() + limits.seconds

    def solved(**options: object) -> Solution:
        seconds = None if end == math.inf else max(0.0, end - time.monotonic())
        return again(time_limit=seconds, **options)

    found, is_least = solved(costs=costs, width=1), True
    tree = found.tree
    try:
        while tree.report.worst > 1:
            tree = solved(costs=(0, 0), max_guesses=tree.report.worst - 1).tree
    except LimitError as error:
        is_least = isinstance(error, NoStrategyError)
    with suppress(LimitError):  # out of time, or too narrow with these costs
        best = solved(costs=costs, max_guesses=tree.report.worst, **last)
        return replace(best, proven=best.proven and is_least)
    goal = make_goal(tree.candidates, costs)
    total = goal.total_of(tree.report.distribution) + goal.offset
    return replace(found, guess=tree(tree.candidates), total=total, proven=False, tree=tree)


def check_provable(left: Candidates) -> None:
    if len(left) > _LARGEST_PROOF:
        raise LimitError(
            f"a proof for {len(left):,} codes is out of reach; give a width or a time limit"
        )


def _no_tree(driver: Driver, max_guesses: int | None) -> LimitError:
    within = f"always wins within {max_guesses} guesses"
    within += " after these first guesses" if driver.root.guesses else ""
    if driver.root.bound >= _core.INFINITY:
        return NoStrategyError(f"no strategy {within}")
    if driver.was_stopped:
        return OutOfTimeError(f"the search was stopped before it found a strategy that {within}")
    return LimitError(f"no strategy of width {driver.width} {within}; a wider one may")
