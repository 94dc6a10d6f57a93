"""Plays a strategy against every secret, by walking its tree."""

from collections import Counter
from collections.abc import Callable

from ..model.candidates import Candidates, check_playable
from ..model.rules import BULLS_AND_COWS, Rules, is_win, read_guess
from ..search.one_step import ONE_STEP, one_step_tree
from ..search.report import Report
from ..support.checks import check_reach
from ..support.errors import IllegalMoveError
from ..support.wording import quote
from .strategies import Name, Strategy
from .strategies import strategy as named_strategy

MAX_WALKED = 1 << 20


def evaluate(
    strategy: Name | str | Callable[[Candidates], str],
    rules: Rules | Candidates = BULLS_AND_COWS,
    *,
    seed: int | str | None = None,
) -> Report:
    """Plays a strategy against every secret, and counts its guesses.

    Args:
        strategy: Any function from `Candidates` to a guess, or the name of a built-in one.
        rules: The rules whose secrets it plays against, or the `Candidates` to start from.
        seed: The seed for a level that is given by its name.

    Returns:
        A `Report`, with the total, the mean and the worst case.

    Raises:
        IllegalMoveError: The strategy makes a guess that tells nothing.
        LimitError: There are more than 2**20 secrets.

    Example:
        >>> report = evaluate("minimax", MASTERMIND)
        >>> report.total, report.worst
        (5801, 5)
    """
    pick = named_strategy(strategy, seed=seed) if isinstance(strategy, str) else strategy
    if not callable(pick):
        raise TypeError(f"a strategy is a name or a callable, not {quote(strategy)}")
    return play_every_game(pick, rules)


def play_every_game(
    pick: Callable[[Candidates], str],
    rules: Rules | Candidates,
    progress: Callable[[float], None] | None = None,
) -> Report:
    """`progress` is told the share of the secrets that have been found."""
    criterion = pick.name if isinstance(pick, Strategy) and pick.name in ONE_STEP else None
    size = rules.size if isinstance(rules, Rules) else len(check_playable(rules))
    if criterion != "first":
        check_reach("playing every game", size, MAX_WALKED)
    left = Candidates(rules) if isinstance(rules, Rules) else rules
    if criterion:
        # The core plays these out in one call, far faster than they could be watched.
        return one_step_tree(left, criterion).report
    return _walk(pick, left, progress)


def _walk(
    pick: Callable[[Candidates], str], start: Candidates, progress: Callable[[float], None] | None
) -> Report:
    wins: Counter[int] = Counter()
    pending = [(start, 1)]
    while pending:
        left, depth = pending.pop()
        guess = read_guess(left.rules, pick(left))
        for answer, group in left.partition(guess).items():
            if is_win(left.rules, answer):
                wins[depth] += 1
            elif len(group) < len(left):
                pending.append((group, depth + 1))
            else:
                raise IllegalMoveError(f"no progress: {guess!r} tells nothing about {left!r}")
        if progress:
            progress(wins.total() / len(start))
    return Report(tuple(wins[depth] for depth in range(1, max(wins) + 1)))
