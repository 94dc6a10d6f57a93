"""The exact mean number of guesses, for those who study the game."""

import math
from typing import Literal

from ..model.candidates import Candidates, check_playable
from ..model.items import Attack
from ..search.best_known import random_play_total, search_fully
from ..support.checks import check_choice
from ..support.errors import IllegalMoveError
from ..support.wording import quote


def expected_guesses(
    candidates: Candidates,
    *,
    play: Literal["optimal", "random"] | str = "optimal",
    item: Attack | None = None,
) -> float:
    """Works out exactly how many guesses a position takes on average.

    Args:
        candidates: The codes that could be the secret, all equally likely.
        play: "optimal" for the best play, or "random" for guessing a random candidate each turn.
        item: An attack to use before the first guess.

    Returns:
        The mean number of guesses, the winning one included.

    Raises:
        ContradictionError: There are no candidates.
        LimitError: There are over 12,000 for optimal play, or over 1,500 for random play.
    """
    left = check_playable(candidates)
    check_choice("play", play, ("optimal", "random"))
    if item is not None and not isinstance(item, Attack):
        raise IllegalMoveError(f"item must be an attack item, such as Shot('5'), not {quote(item)}")
    groups = [left] if item is None else list(left.partition(item).values())
    groups.sort(key=len, reverse=True)  # The largest comes first, so a refusal comes at once.
    if play == "random":
        return math.fsum(map(random_play_total, groups)) / len(left)
    return sum(search_fully(group).report.total for group in groups) / len(left)
