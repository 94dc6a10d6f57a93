"""What a search minimises."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import Self

from ..model.back_end import DEEPEST, INFINITY, Problem
from ..model.candidates import Candidates
from ..model.rules import Rules, back_end_of
from ..support.checks import as_integer, check_flag, check_integer
from ..support.errors import LimitError, RulesError
from ..support.wording import quote

MEMORY_MB = 256
MAX_COSTS = 1000
_MOST_MEMORY_MB = 1 << 24


@dataclass(frozen=True)
class Goal:
    rules: Rules
    size: int
    """This is the number of codes in the largest set that will be searched."""
    steps: tuple[int, ...]
    """Each secret that is not yet won pays these for guess 1, 2, ... The last one repeats."""
    offset: int
    """Adding this turns the core's total for the whole set into the user's."""
    probes: bool
    table_bytes: int

    @property
    def cap(self) -> int | None:
        """The most guesses that a secret may take."""
        return len(self.steps) - 1 if self.steps[-1] == INFINITY else None

    def with_cap(self, max_guesses: int) -> Self:
        """The result gets half the table, since a search also uses the goal without its cap."""
        cap = min(max_guesses, DEEPEST)
        steps = (*map(self.step, range(cap)), INFINITY)
        return replace(self, steps=steps, table_bytes=self.table_bytes // 2)

    def without_cap(self) -> Self:
        return self if self.cap is None else replace(self, steps=_trimmed(self.steps[:-1]))

    def any_tree(self) -> Self:
        """Keeps the cap and drops the costs, so that the first tree that is found ends a search."""
        free_steps = (0,) * (len(self.steps) - 1)
        table_bytes = self.table_bytes // 2
        return replace(self, steps=(*free_steps, INFINITY), offset=0, table_bytes=table_bytes)

    def new_problem(self) -> Problem:
        back_end = back_end_of(self.rules)
        return back_end.new_problem(self.steps, self.size, self.table_bytes, probes=self.probes)

    def step(self, depth: int) -> int:
        """Gives what a secret pays for its next guess, after so many."""
        return self.steps[min(depth, len(self.steps) - 1)]

    def total_of(self, distribution: Iterable[int], depth: int = 0) -> int:
        """Gives the cost of a strategy that starts after `depth` guesses, from its wins."""
        total = cost_of_a_win = 0
        for guesses_before, wins in enumerate(distribution, depth):
            cost_of_a_win += self.step(guesses_before)
            total += cost_of_a_win * wins
        return min(total, INFINITY)


def make_goal(
    left: Candidates,
    costs: Iterable[int] | None = None,
    max_guesses: int | None = None,
    probes: bool = True,
    memory_mb: int = MEMORY_MB,
) -> Goal:
    """Checks these options of `solve`, and turns them into a goal."""
    costs_of_wins = [1, 2] if costs is None else read_costs(costs)
    later_steps = [later - earlier for earlier, later in pairwise(costs_of_wins)]
    dearest = max(map(abs, costs_of_wins)) + DEEPEST * max(later_steps[0], later_steps[-1])
    if 4 * dearest * len(left) >= INFINITY:
        raise LimitError(f"such costs could overflow over {len(left):,} codes; scale them down")
    # The first step is paid whatever happens. As a copy of the second, it lets plain guess
    # counting treat every depth alike, and so share its table entries between them.
    first_step = later_steps[0]
    goal = Goal(
        rules=left.rules,
        size=len(left),
        steps=_trimmed([first_step, *later_steps]),
        offset=len(left) * (costs_of_wins[0] - first_step),
        probes=check_flag("probes", probes),
        table_bytes=check_integer("memory_mb", memory_mb, 0, _MOST_MEMORY_MB) << 20,
    )
    if max_guesses is None:
        return goal
    return goal.with_cap(check_integer("max_guesses", max_guesses, 1, 1 << 31))


def read_costs(costs: Iterable[int]) -> list[int]:
    is_list = isinstance(costs, Iterable) and not isinstance(costs, bytes)
    given = list(islice(costs, MAX_COSTS + 1)) if is_list else []
    numbers = [number for number in map(as_integer, given) if number is not None]
    are_all_numbers = len(numbers) == len(given)
    if not (are_all_numbers and 2 <= len(numbers) <= MAX_COSTS and numbers == sorted(numbers)):
        shape = f"2 to {MAX_COSTS} integers that never decrease"
        raise RulesError(f"costs must be {shape}, not {quote(costs)}")
    return numbers


def _trimmed(steps: Sequence[int]) -> tuple[int, ...]:
    """Drops the copies of the last step, so that equal goals have equal steps."""
    while len(steps) > 1 and steps[-1] == steps[-2]:
        steps = steps[:-1]
    return tuple(steps)
