"""The seam between the game and the compiled core.

`Rules` picks its back end once. The layers above reach the core only through these operations,
and never ask which back end they have. Codes cross the seam packed, as `Codes`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Protocol, TypeAlias

from .. import _core
from ..support.errors import LimitError
from ..support.streams import Stream
from .answers import Feedback

Codes: TypeAlias = _core.Codes
"""Packed guesses in a fixed order. If they are secrets and ascend, they are a set."""
Weights: TypeAlias = _core.Weights
"""A set, and how likely each of its codes is."""
NativeQuestion: TypeAlias = _core.Question
Problem: TypeAlias = _core.Problem
"""The costs of a search and its table of known positions, which threads may share."""
NativeSearcher: TypeAlias = _core.Searcher
"""One thread's part in a search."""
NativeDuelSearch: TypeAlias = _core.DuelSearch
Distribution: TypeAlias = tuple[int, ...]
"""How many secrets are won with guess 1, 2, 3, ..."""
ItemUse: TypeAlias = tuple[int, NativeQuestion | int]
"""An item's bit in duel/moves.h, and its question or its place."""

OutOfWork = _core.OutOfWork
LIST_LIMIT = _core.LIST_LIMIT
"""No more codes than this are ever listed."""
INFINITY = _core.INFINITY
"""This is the total of a strategy that breaks its cap on guesses. Every real total is lower."""
DEEPEST = _core.DEEPEST
"""No strategy needs this many guesses."""
NETWORK_SHAPE = _core.NETWORK_SHAPE
"""These are the names of the inputs of the duel's network, its layers and its units."""


class Relabelling(Protocol):
    """The same game with its codes in another order, so that ties fall another way."""

    def of_set(self, codes: Codes, /) -> Codes: ...

    def of_weights(self, weights: Weights, /) -> Weights: ...

    def of_code(self, guess: str, /) -> str: ...

    def inverse(self) -> "Relabelling": ...


class BackEnd(ABC):
    """The codes of one set of rules, and all that the core can do with them."""

    space: _core.CodeSpace
    """The core's own form of the rules. Only model/ uses it."""

    # Single codes

    @property
    def secret_count(self) -> int:
        return self.space.secret_count

    @property
    def guess_count(self) -> int:
        return self.space.guess_count

    @property
    @abstractmethod
    def possible_answers(self) -> tuple[Feedback, ...]:
        """The answers that some guess can get, in ascending order."""

    @abstractmethod
    def read_code(self, text: object, *, as_guess: bool, is_private: bool = False) -> str:
        """Gives a legal code in its plain text. An error shows no part of a private one."""

    # Lists of codes

    def pack(self, texts: Iterable[object], *, as_guess: bool) -> Codes:
        try:
            return self.space.read(texts, as_guess, partial(self.read_code, as_guess=as_guess))
        except OverflowError:
            raise LimitError(f"at most {LIST_LIMIT:,} codes can be listed") from None

    def unpack(self, data: bytes) -> Codes:
        """Undoes `Codes.to_bytes`."""
        return self.space.from_bytes(data)

    def no_codes(self) -> Codes:
        return _core.Codes(self.space)

    def replay(self, codes: Codes, plan: Codes, start: int) -> tuple[Distribution, int]:
        """Plays a plan from `start` against every code. Also gives the index at which it ends."""
        return _core.replay(codes, plan, start)

    # Looking one guess ahead

    @abstractmethod
    def choose(self, codes: Codes, criterion: str, *, probes: bool) -> str:
        """Picks the guess whose groups are best by the criterion."""

    @abstractmethod
    def choose_from_sample(
        self, codes: Codes, criterion: str, seed: int, *, secrets: int, candidates: int, probes: int
    ) -> str:
        """Picks among so many drawn candidates and probes, judged on so many drawn secrets."""

    @abstractmethod
    def plan_by_choosing(
        self, codes: Codes, criterion: str, *, probes: bool, opening: Codes | None = None
    ) -> tuple[Codes, Distribution]:
        """Makes the whole strategy that always chooses so, after the first of `opening`."""

    # Searching

    @abstractmethod
    def random_play_mean(self, codes: Codes, table_bytes: int, work: int) -> float:
        """Gives the exact mean of guessing a random candidate, or raises OutOfWork."""

    @abstractmethod
    def new_problem(
        self, steps: tuple[int, ...], largest_set: int, table_bytes: int, *, probes: bool
    ) -> Problem: ...

    @abstractmethod
    def new_searcher(self, problem: Problem, poll: Callable[[], None] | None) -> NativeSearcher:
        """The searcher calls `poll` now and then, and stops if that raises."""

    @abstractmethod
    def share_of_deficit(self, groups: list[tuple[int, int]], deficit: int) -> int:
        """Says how far to raise the first of some groups, each a size and a room; see budgets.h."""

    @abstractmethod
    def new_duel_search(
        self, seed: int, uses: list[ItemUse], halves: tuple[str, ...], network: bytes | None
    ) -> NativeDuelSearch: ...

    # Symmetry

    @property
    def pinned_symbol(self) -> int | None:
        """The index of a symbol that no relabelling moves, if there is one."""
        return None

    @property
    def shape(self) -> Hashable | None:
        """Rules with equal shapes differ only in their symbols' names, and so share a book."""
        return None

    def has_alike_openings(self, *, probes: bool) -> bool:
        """Whether symmetry makes every first guess as good as any other."""
        return False

    @abstractmethod
    def draw_relabelling(self, stream: Stream) -> Relabelling: ...

    def relabelling_between(self, source: Codes, target: Codes) -> Relabelling | None:
        """Finds one that turns the source into the target, for two sets of one shape."""
        return None
