"""The top of the search as an AND/OR tree, whose leaves are tasks.

A node with several guesses is an OR node, and takes the least of its children. A node with one is
an AND node, and takes the sum over its groups. Nodes hold only what is proven, and budgets are
worked out afresh on each way down. A budget is a total to beat, as in search.h. The children of an
OR node are stretches of its list of guesses, each of one guess or more.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from .. import _core
from .._core import INFINITY
from ..search.goal import Position


class Contradiction(RuntimeError):
    """A tree disproves a bound: either the search has a bug, or a stored bound is false."""


class Node:
    """The trees for a position that begin with one of `guesses`; with none, all its trees."""

    def __init__(self, position: Position, guesses: _core.Codes, bound: int = 0) -> None:
        self.position, self.guesses = position, guesses
        self.bound = self.estimate = bound
        self.plan: bytes | None = None
        """With a plan, the bound is exact."""
        self.children: list[Node] = []
        self.work = self.failures = 0
        self.is_running = False
        self.is_long = False
        """Then it is split without a try at the whole."""
        self._shares: dict[Node, int] = {}
        self._shared_budget = 0

    @property
    def is_and(self) -> bool:
        return len(self.guesses) == 1

    def is_settled(self, budget: int) -> bool:
        return self.plan is not None or self.bound >= budget

    def learn(self, total: int, plan: bytes | None = None) -> None:
        is_too_low = plan is not None and total < self.bound
        if is_too_low or (self.plan is not None and total > self.bound):
            raise Contradiction(f"the search claims both {total} and {self.bound}")
        self.bound = min(max(self.bound, total), INFINITY)
        if plan is not None and self.plan is None:
            self.plan, self.children = plan, []

    def back_up(self) -> None:
        """Takes in what its children have learnt."""
        if not self.children:
            return
        if self.is_and:
            plans = [group.plan for group in self.children if group.plan is not None]
            is_exact = len(plans) == len(self.children) and self._sum() < INFINITY
            plan = b"".join([self.guesses.to_bytes(), *plans]) if is_exact else None
            self.learn(self._sum(), plan)
            return
        # A stretch of guesses that was split gives way to its pieces.
        pieces = (c.children if c.children and not c.is_and else [c] for c in self.children)
        self.children = list(chain.from_iterable(pieces))
        best = min(self.children, key=lambda child: child.bound)  # ties go to the earlier guess
        self.learn(best.bound, best.plan)

    def select(self, budget: int, is_parallel: bool) -> list[tuple[Node, int]]:
        """The next leaf to search and its ancestors, each with its budget; empty if all wait."""
        if self.is_settled(budget) or self.is_running:
            return []
        if not self.children:
            return [(self, budget)]
        options = self._groups(budget, is_parallel) if self.is_and else self.stretches(budget)
        for index, (child, limit) in enumerate(options):
            if path := child.select(limit, is_parallel):
                return [*path, (self, budget)]
            # Young brothers wait: the first guess's total is the budget of all the others.
            if not (self.is_and or index or child.is_settled(limit)):
                break
        return []

    def stretches(self, budget: int) -> Iterator[tuple[Node, int]]:
        """Each child of an OR node must beat the best total, or tie with it and come earlier."""
        solved = ((c.bound, index) for index, c in enumerate(self.children) if c.plan is not None)
        total, best = min(solved, default=(INFINITY, 0))
        for index, child in enumerate(self.children):
            yield child, min(budget, total + (index < best))

    def budget_of(self, group: Node, budget: int) -> int:
        """What the other groups of an AND node leave for one."""
        return budget if budget == INFINITY else group.bound + budget - self._sum()

    def _groups(self, budget: int, is_parallel: bool) -> Iterator[tuple[Node, int]]:
        """Steps 8 and 9 of search.c, but an idle worker may begin the next group."""
        groups = [group for group in self.children if group.plan is None]
        groups.sort(key=lambda group: len(group.position.left))
        estimate = self._sum() + sum(max(0, each.estimate - each.bound) for each in groups)
        if budget == INFINITY or (is_parallel and estimate < budget):
            groups.reverse()  # so that no worker is left alone with the largest at the end
        else:
            if budget > self._shared_budget:
                self._shared_budget, self._shares = budget, {}
            for index, group in enumerate(groups):
                if group not in self._shares and group.estimate > group.bound:
                    self._shares[group] = group.bound + self._share(groups[index:], budget)
                yield group, min(self._shares.get(group, 0), self.budget_of(group, budget))
            if not all(group.is_settled(share) for group, share in self._shares.items()):
                return
        yield from ((group, self.budget_of(group, budget)) for group in groups)

    def _share(self, groups: list[Node], budget: int) -> int:
        """How far to raise the first of these groups; see budgets.h."""
        under_way = sum(
            max(0, min(share, group.estimate) - group.bound)
            for group, share in self._shares.items()
            if group.plan is None
        )
        rooms = [(len(each.position.left), max(0, each.estimate - each.bound)) for each in groups]
        deficit = max(1, budget - self._sum() - under_way)
        return _core.first_share(self.position.goal.rules._space, rooms, deficit)

    def _sum(self) -> int:
        return self.position.charge + sum(group.bound for group in self.children)
