"""A short, independent piece of a search, and the place where it is done."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, NamedTuple

from .. import _core
from ..search.goal import Goal


class Stopped(Exception):
    """The time or the work is used up, or the search was called off."""


class Task(NamedTuple):
    """Search `codes`, beginning with one of `guesses` if there are any."""

    goal: Goal
    codes: _core.Codes
    depth: int
    width: int
    guesses: _core.Codes
    budget: int
    enough_work: int
    """After so much it begins no further guess."""
    most_work: int
    """After so much it gives up the guess in hand."""

    def __reduce__(self) -> tuple[Any, ...]:
        goal, codes, depth, width, guesses, *limits = self
        return _unpack_task, (goal, codes.to_bytes(), depth, width, guesses.to_bytes(), *limits)


def _unpack_task(
    goal: Goal, codes: bytes, depth: int, width: int, guesses: bytes, *limits: int
) -> Task:
    unpack = goal.rules._space.from_bytes
    return Task(goal, unpack(codes).to_set(), depth, width, unpack(guesses), *limits)


class Result(NamedTuple):
    """Exact, with a plan, if the total is under the budget; otherwise a lower bound."""

    total: int
    plan: bytes = b""
    tried: int = 1
    """How many of the guesses it speaks of; a whole set counts as one."""
    nodes: int = 0
    work: int = 0


def perform(searcher: _core.Searcher, task: Task) -> Result:
    nodes, work = searcher.nodes, searcher.work
    total, plan, tried = searcher.solve(
        task.codes,
        task.depth,
        task.width,
        task.budget,
        task.guesses,
        task.enough_work,
        task.most_work,
    )
    return Result(total, plan.to_bytes(), tried, searcher.nodes - nodes, searcher.work - work)


class Workshop:
    """One table, and a searcher for each thread that uses it at the same time."""

    def __init__(self, goal: Goal) -> None:
        self._problem = goal.new_problem()
        self._idle: list[_core.Searcher] = []

    def new_searcher(self, on_poll: Callable[[], None]) -> _core.Searcher:
        return _core.Searcher(self._problem, on_poll)

    def perform(self, task: Task, is_over: Callable[[], bool]) -> Result:
        _in_hand.is_over = is_over
        try:
            searcher = self._idle.pop()
        except IndexError:
            searcher = self.new_searcher(_check_not_over)
        try:
            _check_not_over()
            result = perform(searcher, task)
        except Stopped:  # an executor would log it as a failure
            return Result(0, tried=0)
        self._idle.append(searcher)
        return result


_in_hand = threading.local()


def _check_not_over() -> None:
    if _in_hand.is_over():
        raise Stopped
