"""What a search minimises, a position as it meets it, and one bounded call into the C.

search.h says what a budget means. Work is counted in the core's units, which are the same on every
machine, so the result of a search on one thread is too.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from numbers import Real
from typing import NamedTuple, Self

from .. import _core
from ..model.candidates import Candidates, losing_groups
from ..model.rules import Rules
from ..support.errors import LimitError, RulesError, as_integer, check_flag, check_integer, quote
from .tree import Subtree

MEMORY_MB = 256
FULL_WIDTH = 0
MAX_COSTS = 1000
_MOST_MEMORY_MB = 1 << 24
ANY_WORK = 1 << 62
_MOST_EFFORT = 1_000_000


@dataclass(frozen=True)
class Goal:
    rules: Rules
    size: int
    steps: tuple[int, ...]
    """What each secret not yet won pays for guess 1, 2, ...; the last repeats."""
    offset: int
    """What turns the core's total for the whole set into the user's."""
    probes: bool
    table_bytes: int

    @property
    def cap(self) -> int | None:
        """The most guesses that a secret may take."""
        return len(self.steps) - 1 if self.steps[-1] == _core.INFINITY else None

    def with_cap(self, max_guesses: int) -> Self:
        """It gets half the table, since a search also uses the same goal without its cap."""
        cap = min(max_guesses, _core.DEEPEST)
        steps = (*map(self.step, range(cap)), _core.INFINITY)
        return replace(self, steps=steps, table_bytes=self.table_bytes // 2)

    def without_cap(self) -> Self:
        return self if self.cap is None else replace(self, steps=_trimmed(self.steps[:-1]))

    def any_tree(self) -> Self:
        """With its cap and no costs, under which the first tree that is found ends a search."""
        steps = (*[0] * (len(self.steps) - 1), _core.INFINITY)
        return replace(self, steps=steps, offset=0, table_bytes=self.table_bytes // 2)

    def new_problem(self) -> _core.Problem:
        space = self.rules._space
        return _core.Problem(space, self.steps, self.probes, self.size, self.table_bytes)

    def step(self, depth: int) -> int:
        return self.steps[min(depth, len(self.steps) - 1)]

    def total_of(self, distribution: Iterable[int], depth: int = 0) -> int:
        total = cost = 0
        for guess, wins in enumerate(distribution, depth):
            cost += self.step(guess)
            total += cost * wins
        return min(total, _core.INFINITY)


def make_goal(
    left: Candidates,
    costs: Iterable[int] | None = None,
    max_guesses: int | None = None,
    probes: bool = True,
    memory_mb: int = MEMORY_MB,
) -> Goal:
    values = [1, 2] if costs is None else read_costs(costs)
    steps = [later - earlier for earlier, later in pairwise(values)]
    dearest = max(map(abs, values)) + _core.DEEPEST * max(steps[0], steps[-1])
    if 4 * dearest * len(left) >= _core.INFINITY:
        raise LimitError(f"such costs could overflow over {len(left):,} codes; scale them down")
    # The first step is paid whatever happens. As a copy of the second, it lets plain guess
    # counting treat every depth alike, and so share its table entries between them.
    steps.insert(0, steps[0])
    offset = len(left) * (values[0] - steps[0])
    table_bytes = check_integer("memory_mb", memory_mb, 0, _MOST_MEMORY_MB) << 20
    probes = check_flag("probes", probes)
    goal = Goal(left.rules, len(left), _trimmed(steps), offset, probes, table_bytes)
    if max_guesses is None:
        return goal
    return goal.with_cap(check_integer("max_guesses", max_guesses, 1, 1 << 31))


def _trimmed(steps: Sequence[int]) -> tuple[int, ...]:
    while len(steps) > 1 and steps[-1] == steps[-2]:
        steps = steps[:-1]
    return tuple(steps)


def read_costs(costs: Iterable[int]) -> list[int]:
    is_list = isinstance(costs, Iterable) and not isinstance(costs, bytes)
    given = list(islice(costs, MAX_COSTS + 1)) if is_list else []
    values = [number for number in map(as_integer, given) if number is not None]
    if not 2 <= len(values) == len(given) <= MAX_COSTS or values != sorted(values):
        shape = f"2 to {MAX_COSTS} integers that never decrease"
        raise RulesError(f"costs must be {shape}, not {quote(costs)}")
    return values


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

    def after(self, guess: str) -> list[Self]:
        """In the order of a plan."""
        groups = losing_groups(self.left, guess).values()
        return [self._replace(left=group, depth=self.depth + 1) for group in groups]

    def tree_of(self, plan: bytes) -> Subtree:
        return Subtree(self.left, self.goal.rules._space.from_bytes(plan))

    def total_of(self, tree: Subtree) -> int:
        return self.goal.total_of(tree.report.distribution, self.depth)


class Result(NamedTuple):
    total: int
    """Exact if there is a plan, and otherwise a lower bound."""
    plan: bytes | None = None
    """A tree's guesses, packed, in the order of plan.h."""
    tried: int = 1
    """How many of the given guesses it speaks of; a whole position counts as one."""
    nodes: int = 0
    work: int = 0


def search(
    searcher: _core.Searcher,
    position: Position,
    budget: int = _core.INFINITY,
    guesses: _core.Codes | None = None,
    work: int = ANY_WORK,
    enough: int = ANY_WORK,
) -> Result:
    """Among the trees that begin with one of the guesses, if any are given.

    After `enough` work it begins no further guess, and after `work` it drops the one in hand.
    """
    nodes, before = searcher.nodes, searcher.work
    guesses = guesses or position.left._codes.slice(0, 0)
    total, plan, tried = searcher.solve(*position.for_core, budget, guesses, enough, max(0, work))
    packed = plan.to_bytes() if total < budget else None
    return Result(total, packed, tried, searcher.nodes - nodes, searcher.work - before)


def work_for(effort: object, usual_work: int) -> int:
    if isinstance(effort, Real) and not effort < 0 and effort <= _MOST_EFFORT:
        return round(float(effort) * usual_work)
    raise RulesError(f"effort must be a number from 0 to {_MOST_EFFORT:,}, not {quote(effort)}")
