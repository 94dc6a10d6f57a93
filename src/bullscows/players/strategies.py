"""The built-in strategies. Each is a pure function of its name, its seed and the candidates."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from ..model.candidates import Candidates, check_playable, openings_are_alike
from ..search import books
from ..search.best_known import best_known_guess, search_fully
from ..search.one_step import fits_budget, one_step_guess, sampled_guess, stream_for
from ..search.relabelling import under_relabelling, with_seeded_ties
from ..support.errors import LimitError, check_choice
from ..support.streams import check_seed, storable_seed

Level: TypeAlias = Literal["easy", "hard", "expert", "master"]
Fixed: TypeAlias = Literal["first", "minimax", "expected-size", "most-parts", "entropy", "optimal"]
Name: TypeAlias = Level | Fixed

LEVELS = get_args(Level)
STRATEGY_NAMES = (*LEVELS, *get_args(Fixed))

HARD_PAIRS = 1_000_000
EXPERT_PAIRS = 8_000_000
MASTER_WORK = 8_000_000
_LARGEST_RELABELLED = 1 << 16


@dataclass(frozen=True, repr=False)
class Strategy:
    """Call it with `Candidates` to get a guess."""

    name: str
    seed: int | str

    def __call__(self, candidates: Candidates) -> str:
        left, seed = check_playable(candidates), check_seed(self.seed)
        if len(left) == 1:
            return left[0]
        match self.name:
            case "easy":
                return left[stream_for(left, seed, "easy").below(len(left))]
            case "hard":
                return _hard(left, seed)
            case "expert":
                return _expert(left, seed)
            case "master":
                return _master(left, seed)
            case "optimal":
                return _optimal(left)
        return one_step_guess(left, self.name)

    def __repr__(self) -> str:
        """Without the seed, which is often a game's too."""
        return f"<Strategy: {self.name}>"


def strategy(name: Name | str, *, seed: int | str | None = None) -> Strategy:
    """A level (easy, hard, expert, master), which uses the seed, or a deterministic strategy:
    first, minimax, expected-size, most-parts, entropy or optimal."""
    return Strategy(check_choice("a strategy", name, STRATEGY_NAMES), storable_seed(seed))


def _hard(left: Candidates, seed: int) -> str:
    if len(left) == 2 or openings_are_alike(left, probes=False):
        return under_relabelling(left, seed, _lowest)
    if not fits_budget(left, HARD_PAIRS, probes=False):
        return sampled_guess(left, "expected-size", seed, HARD_PAIRS, probes=False)
    return under_relabelling(left, seed, lambda seen: one_step_guess(seen, "expected-size", False))


def _expert(left: Candidates, seed: int) -> str:
    def pick(seen: Candidates) -> str:
        if len(seen) == 2 or openings_are_alike(seen, probes=True):
            return _lowest(seen)
        if fits_budget(seen, EXPERT_PAIRS, probes=True):
            return one_step_guess(seen, "minimax-then-size")
        return sampled_guess(seen, "minimax-then-size", seed, EXPERT_PAIRS, probes=True)

    return _with_ties_by_seed(left, seed, pick)


def _master(left: Candidates, seed: int) -> str:
    return _with_ties_by_seed(left, seed, lambda seen: best_known_guess(seen, MASTER_WORK, seed))


def _with_ties_by_seed(left: Candidates, seed: int, pick: Callable[[Candidates], str]) -> str:
    """A very large set is judged by a seeded sample, so it needs no relabelling."""
    if len(left) > _LARGEST_RELABELLED and not openings_are_alike(left, probes=True):
        return pick(left)
    return with_seeded_ties(left, seed, pick)


def _lowest(left: Candidates) -> str:
    return left[0]


def _optimal(left: Candidates) -> str:
    known = books.look_up(left)
    if known and known.proven:
        return known.guess
    try:
        return search_fully(left).guess
    except LimitError as error:
        raise LimitError(f"{error}; the master level plays the best that is known") from None
