"""`solve` and what it returns."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Literal

from ..model.candidates import Candidates, check_playable
from ..model.code_text import Code
from ..model.rules import check_listable
from ..search.goal import MEMORY_MB, Position, make_goal
from ..search.tree import StrategyTree
from ..support import files
from ..support.errors import FormatError, check_choice
from . import limits
from .and_or import Contradiction
from .checkpoint import Checkpoint
from .driver import Driver, Options, Progress
from .least_worst import LeastWorstCase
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
    is_least = isinstance(max_guesses, str) and check_choice("max_guesses", max_guesses, ["least"])
    cap = None if isinstance(max_guesses, str) else max_guesses
    goal = make_goal(left, costs, cap, probes, memory_mb)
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
    position = Position(goal, left)
    with _cache_for(checkpoint, position, any_cap=bool(is_least)) as cache:
        if is_least:
            found = LeastWorstCase(position, options, cache).run()
        else:
            found = Driver(position, options, cache).run()
    total = position.total_of(found.tree) + goal.offset
    tree = StrategyTree(found.tree)
    bound = found.lower_bound + goal.offset
    return Solution(found.tree.guess, total, bound, found.proven, tree, found.nodes)


@contextmanager
def _cache_for(
    path: files.Path | None, position: Position, *, any_cap: bool
) -> Iterator[ResultCache]:
    if path is None:
        yield ResultCache()
        return
    with (
        files.claimed(path),
        closing(Checkpoint(path, position.left, position.goal, any_cap=any_cap)) as checkpoint,
    ):
        cache = ResultCache(checkpoint)
        try:
            yield cache
        except Contradiction as error:
            if not cache.records:
                raise
            raise FormatError(
                "this checkpoint is damaged: a tree disproves one of its bounds; use a new file"
            ) from error
