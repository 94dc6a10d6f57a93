"""Joins trees that were solved apart."""

from collections.abc import Callable

import bullscows as bc


def tree_after(
    left: bc.Candidates,
    guess: str,
    subtree: Callable[[bc.Feedback, bc.Candidates], bc.StrategyTree],
) -> bc.StrategyTree:
    guesses = [guess]
    for answer, cell in left.partition(guess).items():
        if answer.bulls < left.rules.length:
            guesses += subtree(answer, cell)._root.plan
    return bc.StrategyTree(left, left.rules._read_codes(guesses, True))
