"""A task, and the state that a thread or process keeps from one task to the next."""

import os
import threading
from functools import lru_cache, partial
from typing import NamedTuple

from .. import _core
from ..search.goal import Goal, Position, Result, search


class Stopped(Exception):
    """The time is up, or the search was called off."""


class Task(NamedTuple):
    """One bounded call. It holds all that it needs, so any process can run it."""

    position: Position
    budget: int
    guesses: bytes
    work: int

    def run(self, searcher: _core.Searcher) -> Result:
        guesses = self.position.goal.rules._space.from_bytes(self.guesses)
        return search(searcher, self.position, self.budget, guesses, self.work, self.work // 4)


class WorkerState:
    """One transposition table, and a searcher for each thread that uses it at the same time."""

    def __init__(self, goal: Goal) -> None:
        self.problem = goal.new_problem()
        self.stop = threading.Event()
        self._idle: list[_core.Searcher] = []

    def run(self, task: Task) -> Result:
        try:
            searcher = self._idle.pop()
        except IndexError:
            searcher = _core.Searcher(self.problem, partial(_poll, self.stop))
        try:
            result = task.run(searcher)
        except Stopped:  # an executor would log it as a failure
            return Result(0, tried=0)
        self._idle.append(searcher)
        return result


def _poll(stop: threading.Event) -> None:
    if stop.is_set():
        raise Stopped


shared_states: dict[tuple[bytes, Goal], WorkerState] = {}
"""Those of the searches under way in this process, by the name of the search."""
_own_state = lru_cache(maxsize=2)(WorkerState)
_TOKEN = os.urandom(16)


def this_process() -> tuple[bytes, int]:
    """A fork copies the token, and another machine may use the number."""
    return _TOKEN, os.getpid()


def run_task(task: Task, sender: tuple[bytes, int], search_name: bytes) -> Result:
    """What an executor is sent. The sender's threads share its table; other processes keep one."""
    goal = task.position.goal
    is_local = sender == this_process()
    state = shared_states.get((search_name, goal)) if is_local else _own_state(goal)
    return state.run(task) if state else Result(0, tried=0)
