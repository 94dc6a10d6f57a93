"""Ever better trees without a proof: each pass goes over the best tree with a greater width.

The sizes of its groups say little about a guess in a large set, so there narrower searches
screen the guesses first. They ignore any cap on guesses, which they would miss by chance.
"""

from __future__ import annotations

from .. import _core
from ..search.goal import FULL_WIDTH, Plan
from ..search.position import Position
from ..search.shortlist import shortlist
from ..search.tree import Node
from .incumbent import Draft
from .result_cache import Contradiction
from .splitting import Divider
from .steps import Steps, together

_TRIES_A_FINALIST = 3
_INSISTENT_WIDTH = 64
"""From here, a small set that misses the cap is searched in full."""


def improve(
    divider: Divider,
    draft: Draft,
    width: int,
    first: _core.Codes | None = None,
    *,
    is_needed: bool = True,
) -> Steps[None]:
    """A draft that `is_needed` has no rival within the cap, so it looks long for a way."""
    if draft.plan:
        if not draft.is_final:
            yield from _improve_plan(divider, draft, width, first)
        return
    finalists, guesses = yield from _screen(divider, draft, width, first)
    tried, tries = draft.guess, _TRIES_A_FINALIST * finalists
    yield from _improve_line(divider, draft, tried, width, is_needed)
    for number, guess in enumerate(guesses):
        is_needed = is_needed and draft.total == _core.INFINITY
        if not finalists or (number >= tries and not is_needed):
            break
        if guess not in draft.lines:
            draft.add_line((yield from sketch(divider, draft.position, _codes(draft, [guess]))))
        if guess != tried:
            yield from _improve_line(divider, draft, guess, width, is_needed)
        if draft.total_after(guess) < draft.total:
            draft.guess = guess
        finalists -= draft.total_after(guess) < _core.INFINITY


def sketch(divider: Divider, position: Position, first: _core.Codes | None) -> Steps[Node]:
    """The narrowest search, without the cap."""
    goal, left, depth, _ = position
    narrowest = Position(goal.without_cap(), left, depth, 1)
    result = yield from divider.search(narrowest, _core.INFINITY, first)
    if not result.plan:
        raise Contradiction("the search claims that no tree exists; please report this")
    return Node(left, goal.rules._space.from_bytes(result.plan))


def _improve_plan(
    divider: Divider, draft: Draft, width: int, first: _core.Codes | None
) -> Steps[None]:
    def search(width: int) -> Steps[None]:
        result = yield from divider.search(draft.position._replace(width=width), draft.total, first)
        if result.total < draft.total:
            draft.plan = Plan(result.total, result.plan)

    yield from search(width)
    if draft.total == _core.INFINITY and width >= _INSISTENT_WIDTH:
        yield from search(FULL_WIDTH)
        draft.is_final = True


def _improve_line(
    divider: Divider, draft: Draft, guess: str, width: int, is_needed: bool
) -> Steps[None]:
    groups = sorted(draft.lines[guess], key=lambda group: len(group.position.left), reverse=True)
    sound = [group for group in groups if group.total < _core.INFINITY]
    for group in groups:
        if group not in sound:
            yield from improve(divider, group, width, is_needed=is_needed)
            if group.total == _core.INFINITY:
                return
    yield from together(improve(divider, group, width) for group in sound)


def _screen(
    divider: Divider, draft: Draft, width: int, first: _core.Codes | None
) -> Steps[tuple[int, list[str]]]:
    """How many guesses deserve the whole width, and more than that many, best first."""
    goal, left, depth, _ = draft.position
    goal = goal.without_cap()
    is_huge = len(left) > 5 * len(goal.rules.feedbacks) ** 2
    count = max(2, width // (32 if is_huge else 2))
    finalists = max(1, width // (512 if is_huge else 64))
    guesses = first or divider.crew.searcher(goal).guesses(left._codes, depth, FULL_WIDTH, count)
    in_order = list(guesses)
    for divisor, kept in (64, max(2 * finalists, count // 8)), (8, finalists):
        if kept < len(guesses):
            narrower = Position(goal, left, depth, max(1, width // divisor))
            placings = yield from shortlist(divider, narrower, guesses, kept)
            best = [placing.plan[0] for placing in placings]
            guesses, in_order = _codes(draft, best), best + in_order
    return finalists, list(dict.fromkeys(in_order))


def _codes(draft: Draft, guesses: list[str]) -> _core.Codes:
    return draft.position.goal.rules._read_codes(guesses, True)
