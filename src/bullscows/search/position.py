"""A set of candidates as a search meets it."""

from __future__ import annotations

from typing import NamedTuple

from .. import _core
from ..model.candidates import Candidates, losing_groups
from .goal import FULL_WIDTH, Goal
from .tree import Subtree


class Position(NamedTuple):
    goal: Goal
    left: Candidates
    depth: int = 0
    """How many guesses were made before it."""
    width: int = FULL_WIDTH

    @property
    def charge(self) -> int:
        """What its codes pay for the next guess."""
        return min(self.goal.step(self.depth) * len(self.left), _core.INFINITY)

    @property
    def for_core(self) -> tuple[_core.Codes, int, int]:
        return self.left._codes, self.depth, self.width

    def after(self, guess: str) -> list[Position]:
        """In the order of a plan."""
        groups = losing_groups(self.left, guess).values()
        return [Position(self.goal, group, self.depth + 1, self.width) for group in groups]

    def tree_of(self, plan: bytes) -> Subtree:
        return Subtree(self.left, self.goal.rules._space.from_bytes(plan))

    def total_of(self, tree: Subtree) -> int:
        return self.goal.total_of(tree.report.distribution, self.depth)
