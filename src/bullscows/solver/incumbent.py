"""The incumbent: the best tree so far for a position, in pieces that can be improved one by one."""

from .. import _core
from ..search.goal import Position
from ..search.tree import Subtree


class Incumbent:
    """A small position has one tree. Once a large one is opened, it has a best guess instead, and
    incumbents for the groups of each guess that was worth a closer look."""

    def __init__(self, position: Position, tree: Subtree) -> None:
        self.position = position
        self.take(tree)
        self.is_final = len(position.left) <= 2
        self.lines: dict[str, list[Incumbent]] = {}

    def take(self, tree: Subtree) -> None:
        self.tree, self.guess, self._total = tree, tree.guess, self.position.total_of(tree)

    @property
    def is_large(self) -> bool:
        return len(self.position.left) > len(self.position.goal.rules.feedbacks) ** 2

    def add_line(self, tree: Subtree) -> None:
        goal, _, depth, _ = self.position
        self.lines[tree.guess] = [
            Incumbent(Position(goal, each.left, depth + 1), each) for each in tree.children.values()
        ]

    @property
    def total(self) -> int:
        """Infinite while it breaks the cap."""
        return self.total_after(self.guess) if self.lines else self._total

    def total_after(self, guess: str) -> int:
        groups = self.lines[guess]
        return min(_core.INFINITY, self.position.charge + sum(group.total for group in groups))

    @property
    def plan(self) -> bytes:
        if not self.lines:
            return self.tree.plan.to_bytes()
        opening = self.position.goal.rules._read_codes([self.guess], True).to_bytes()
        return b"".join([opening, *(group.plan for group in self.lines[self.guess])])
