"""`solve` and what it returns."""

import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from ..model.candidates import Candidates, check_playable
from ..model.code_text import Code
from ..model.rules import check_listable
from ..search.goal import MEMORY_MB, Goal, Position, make_goal, read_costs
from ..search.tree import StrategyTree
from ..support import files
from ..support.errors import FormatError, LimitError, NoStrategyError, check_choice
from . import limits
from .and_or import Contradiction
from .checkpoint import Checkpoint
from .driver import Driver, Options, Progress
from .result_cache import ResultCache
from .scheduler import Executor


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
    costs = None if costs is None else read_costs(costs)
    goal_for = partial(make_goal, left, probes=probes, memory_mb=memory_mb)
    goal = goal_for(costs, None if isinstance(max_guesses, str) else max_guesses)
    openings = None if first is None else limits.read_openings(left, first, probes)
    end = limits.deadline(time_limit)
    options = Options(end, openings, width, cancel, workers, executor, checkpoint, progress)
    options = limits.checked(options)
    if probes:
        check_listable(left.rules, guesses=True)
    if time_limit is None:
        left._check_searchable(probes=probes)
    if all(end is None for end in (width, time_limit, cancel)):
        limits.check_provable(left)
    if isinstance(max_guesses, str):
        check_choice("max_guesses", max_guesses, ["least"])
        return _with_least_worst(left, goal_for, costs, options)
    return _run(left, goal, options)


def _run(left: Candidates, goal: Goal, options: Options) -> Solution:
    position, checkpoint = Position(goal, left), options.checkpoint
    with ExitStack() as stack:
        cache = ResultCache()
        if checkpoint is not None:
            stack.enter_context(files.claimed(checkpoint))
            cache = ResultCache(stack.enter_context(closing(Checkpoint(checkpoint, left, goal))))
        try:
            driver = Driver(position, options, cache)
            tree = driver.run()
        except Contradiction as error:
            if not cache.records:
                raise
            raise FormatError(
                "this checkpoint is damaged: a tree disproves one of its bounds; use a new file"
            ) from error
    total, bound = position.total_of(tree) + goal.offset, driver.root.bound + goal.offset
    nodes = driver.scheduler.nodes
    return Solution(tree.guess, total, bound, bound == total, StrategyTree(tree), nodes)


def _with_least_worst(
    left: Candidates, goal_for: Callable[..., Goal], costs: list[int] | None, options: Options
) -> Solution:
    """It lowers the cap until no tree meets it, and then finds the best under the last one."""
    goal, trial = goal_for(costs), options._replace(checkpoint=None, progress=None)
    found, is_least = _run(left, goal, trial._replace(width=1)), True
    tree = found.tree
    try:
        while tree.report.worst > 1:
            tree = _run(left, goal_for((0, 0), tree.report.worst - 1), trial).tree
    except LimitError as error:
        is_least = isinstance(error, NoStrategyError)
    with suppress(LimitError):  # out of time, or too narrow with these costs
        best = _run(left, goal_for(costs, tree.report.worst), options)
        return replace(best, proven=best.proven and is_least)
    total = goal.total_of(tree.report.distribution) + goal.offset
    return replace(found, guess=tree(left), total=total, proven=False, tree=tree)
