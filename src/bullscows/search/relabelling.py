"""Playing under other names for the places and symbols, so that no secret is always hard."""

from collections.abc import Callable
from typing import TypeVar

from .. import _core
from ..model.candidates import Candidates
from ..support.streams import Stream

Picked = TypeVar("Picked", str, str | None)


def under_relabelling(left: Candidates, seed: int, pick: Callable[[Candidates], Picked]) -> Picked:
    """Plays `pick` under a seeded relabelling, its order of ties included."""
    rules, stream = left.rules, Stream(seed, "relabelling")
    places = stream.order(rules.length, pinned=0 if rules._barred >= 0 else -1)
    symbols = stream.order(len(rules.symbols), pinned=rules._barred)
    relabelling = _core.Relabelling(rules._space, places, symbols)
    seen = left if left._is_everything else left._with(relabelling.of_set(left._codes))
    guess = pick(seen)
    return guess and relabelling.inverse().of_code(guess)
