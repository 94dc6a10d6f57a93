"""Who runs the tasks: the calling thread, a pool made for the call, or the user's executor."""

from __future__ import annotations

import contextlib
import os
import weakref
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Protocol

from .. import _core
from ..search.goal import Goal
from ..support.forking import importing
from .steps import Steps, T
from .workers import Result, Stopped, Task, Workshop, perform

if TYPE_CHECKING:
    from concurrent.futures import Future

LEAST_ALLOWANCE = 1 << 24
_LONE_FACTOR = 8
_EXECUTOR_ALLOWANCE = 1 << 29
"""About a second. Nothing reaches a task in a process pool, so it must soon end by itself."""
_MOST_ALLOWANCE = 1 << 34
_LEAST_TASKS = 24
_EXECUTOR_WINDOW = 64
_MOST_TRIES = 3
"""Dask fails a task whose worker dies while its result is on the way."""
_WAIT_SECONDS = 0.02
_WIND_DOWN_SECONDS = 5

_TOKEN = os.urandom(16)
_open_workshops: weakref.WeakValueDictionary[tuple[bytes, Goal], Workshop]
_open_workshops = weakref.WeakValueDictionary()
_called_off: deque[bytes] = deque(maxlen=64)
_kept_workshop = lru_cache(maxsize=2)(Workshop)


class Executor(Protocol):
    def submit(self, function: Callable[..., Any], /, *arguments: Any) -> Any: ...


def _this_process() -> tuple[bytes, int]:
    """A fork copies the token, and another machine may use the number."""
    return _TOKEN, os.getpid()


def run_task(task: Task, sender: tuple[bytes, int], crew_name: bytes) -> Result:
    """What an executor is sent. The sender's process has the search's table; others keep one."""
    if sender != _this_process():
        return _kept_workshop(task.goal).perform(task, lambda: crew_name in _called_off)
    key = crew_name, task.goal
    workshop = _open_workshops.get(key)
    if workshop is None:
        return Result(0, tried=0)
    return workshop.perform(task, lambda: key not in _open_workshops)


def call_off(crew_name: bytes) -> None:
    """Ends the tasks of one search in this process."""
    _called_off.append(crew_name)


class Crew:
    def __init__(
        self,
        workers: int = 1,
        executor: Executor | None = None,
        heartbeat: Callable[[int], None] = lambda nodes: None,
        work_limit: int | None = None,
    ) -> None:
        self.window = workers if executor is None else max(_EXECUTOR_WINDOW, 2 * workers)
        """How many tasks to keep under way."""
        self._own_pool = None
        if executor is None and workers > 1:
            with importing:
                from concurrent.futures import ThreadPoolExecutor

            self._own_pool = ThreadPoolExecutor(workers)
        self._executor = executor or self._own_pool
        crew = weakref.proxy(self)  # a cycle would keep the tables until a collection
        self._heartbeat: Callable[[], None] = lambda: heartbeat(crew.nodes)
        self._work_limit = work_limit
        self._workshops: dict[Goal, Workshop] = {}
        self._searchers: dict[Goal, _core.Searcher] = {}
        self._pending: set[Future[Result]] = set()
        self._name = os.urandom(16)
        self._nodes = self._work = 0

    @property
    def nodes(self) -> int:
        return self._nodes + sum(searcher.nodes for searcher in self._searchers.values())

    @property
    def work(self) -> int:
        return self._work + sum(searcher.work for searcher in self._searchers.values())

    def searcher(self, goal: Goal) -> _core.Searcher:
        """For the calling thread."""
        if goal not in self._searchers:
            workshop = self._workshops[goal] = Workshop(goal)
            self._searchers[goal] = workshop.new_searcher(self._heartbeat)
            if self._executor:
                _open_workshops[self._name, goal] = workshop
        return self._searchers[goal]

    def allowance(self) -> int:
        """The most work for a task. It grows with the search, of which it stays a small part."""
        if self._work_limit is not None:
            return max(0, self._work_limit - self.work)
        allowance = max(LEAST_ALLOWANCE, self.work // max(_LEAST_TASKS, 2 * self.window))
        if self._executor is None:
            return min(_MOST_ALLOWANCE, _LONE_FACTOR * allowance)
        return min(_MOST_ALLOWANCE if self._own_pool else _EXECUTOR_ALLOWANCE, allowance)

    def run(self, task: Task, *, here: bool = False) -> Steps[Result]:
        self._heartbeat()
        searcher = self.searcher(task.goal)
        if here or self._executor is None:
            result = perform(searcher, task)
            if not result.tried and self._work_limit is not None:
                raise Stopped
            yield True
            return result
        for _ in range(1 if self._own_pool else _MOST_TRIES):
            try:
                future = self._executor.submit(run_task, task, _this_process(), self._name)
            except RuntimeError:  # no further thread could be started
                if not self._own_pool:
                    raise
                return (yield from self.run(task, here=True))
            self._pending.add(future)
            yield True
            while future in self._pending:
                yield False
            if future.exception() is None:
                break
        return future.result()

    def drive(self, steps: Steps[T]) -> T:
        try:
            while True:
                if not next(steps) or len(self._pending) >= self.window:
                    self._wait()
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            steps.close()

    def _wait(self) -> None:
        from concurrent.futures import FIRST_COMPLETED, wait

        while not (done := [future for future in self._pending if future.done()]):
            self._heartbeat()
            wait(self._pending, _WAIT_SECONDS, FIRST_COMPLETED)
        self._pending.difference_update(done)
        for result in (future.result() for future in done if future.exception() is None):
            self._nodes += result.nodes
            self._work += result.work

    def close(self) -> None:
        for goal in self._workshops:
            _open_workshops.pop((self._name, goal), None)
        if self._pending and (dask_client := getattr(self._executor, "_client", None)):
            self._wind_down(dask_client)
        while self._pending:  # a failed one that we kept would hold the table in a cycle
            self._pending.pop().cancel()
        if self._own_pool:
            self._own_pool.shutdown()

    def _wind_down(self, dask_client: Any) -> None:
        """Dask logs errors for tasks that are cancelled or left running, so ours are ended."""
        from concurrent.futures import wait

        with contextlib.suppress(Exception):  # the cluster may be gone, but our result stands
            dask_client.run(call_off, self._name, on_error="ignore")
            wait(self._pending, _WIND_DOWN_SECONDS)
