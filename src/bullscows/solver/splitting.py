"""The top of the search, cut into tasks. A task that proves too long is divided: a position into
its guesses, and a guess into its groups. search.h says what a budget means.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise

from .. import _core
from ..search.position import Position
from .checkpoint import Record
from .result_cache import Ledger
from .scheduler import Crew
from .steps import Steps, together
from .workers import Result, Task

_WORK_TO_SEND = 1 << 15
"""What the Python around a task costs, in the core's units."""


@dataclass
class _Cell:
    position: Position
    bound: int
    estimate: int
    plan: bytes | None = None
    expected: int = 0
    """Where the search under way will probably take its bound."""


@dataclass
class _Contest:
    """The guesses of one position. Ties go to the earlier guess, whichever task ends first."""

    position: Position
    guesses: _core.Codes
    stored: list[tuple[int, Record]]
    budget: int
    best: Result
    best_index: int = -1

    def budget_for(self, index: int) -> int:
        return min(self.budget, self.best.total + (index < self.best_index))

    def enter(self, index: int, result: Result) -> None:
        if result.total < min(self.budget, self.budget_for(index)):
            self.best, self.best_index = result, index
        elif self.best_index < 0:
            self.best = Result(min(self.best.total, result.total))


class Divider:
    """Sets of `large` codes or more are divided without a try at the whole."""

    def __init__(self, crew: Crew, ledger: Ledger, large: float = math.inf) -> None:
        self.crew = crew
        self.work = 0
        self._parent: Divider | None = None
        self._ledger = ledger
        self._large = large

    def branch(self) -> Divider:
        """One that counts its own work, which also counts here."""
        divider = Divider(self.crew, self._ledger, self._large)
        divider._parent = self
        return divider

    def search(
        self, position: Position, budget: int, guesses: _core.Codes | None = None
    ) -> Steps[Result]:
        """Among the strategies that begin with one of the guesses, if there are any."""
        if guesses:
            return (yield from self._search_guesses(position, budget, guesses))
        if known := self._ledger.recall_whole(position, budget):
            return known
        searcher = self.crew.searcher(position.goal)
        is_splittable = searcher.is_splittable(*position.for_core)
        result = Result(0, tried=0)
        if not (is_splittable and self._is_large(position)):
            none = position.left._codes.slice(0, 0)
            result = yield from self._run(position, budget, none, here=not is_splittable)
            self._ledger.keep(position, none, budget, result)
        if not result.tried:
            bound, _ = searcher.evaluate(*position.for_core)
            if bound >= budget:
                return Result(bound)
            guesses = searcher.guesses(*position.for_core)
            result = yield from self._search_guesses(position, budget, guesses, bound)
            searcher.store_bound(*position.for_core, result.total)
            self._ledger.keep_whole(position, budget, result)
        return result

    def _is_large(self, position: Position) -> bool:
        is_sketch = position.width == 1 and position.depth > 0
        return len(position.left) >= self._large and not is_sketch

    def _run(
        self, position: Position, budget: int, guesses: _core.Codes, *, here: bool = False
    ) -> Steps[Result]:
        goal, left, depth, width = position
        most = self.crew.allowance()
        task = Task(goal, left._codes, depth, width, guesses, budget, most // 4, most)
        result = yield from self.crew.run(task, here=here)
        self._count(result.work + _WORK_TO_SEND)
        return result

    def _count(self, work: int) -> None:
        self.work += work
        if self._parent:
            self._parent._count(work)

    def _search_guesses(
        self, position: Position, budget: int, guesses: _core.Codes, bound: int = 0
    ) -> Steps[Result]:
        stored = self._ledger.stored_for(position, guesses)
        contest = _Contest(position, guesses, stored, budget, Result(_core.INFINITY))
        # The first guess is the likeliest best, and its total is the budget of all the others.
        if guesses:
            yield from self._try_stretch(contest, 0, 1)
        if contest.best_index < 0 or contest.best.total > bound:
            yield from self._try_in_pieces(contest, 1, len(guesses))
        return Result(max(bound, contest.best.total), contest.best.plan)

    def _try_in_pieces(self, contest: _Contest, start: int, stop: int) -> Steps[None]:
        count = max(2, self.crew.window)
        edges = {start + max(0, stop - start) * piece // count for piece in range(count + 1)}
        yield from together(self._try_stretch(contest, *ends) for ends in pairwise(sorted(edges)))

    def _try_stretch(self, contest: _Contest, start: int, stop: int) -> Steps[None]:
        position, ledger = contest.position, self._ledger
        while start < stop:
            budget, first = contest.budget_for(start), contest.guesses.slice(start, start + 1)
            known = ledger.recall(position, contest.stored, start, budget)
            if known is None:
                break
            contest.enter(start, known)
            start += known.tried
        else:
            return
        result = Result(0, tried=0)
        if start or not self._is_large(position):
            result = yield from self._run(position, budget, contest.guesses.slice(start, stop))
        if not result.tried:
            result = yield from self._search_cells(position, budget, first)
        ledger.keep(position, contest.guesses.slice(start, start + result.tried), budget, result)
        contest.enter(start, result)
        yield from self._try_in_pieces(contest, start + result.tried, stop)

    def _search_cells(self, position: Position, budget: int, guess: _core.Codes) -> Steps[Result]:
        """As try_guess in search.c, but an idle worker may begin the next group."""
        searcher = self.crew.searcher(position.goal)
        groups = [
            _Cell(group, *searcher.evaluate(*group.for_core)) for group in position.after(guess[0])
        ]
        in_order = sorted(groups, key=lambda group: len(group.position.left))

        def deficit() -> int:
            return budget - position.charge - sum(group.bound for group in groups)

        def is_refuted() -> bool:
            return deficit() <= 0

        def share_of(group: _Cell, later: list[_Cell]) -> int:
            needed = deficit() - sum(max(0, other.expected - other.bound) for other in groups)
            rooms = [(len(c.position.left), max(0, c.estimate - c.bound)) for c in (group, *later)]
            return _core.first_share(rooms, max(1, needed))

        is_likely = position.charge + sum(group.estimate for group in groups) < budget
        if (is_likely and self.crew.window > 1) or budget == _core.INFINITY:
            in_order.reverse()  # so that no worker is left alone with the largest at the end
        else:
            yield from together(
                (
                    self._raise_cell(group, group.bound + share_of(group, in_order[index + 1 :]))
                    for index, group in enumerate(in_order)
                    if group.estimate > group.bound
                ),
                until=is_refuted,
            )
        yield from together(
            (
                self._raise_cell(
                    group, budget if budget == _core.INFINITY else group.bound + deficit()
                )
                for group in in_order
                if group.plan is None
            ),
            until=is_refuted,
        )
        total = min(budget - deficit(), _core.INFINITY)
        if is_refuted():
            return Result(total)
        return Result(total, b"".join([guess.to_bytes(), *(group.plan or b"" for group in groups)]))

    def _raise_cell(self, group: _Cell, budget: int) -> Steps[None]:
        group.expected = min(budget, group.estimate)
        result = yield from self.search(group.position, budget)
        group.bound, group.expected = max(group.bound, result.total), 0
        if result.total < budget:
            group.plan = result.plan
