"""What a position, or an attack item in it, is worth in guesses."""

import math
from typing import Literal

from ..model.candidates import Candidates, check_playable
from ..model.items import Attack
from ..search.best_known import random_play_total, search_fully
from ..support.errors import IllegalMoveError, check_choice, quote


def expected_guesses(
    candidates: Candidates,
    *,
    play: Literal["optimal", "random"] | str = "optimal",
    item: Attack | None = None,
) -> float:
    """The exact mean number of guesses to win, the winning one included, after `item` if given.

    `play` is "optimal", or "random" for guessing a random candidate each turn.
    """
    left = check_playable(candidates)
    check_choice("play", play, ("optimal", "random"))
    if item is not None and not isinstance(item, Attack):
        raise IllegalMoveError(f"item must be an attack item, such as Shot('5'), not {quote(item)}")
    groups = [left] if item is None else left.partition(item).values()
    # The largest comes first, so that a refusal comes at once.
    ordered = sorted(groups, key=len, reverse=True)
    if play == "random":
        return math.fsum(map(random_play_total, ordered)) / len(left)
    return sum(search_fully(group).report.total for group in ordered) / len(left)
