"""A loop over futures: pick a leaf of the AND/OR tree, run or send it, and back up its result."""

import os
import queue
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Protocol

from .. import _core
from ..search.goal import ANY_WORK, Goal, Result
from ..search.ranking import Query
from ..support.forking import importing
from . import workers
from .and_or import Node
from .result_cache import ResultCache
from .splitting import Splitter
from .workers import Task, WorkerState

Path = list[tuple[Node, int]]
"""A leaf and its ancestors, each with its budget."""

LEAST_ALLOWANCE = 1 << 24
_MOST_ALLOWANCE = 1 << 34
_EXECUTOR_ALLOWANCE = 1 << 28
"""Under a second. No stop reaches a task in another process, so it must soon end by itself."""
_EXECUTOR_WINDOW = 64
_LEAST_TASKS = 24
_WORK_TO_SEND = 1 << 15
"""What the Python around a task costs, in the core's units."""
_WORK_OF_A_TRIP = 1 << 21
"""Most tasks of a narrowed search take less than a trip to another process, and so stay here."""
_MOST_TRIES = 3
_WAIT_SECONDS = 0.02
_FETCH_SECONDS = 0.5
"""Dask fetches a result from its worker, which may have frozen since."""


class Executor(Protocol):
    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any: ...


class Scheduler:
    """`poll` is called often, in this thread, and raises to stop the search."""

    def __init__(
        self,
        threads: int,
        executor: Executor | None,
        cache: ResultCache,
        large: float,
        poll: Callable[[], None],
    ) -> None:
        self.window = threads if executor is None else max(_EXECUTOR_WINDOW, 2 * threads)
        """How many tasks to keep under way."""
        self.splitter = Splitter(self.searcher, cache, max(2, self.window), large)
        self.work = self._sent_nodes = self.least_allowance = 0
        self._own_pool = None
        if executor is None and threads > 1:
            with importing:
                from concurrent.futures import ThreadPoolExecutor
            self._own_pool = ThreadPoolExecutor(threads)
        self._executor: Executor | None = executor or self._own_pool
        self._cache, self._poll, self._name = cache, poll, os.urandom(16)
        self._searchers: dict[Goal, _core.Searcher] = {}
        self._running: dict[Any, Path] = {}
        self._done: queue.SimpleQueue[Any] = queue.SimpleQueue()

    @property
    def nodes(self) -> int:
        return self._sent_nodes + sum(searcher.nodes for searcher in self._searchers.values())

    def searcher(self, goal: Goal) -> _core.Searcher:
        """For the calling thread."""
        if goal not in self._searchers:
            state = workers.shared_states[self._name, goal] = WorkerState(goal)
            self._searchers[goal] = _core.Searcher(state.problem, self._poll)
        return self._searchers[goal]

    def search_all(self, queries: list[Query]) -> list[Result]:
        roots = [(self.splitter.node(at, guesses), budget) for at, budget, guesses in queries]
        while not all(node.is_settled(budget) for node, budget in roots):
            self.step(roots)
        return [Result(n.bound, n.plan if n.bound < budget else None) for n, budget in roots]

    def step(self, roots: Iterable[tuple[Node, int]]) -> None:
        """Starts a task of the first root that has one to spare, or else waits for a result."""
        self._poll()
        paths = (node.select(budget, self.window > 1) for node, budget in roots)
        if len(self._running) < self.window and (path := next(filter(None, paths), None)):
            self._start(path)
        elif self._running:
            self._wait()

    def close(self) -> None:
        for key in [key for key in list(workers.shared_states) if key[0] == self._name]:
            workers.shared_states.pop(key).stop.set()
        while self._running:
            self._running.popitem()[0].cancel()
        if self._own_pool:
            self._own_pool.shutdown()
        while not self._done.empty():  # a future refers to the queue, and its error to a table
            self._done.get()
        self._sent_nodes, self._searchers = self.nodes, {}

    def _start(self, path: Path) -> None:
        leaf, budget = path[0]
        searcher = self.searcher(leaf.position.goal)
        is_small = not leaf.guesses and not searcher.is_splittable(*leaf.position.for_core)
        if leaf.is_long and not is_small:
            self._back_up(path, Result(0, tried=0))
            return
        allowance = ANY_WORK if is_small else self._allowance()
        task = Task(leaf.position, budget, leaf.guesses.to_bytes(), allowance)
        if leaf.position.width > 1 and self._executor and not self._own_pool:
            result = task._replace(work=_WORK_OF_A_TRIP).run(searcher)
            if result.tried == max(1, len(leaf.guesses)):
                self._back_up(path, result)
                return
        if is_small or leaf.failures == _MOST_TRIES or not (future := self._send(task)):
            self._back_up(path, task.run(searcher))
        else:
            self._running[future], leaf.is_running = path, True
            future.add_done_callback(partial(_fetch, self._done))

    def _allowance(self) -> int:
        """The most work for a task. It grows with the search, of which it stays a small part."""
        allowance = max(LEAST_ALLOWANCE, self.work // max(_LEAST_TASKS, 2 * self.window))
        if self._executor is None:  # then only a checkpoint gains from small tasks
            return min(_MOST_ALLOWANCE, max(self.least_allowance, 8 * allowance))
        return min(_MOST_ALLOWANCE if self._own_pool else _EXECUTOR_ALLOWANCE, allowance)

    def _send(self, task: Task) -> Any:
        """A future, or None if the calling thread must do the work."""
        if self._executor is None:
            return None
        from concurrent.futures import BrokenExecutor

        # Dask would otherwise hash each task, to find calls that are alike.
        options = {"pure": False} if hasattr(self._executor, "get_executor") else {}
        submit = self._executor.submit
        try:
            arguments = task, workers.this_process(), self._name
            return submit(workers.run_task, *arguments, **options)
        except BrokenExecutor:
            raise
        except RuntimeError:  # no thread can start, or the executor was shut down
            return None

    def _wait(self) -> None:
        """A leaf whose task was lost is open again, and so will be sent again."""
        from concurrent.futures import CancelledError

        try:
            future, outcome = self._done.get(timeout=_WAIT_SECONDS)
        except queue.Empty:
            return
        path = self._running.pop(future)
        leaf = path[0][0]
        leaf.is_running = False
        if isinstance(outcome, Result):
            self._sent_nodes += outcome.nodes
            self._back_up(path, outcome)
            return
        leaf.failures += 1
        is_error = not isinstance(outcome, CancelledError | TimeoutError)
        if is_error and (self._own_pool or leaf.failures == _MOST_TRIES):
            raise outcome

    def _back_up(self, path: Path, result: Result) -> None:
        leaf, work = path[0][0], result.work + _WORK_TO_SEND
        self.work += work
        unsettled = [(node, budget) for node, budget in path if not node.is_settled(budget)]
        if result.tried == max(1, len(leaf.guesses)):
            leaf.learn(result.total, result.plan)
        elif not leaf.children and leaf.plan is None:
            self._cache.store(leaf.position, leaf.guesses.slice(0, result.tried), result)
            self.splitter.split(leaf, result)
        for node, _ in path:
            node.work += work
            node.back_up()
        for node, budget in unsettled:
            if node.is_settled(budget):
                self._keep(node, was_split=node is not leaf or not result.tried)

    def _keep(self, node: Node, *, was_split: bool) -> None:
        self._cache.store(node.position, node.guesses, Result(node.bound, node.plan))
        if was_split and not node.guesses:  # the table has seen only its pieces
            self.searcher(node.position.goal).store_bound(*node.position.for_core, node.bound)


def _fetch(done: queue.SimpleQueue[Any], future: Any) -> None:
    try:
        done.put((future, future.result(_FETCH_SECONDS)))
    except Exception as error:
        done.put((future, error))
