"""The best strategy so far for a position, in pieces that can be improved one by one."""

from __future__ import annotations

from .. import _core
from ..search.goal import Plan
from ..search.position import Position
from ..search.tree import Node


class Draft:
    """A small position has a plan. A large one has a guess, and drafts for the groups of every
    guess that was worth a closer look. The total is infinite while it breaks the cap."""

    def __init__(self, position: Position, node: Node) -> None:
        self.position = position
        self.plan: Plan | None = None
        self.is_final = len(position.left) <= 2
        self.guess = node.guess
        self.lines: dict[str, list[Draft]] = {}
        if len(position.left) > len(position.goal.rules.feedbacks) ** 2:
            self.add_line(node)
        else:
            total = position.goal.total_of(node.report.distribution, position.depth)
            self.plan = Plan(total, node.plan.to_bytes())

    def add_line(self, node: Node) -> None:
        goal, _, depth, _ = self.position
        self.lines[node.guess] = [
            Draft(Position(goal, child.left, depth + 1), child) for child in node.children.values()
        ]

    @property
    def total(self) -> int:
        return self.plan.total if self.plan else self.total_after(self.guess)

    def total_after(self, guess: str) -> int:
        groups = self.lines[guess]
        return min(_core.INFINITY, self.position.charge + sum(group.total for group in groups))

    def packed(self) -> bytes:
        if self.plan:
            return self.plan.packed
        opening = self.position.goal.rules._read_codes([self.guess], True).to_bytes()
        return b"".join([opening, *(group.packed() for group in self.lines[self.guess])])
