"""The one way into the search. It shares the work among a better tree, a higher lower bound and
the proof, as the limits suggest."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from .. import _core
from ..model.candidates import Candidates
from ..search.goal import FULL_WIDTH, Goal, Plan
from ..search.limits import Limits
from ..search.position import Position
from ..search.tree import Node
from .deepening import raise_bound
from .incumbent import Draft
from .result_cache import Contradiction, Ledger
from .scheduler import Crew
from .splitting import Divider
from .standing import Standing
from .steps import Steps, by_turns
from .widening import improve, sketch
from .workers import Stopped

_LARGEST_HOPEFUL = 25_000
"""No proof for more codes is likely to end."""
_WIDEST = 1 << 14
_HEAD_START = 1 << 32
"""A proof that ends within this much work, some seconds, has the machine to itself."""


class Found(NamedTuple):
    node: Node
    total: int
    """In the core's terms."""


class Searched(NamedTuple):
    node: Node | None
    """The best strategy found, if any."""
    proven: bool
    work: int


def search_alone(left: Candidates, goal: Goal, limits: Limits) -> Searched:
    """In this thread."""
    standing = Standing()
    with closing(Crew(work_limit=limits.work)) as crew:
        found = search(Position(goal, left), limits, Divider(crew, Ledger()), standing)
    proven = found is not None and standing.lower_bound >= found.total
    return Searched(found and found.node, proven, crew.work)


def search(root: Position, limits: Limits, divider: Divider, standing: Standing) -> Found | None:
    try:
        divider.crew.drive(_Run(root, limits, divider, standing).steps())
    except Stopped:
        standing.stopped = True
    if (best := standing.best) is None:
        return None
    node = Node(root.left, root.goal.rules._space.from_bytes(best.packed))
    replayed = root.goal.total_of(node.report.distribution)
    if replayed != best.total or replayed < standing.lower_bound:
        raise Contradiction(
            f"the search claims {best.total}, and at least {standing.lower_bound}, for a tree that "
            f"costs {replayed}; please report this"
        )
    return Found(node, replayed)


class _Run(NamedTuple):
    root: Position
    limits: Limits
    divider: Divider
    standing: Standing

    def steps(self) -> Steps[None]:
        root, limits, divider, standing = self
        searcher = divider.crew.searcher(root.goal)
        if len(root.left) <= searcher.exact_size:
            yield from self._prove(divider)
            return
        standing.width = 1
        node = yield from sketch(divider, root, limits.first)
        standing.take(Plan(root.goal.total_of(node.report.distribution), node.plan.to_bytes()))
        standing.raise_lower_bound(searcher.evaluate(*root.for_core)[0])
        if standing.lower_bound >= standing.total:
            return
        if limits.work is not None:
            yield from self._pass(divider, 4, standing.total)
            yield from self._prove(divider)
        elif limits.width is not None and limits.seconds is None:
            yield from self._widen(divider, node)
        else:
            yield from self._close_both_ends(node)

    def _close_both_ends(self, node: Node) -> Steps[None]:
        root, limits, divider, standing = self
        wider, higher, prover = divider.branch(), divider.branch(), divider.branch()
        has_ended = False

        def to_the_end(steps: Steps[None]) -> Steps[None]:
            nonlocal has_ended
            yield from steps
            has_ended = True

        widening, raising = self._widen(wider, node), self._raise(higher)
        searches: dict[Steps[None], Callable[[], float]]
        if limits.width is not None:
            searches = {to_the_end(widening): lambda: wider.work / 2, raising: lambda: higher.work}
        elif limits.seconds is not None or len(root.left) > _LARGEST_HOPEFUL:
            searches = {widening: lambda: wider.work / 2, to_the_end(raising): lambda: higher.work}
        else:
            standing.width = FULL_WIDTH
            searches = {
                to_the_end(self._prove(prover)): lambda: prover.work / 16,
                self._later(widening): lambda: wider.work,
                self._later(to_the_end(raising)): lambda: higher.work,
            }
        yield from by_turns(searches, until=lambda: has_ended)

    def _later(self, steps: Steps[None]) -> Steps[None]:
        while self.divider.work < _HEAD_START:
            yield False
        yield from steps

    def _widen(self, divider: Divider, node: Node) -> Steps[None]:
        standing, last = self.standing, self.limits.width or _WIDEST
        is_shown, width = standing.width != FULL_WIDTH, 1
        standing.draft = draft = Draft(self.root, node)
        while width < last:
            width = min(2 * width, last)
            standing.width = width if is_shown else FULL_WIDTH
            yield from improve(divider, draft, width, self.limits.first)
        if self.limits.width is None:
            standing.width = FULL_WIDTH

    def _raise(self, divider: Divider) -> Steps[None]:
        yield from raise_bound(divider, self.root, self.limits.first, self.standing)
        if self.limits.width is None:
            yield from self._prove(divider)

    def _prove(self, divider: Divider) -> Steps[None]:
        """It finds a tree of its own, so the result does not depend on how far the others came."""
        budget = min(self.standing.total + 1, _core.INFINITY)
        self.standing.raise_lower_bound((yield from self._pass(divider, FULL_WIDTH, budget)))

    def _pass(self, divider: Divider, width: int, budget: int) -> Steps[int]:
        result = yield from divider.search(
            self.root._replace(width=width), budget, self.limits.first
        )
        if result.total < budget:
            self.standing.take(Plan(result.total, result.plan))
        return result.total
