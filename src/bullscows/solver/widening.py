"""Iterative widening: each pass goes over the incumbent with a greater width. It proves nothing.

The sizes of its groups say little about a guess in a large set, so there narrower searches
screen the guesses first. They ignore any cap on guesses, which they would miss by chance.
"""

from .. import _core
from .._core import INFINITY
from ..search.goal import FULL_WIDTH, Position
from ..search.ranking import shortlist
from ..search.tree import Subtree
from .and_or import Contradiction
from .scheduler import Scheduler

_TRIES_A_FINALIST = 3
_INSISTENT_WIDTH = 64
"""From here, a small set that misses the cap is searched in full."""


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


def narrowest_tree(scheduler: Scheduler, position: Position, first: _core.Codes | None) -> Subtree:
    """Of width 1, and without the cap."""
    goal, left, depth, _ = position
    narrowest = Position(goal.without_cap(), left, depth, 1)
    (result,) = scheduler.search_all([(narrowest, INFINITY, first)])
    if not result.plan:
        raise Contradiction("the search claims that no tree exists")
    return position.tree_of(result.plan)


def improve(
    scheduler: Scheduler,
    best: Incumbent,
    width: int,
    first: _core.Codes | None = None,
    *,
    is_needed: bool = True,
) -> None:
    """One that `is_needed` has no rival within the cap, so it looks long for a way to meet it."""
    if not best.is_large:
        _improve_small(scheduler, [best], width, first)
        return
    if not best.lines:
        best.add_line(best.tree)
    finalists, guesses = _screen(scheduler, best.position, width, first)
    tried, tries = best.guess, _TRIES_A_FINALIST * finalists
    _improve_line(scheduler, best.lines[tried], width, is_needed)
    for number, guess in enumerate(guesses):
        is_needed = is_needed and best.total == INFINITY
        if not finalists or (number >= tries and not is_needed):
            break
        if len(best.position.left.partition(guess)) == 1:  # one of `first` that tells nothing
            continue
        if guess not in best.lines:
            opening = best.position.goal.rules._read_codes([guess], True)
            best.add_line(narrowest_tree(scheduler, best.position, opening))
        if guess != tried:
            _improve_line(scheduler, best.lines[guess], width, is_needed)
        if best.total_after(guess) < best.total:
            best.guess = guess
        finalists -= best.total_after(guess) < INFINITY


def _improve_line(
    scheduler: Scheduler, groups: list[Incumbent], width: int, is_needed: bool
) -> None:
    """Groups that break the cap come first, since one that stays so makes the others useless."""
    groups = sorted(groups, key=lambda group: len(group.position.left), reverse=True)
    within_cap = [group for group in groups if group.total < INFINITY]
    for group in groups:
        if group not in within_cap:
            improve(scheduler, group, width, is_needed=is_needed)
            if group.total == INFINITY:
                return
    for group in within_cap:
        if group.is_large:
            improve(scheduler, group, width)
    _improve_small(scheduler, [group for group in within_cap if not group.is_large], width)


def _improve_small(
    scheduler: Scheduler, small: list[Incumbent], width: int, first: _core.Codes | None = None
) -> None:
    small = [each for each in small if not each.is_final]
    queries = [(each.position._replace(width=width), each.total, first) for each in small]
    for each, result in zip(small, scheduler.search_all(queries), strict=True):
        if result.plan:
            each.take(each.position.tree_of(result.plan))
        elif each.total == INFINITY and width != FULL_WIDTH and width >= _INSISTENT_WIDTH:
            _improve_small(scheduler, [each], FULL_WIDTH, first)
            each.is_final = True


def _screen(
    scheduler: Scheduler, position: Position, width: int, first: _core.Codes | None
) -> tuple[int, list[str]]:
    """How many guesses deserve the whole width, and more than that many, best first."""
    goal, left, depth = position.goal.without_cap(), position.left, position.depth
    is_huge = len(left) > 5 * len(goal.rules.feedbacks) ** 2
    count = max(2, width // (32 if is_huge else 2))
    finalists = max(1, width // (512 if is_huge else 64))
    guesses = first or scheduler.searcher(goal).guesses(left._codes, depth, FULL_WIDTH, count)
    in_order, at_once = list(guesses), 3 * scheduler.window - 2
    for divisor, kept in (64, max(2 * finalists, count // 8)), (8, finalists):
        if kept < len(guesses):
            narrower = Position(goal, left, depth, max(1, width // divisor))
            best = list(shortlist(scheduler.search_all, narrower, guesses, kept, at_once))
            guesses, in_order = goal.rules._read_codes(best, True), best + in_order
    return finalists, list(dict.fromkeys(in_order))
