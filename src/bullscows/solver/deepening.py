"""Lower-bound deepening: raises the bound by steps, so that a stopped search has one to show.

A bound is cheap to prove until it nears the truth, and then its price soars, at a point that no
estimate foretells. So the groups of an opening each rise on their own, with equal shares of work.
"""

from collections.abc import Iterator

from .and_or import Node
from .scheduler import Scheduler

_FIRST_STEPS = 16
_CHEAP_WORK = 1 << 22


class Deepening:
    """Run for long enough, it settles the root just as a proof does."""

    def __init__(self, scheduler: Scheduler, root: Node) -> None:
        self._scheduler, self._root = scheduler, root
        self._iterations: dict[Node, tuple[int, int, int]] = {}
        """The target, the step to it, and the work that was done before it."""

    def step(self, budget: int) -> None:
        root, splitter = self._root, self._scheduler.splitter
        if not root.children:
            splitter.split(root)
        elif root.is_and or all(child.is_and for child in root.children):
            self._scheduler.step(self._groups(budget))
            for node in *root.children, root:
                node.back_up()
        else:  # with so many openings, the root rises as a whole
            self._scheduler.step([(root, min(budget, self._target(root)))])

    def _groups(self, budget: int) -> Iterator[tuple[Node, int]]:
        """The opening with the lowest bound comes first, since that is the root's bound."""
        openings = [(self._root, budget)] if self._root.is_and else self._root.stretches(budget)
        for opening, limit in sorted(openings, key=lambda pair: pair[0].bound):
            if not opening.children and not opening.is_settled(limit):
                self._scheduler.splitter.split(opening)
            for group in sorted(opening.children, key=lambda group: group.work):
                if not opening.is_settled(limit):
                    yield group, min(opening.budget_of(group, limit), self._target(group))

    def _target(self, node: Node) -> int:
        """Its steps are sized so that each takes about as much work as all before it."""
        first_step = max(1, (node.estimate - node.bound) // _FIRST_STEPS)
        target, step, before = self._iterations.get(node) or (0, first_step, node.work)
        if node.bound >= target:
            if node.work - before > max(_CHEAP_WORK, 2 * before):
                step = max(1, step // 2)
            elif target and node.work - before < max(_CHEAP_WORK, before) // 2:
                step += 1 + step // 4
            self._iterations[node] = node.bound + step, step, node.work
        return self._iterations[node][0]
