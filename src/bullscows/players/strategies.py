"""The built-in strategies. Each is a pure function of its name, its seed and the candidates."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from ..model.candidates import Candidates, check_playable, openings_are_alike
from ..search.best_known import best_known_guess, optimal_guess
from ..search.one_step import (
    candidate_with_smallest_groups,
    count_pairs,
    one_step_guess,
    sampled_guess,
    stream_for,
)
from ..search.relabelling import with_seeded_ties
from ..search.work_limits import EXPERT_PAIRS, MASTER_WORK
from ..support.checks import check_choice
from ..support.errors import LimitError
from ..support.streams import check_seed, storable_seed

Level: TypeAlias = Literal["easy", "hard", "expert", "master"]
Fixed: TypeAlias = Literal["first", "minimax", "expected-size", "most-parts", "entropy", "optimal"]
Name: TypeAlias = Level | Fixed

LEVELS = get_args(Level)
STRATEGY_NAMES = (*LEVELS, *get_args(Fixed))

_LARGEST_RELABELLED = 1 << 16


@dataclass(frozen=True, repr=False)
class Strategy:
    """A built-in way to guess, from `strategy`. Call it with `Candidates` to get a guess.

    Attributes:
        name: Which strategy it is.
        seed: The seed that the four levels draw from.
    """

    name: str
    seed: int | str

    def __call__(self, candidates: Candidates) -> str:
        """Picks the next guess.

        Args:
            candidates: The codes that could be the secret.

        Returns:
            A guess, which may be a probe: a code that is not among them.

        Raises:
            ContradictionError: There are no candidates.
            LimitError: There are too many for this strategy.
        """
        left = check_playable(candidates)
        seed = check_seed(self.seed)
        if len(left) == 1:
            return left[0]
        match self.name:
            case "easy":
                return stream_for(left, seed, "easy").choice(left)
            case "hard":
                return candidate_with_smallest_groups(left, seed)
            case "expert":
                return _with_ties_by_seed(left, seed, _experts_guess)
            case "master":
                return _with_ties_by_seed(left, seed, _masters_guess)
            case "optimal":
                return _optimal_guess(left)
        return one_step_guess(left, self.name)

    def __repr__(self) -> str:
        # The seed is left out, since it is often a game's too.
        return f"<Strategy: {self.name}>"


def strategy(name: Name | str, *, seed: int | str | None = None) -> Strategy:
    """Gives a built-in strategy, which is a function from `Candidates` to a guess.

    Args:
        name: A level, which uses the seed: "easy", "hard", "expert" or "master". Or a strategy that
            always plays the same: "first", "minimax", "expected-size", "most-parts", "entropy" or
            "optimal".
        seed: A number or a text. By default one is drawn.

    Returns:
        The `Strategy`.

    Raises:
        RulesError: There is no such strategy.

    Example:
        >>> strategy("minimax")(Candidates(MASTERMIND))
        '1122'
    """
    return Strategy(check_choice("a strategy", name, STRATEGY_NAMES), storable_seed(seed))


def _with_ties_by_seed(left: Candidates, seed: int, pick: Callable[[Candidates, int], str]) -> str:
    """A very large set is judged by a seeded sample, so it needs no relabelling."""
    if len(left) > _LARGEST_RELABELLED and not openings_are_alike(left, probes=True):
        return pick(left, seed)
    return with_seeded_ties(left, seed, lambda seen: pick(seen, seed))


def _experts_guess(left: Candidates, seed: int) -> str:
    if len(left) == 2 or openings_are_alike(left, probes=True):
        return left[0]
    if count_pairs(left, probes=True) <= EXPERT_PAIRS:
        return one_step_guess(left, "minimax-then-size")
    return sampled_guess(left, "minimax-then-size", seed, EXPERT_PAIRS, probes=True)


def _masters_guess(left: Candidates, seed: int) -> str:
    return best_known_guess(left, MASTER_WORK, seed)


def _optimal_guess(left: Candidates) -> str:
    try:
        return optimal_guess(left)
    except LimitError as error:
        raise LimitError(f"{error}; the master level plays the best that is known") from None
