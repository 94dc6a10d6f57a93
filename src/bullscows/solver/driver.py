"""One run of `solve`. It shares the work among the proof, better trees and a higher lower bound."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .. import _core
from .._core import INFINITY
from ..search.goal import Position
from ..search.tree import Subtree
from ..support.errors import LimitError, NoStrategyError, OutOfTimeError
from ..support.files import Path
from . import widening
from .and_or import Contradiction, Node
from .deepening import Deepening
from .result_cache import ResultCache
from .scheduler import Executor, Scheduler
from .widening import Incumbent
from .workers import Stopped

SMALLEST_SPLIT = 100
_LARGEST_LIKELY_PROOF = 25_000
"""No proof for more codes is likely to end, unless it may go on in later runs."""
_WIDEST = 1 << 14
_HEAD_START = 1 << 32
"""A proof that ends within this much work, some seconds, has the machine to itself."""
_PROOF_FACTOR = 32
_FIRST_LOOK = 1 << 30
_SECONDS_BETWEEN_REPORTS = 0.1


@dataclass(frozen=True)
class Progress:
    total: int | None
    """Of the best complete strategy so far."""
    lower_bound: int
    width: int | None
    """Of the pass under way; None for the exhaustive one."""
    nodes: int
    seconds: float
    max_guesses: int | None = None
    """The cap that is being tried."""


class Options(NamedTuple):
    """Those of `solve`."""

    deadline: float
    first: _core.Codes | None
    width: int | None
    cancel: threading.Event | None
    workers: int
    executor: Executor | None
    checkpoint: Path | None
    progress: Callable[[Progress], object] | None


class Found(NamedTuple):
    tree: Subtree
    lower_bound: int
    proven: bool
    nodes: int


class Driver:
    """Totals here are in the core's terms, which differ from the user's by the goal's offset."""

    def __init__(
        self,
        position: Position,
        options: Options,
        cache: ResultCache,
        known_tree: Subtree | None = None,
    ) -> None:
        """A `known_tree` serves as the one to fall back on, and saves the time to make that."""
        wants_tasks = options.workers > 1 or options.executor is not None or options.checkpoint
        large = max(SMALLEST_SPLIT, len(position.left) // 8) if wants_tasks else math.inf
        self.scheduler = Scheduler(options.workers, options.executor, cache, large, self._poll)
        self.root = self.scheduler.splitter.node(position, options.first)
        """Of the exhaustive search, so its bound is the lower bound."""
        self._width: int | None = None
        self._position, self._options, self._is_resumed = position, options, bool(cache.records)
        self._incumbent: Incumbent | None = None
        self._fallback = known_tree and Incumbent(position, known_tree)
        self._any_tree: Node | None = None
        self._start = self._next_report = time.monotonic()

    def run(self) -> Found:
        """The best tree that it found, played out against its total."""
        try:
            self._search()
            self._fallback, was_stopped = None, False
        except Stopped:
            was_stopped = True
        finally:
            self.scheduler.close()
        best = min(self._trees(), key=lambda each: each.total, default=None)
        if best is None or best.total == INFINITY:
            raise self._failure(was_stopped)
        tree = self._position.tree_of(best.plan) if best.lines else best.tree
        claimed = best.total if self.root.plan is None else self.root.bound
        if not self.root.bound <= claimed == self._position.total_of(tree):
            raise Contradiction(f"the search claims {claimed}, and at least {self.root.bound}")
        self._report()
        return Found(tree, self.root.bound, claimed == self.root.bound, self.scheduler.nodes)

    def _failure(self, was_stopped: bool) -> LimitError:
        within = f"always wins within {self._position.goal.cap} guesses"
        within += " after these first guesses" if self.root.guesses else ""
        if self.root.bound >= INFINITY:
            return NoStrategyError(f"no strategy {within}")
        if was_stopped:
            return OutOfTimeError(f"the search stopped before it found a strategy that {within}")
        return LimitError(f"no strategy of width {self._width} {within}; a wider one may")

    def _search(self) -> None:
        position, scheduler, root = self._position, self.scheduler, self.root

        # Step 1. If it may be stopped, have a tree to fall back on: always the lowest candidate.
        deadline, first, _, cancel, *_ = self._options
        if deadline < math.inf or cancel is not None:
            if self._fallback is None:
                plan, wins = _core.one_step_plan(position.left._codes, "first", False, first)
                self._fallback = Incumbent(position, Subtree(position.left, plan, known=wins))
            root.learn(position.goal.total_of([1, len(position.left) - 1]))

        # Step 2. A small set, or one that the checkpoint has solved, needs no more than the proof.
        searcher = scheduler.searcher(position.goal)
        is_open = root.is_long and root.plan is None
        if self._is_resumed and is_open and searcher.is_splittable(*position.for_core):
            scheduler.splitter.split(root)  # which takes in what is known of its guesses
        if len(position.left) <= searcher.exact_size or root.plan is not None:
            self._work_on(self._prove, math.inf)
            return

        # Step 3. The narrowest search gives the first incumbent, and one ply the first bound.
        self._width = 1
        tree = widening.narrowest_tree(scheduler, position, first)
        self._incumbent = Incumbent(position, tree)
        bound, root.estimate = searcher.evaluate(*position.for_core)
        root.learn(bound)
        if root.bound < self._incumbent.total:
            self._close_gap(self._incumbent)

    def _close_gap(self, incumbent: Incumbent) -> None:
        """Step 4. Passes of twice the width take turns with the proof and with deepening."""
        options, scheduler = self._options, self.scheduler
        is_timed, last = options.deadline < math.inf, options.width or _WIDEST
        is_likely = len(self._position.left) <= _LARGEST_LIKELY_PROOF or options.checkpoint
        expects_proof = is_likely and not (is_timed or options.width)
        if expects_proof and not options.checkpoint:  # a task that is cut short loses some work
            scheduler.least_allowance = _HEAD_START
        deepen = Deepening(scheduler, self.root).step
        width, on_proof, on_bound, on_any_tree = 1, 0, 0, 0
        while width < last:
            if incumbent.total == INFINITY and not options.width:
                due = max(_FIRST_LOOK, scheduler.work - on_any_tree)
                on_any_tree += self._look_for_any_tree(incumbent, due)
            on_trees = scheduler.work - on_proof - on_bound - on_any_tree
            if expects_proof:
                self._width = None
                due = max(_HEAD_START, _PROOF_FACTOR * (on_trees + on_bound))
                on_proof += self._work_on(self._prove, due - on_proof)
            if is_timed or not options.width:  # the next pass takes as long as all before it
                on_bound += self._work_on(deepen, 0.75 * on_trees - on_bound)
            if self.root.is_settled(self._budget):
                return
            width = min(2 * width, last)
            self._width = None if expects_proof else width
            widening.improve(scheduler, incumbent, width, options.first)
        if not options.width:
            self._width = None
            self._work_on(self._prove if expects_proof else deepen, math.inf)

    def _look_for_any_tree(self, incumbent: Incumbent, work: int) -> int:
        """Whether any meets the cap is a far easier question than which is best."""
        node = self._any_tree = self._any_tree or self._node_for_any_tree()
        before = self.scheduler.work
        while not node.is_settled(INFINITY) and self.scheduler.work - before < work:
            self.scheduler.step([(node, INFINITY)])
        if node.plan is not None:
            incumbent.lines.clear()
            incumbent.take(self._position.tree_of(node.plan))
        elif node.is_settled(INFINITY):
            self.root.learn(INFINITY)
        return self.scheduler.work - before

    def _node_for_any_tree(self) -> Node:
        goal = self._position.goal.any_tree()
        if goal.steps == self._position.goal.steps:
            return self.root
        return self.scheduler.splitter.node(self._position._replace(goal=goal), self._options.first)

    @property
    def _budget(self) -> int:
        """The proof finds a tree of its own, so the result does not depend on the passes."""
        return min(self._incumbent.total + 1, INFINITY) if self._incumbent else INFINITY

    def _prove(self, budget: int) -> None:
        self.scheduler.step([(self.root, budget)])

    def _work_on(self, step: Callable[[int], None], work: float) -> int:
        """Until the root is settled or so much work is done. Returns how much was."""
        budget, before = self._budget, self.scheduler.work
        while not self.root.is_settled(budget) and self.scheduler.work - before < work:
            step(budget)
        return self.scheduler.work - before

    def _trees(self) -> list[Incumbent]:
        if self.root.plan is not None:
            return [Incumbent(self._position, self._position.tree_of(self.root.plan))]
        return [each for each in (self._incumbent, self._fallback) if each]

    def _poll(self) -> None:
        now, cancel = time.monotonic(), self._options.cancel
        if now >= self._next_report:
            self._next_report = now + _SECONDS_BETWEEN_REPORTS
            self._report()
        if now >= self._options.deadline or (cancel is not None and cancel.is_set()):
            raise Stopped

    def _report(self) -> None:
        if (progress := self._options.progress) is not None:
            offset, seconds = self._position.goal.offset, time.monotonic() - self._start
            least = min((each.total for each in self._trees()), default=INFINITY)
            total, bound = least + offset if least < INFINITY else None, self.root.bound + offset
            nodes, cap = self.scheduler.nodes, self._position.goal.cap
            progress(Progress(total, bound, self._width, nodes, seconds, cap))
