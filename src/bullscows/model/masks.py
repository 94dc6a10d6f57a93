"""The back end for every string of some symbols, answered in bulls and cows.

It packs a code into one word, with a mask of its symbols. Its kernels rest on at most 16 symbols,
on scoring being symmetric, and on every relabelling of a guess being legal.
"""

from collections.abc import Callable, Hashable, Sequence

from .. import _core
from ..support.forking import cached_property
from ..support.streams import Stream
from .answers import Feedback
from .back_end import (
    BackEnd,
    Codes,
    Distribution,
    ItemUse,
    NativeDuelSearch,
    NativeSearcher,
    Problem,
    Relabelling,
)
from .code_text import CodeReader

_NO_SYMBOL = -1


class MaskBackEnd(BackEnd):
    def __init__(
        self,
        *,
        length: int,
        symbols: str,
        repeats: bool,
        barred_first: int | None,
        free_guesses: bool,
        names: Sequence[str],
    ) -> None:
        """`barred_first` is the index of the symbol that may not lead, if there is one."""
        self._length = length
        self._symbol_count = len(symbols)
        self._repeats = repeats
        self._barred_first = barred_first
        self._free_guesses = free_guesses
        barred = _NO_SYMBOL if barred_first is None else barred_first
        self.space = _core.CodeSpace(length, symbols, repeats, barred, free_guesses, Feedback)
        self._reader = CodeReader(self.space, length, symbols, repeats, names)

    @cached_property
    def possible_answers(self) -> tuple[Feedback, ...]:
        return tuple(answer for answer in self.space.feedbacks if self._can_occur(*answer))

    def _can_occur(self, bulls: int, cows: int) -> bool:
        symbols = self._symbol_count
        all_start_alike = symbols == 2 and self._barred_first is not None and not self._free_guesses
        if all_start_alike and not bulls:
            return False
        if self._repeats:
            return symbols > 2 or cows % 2 == 0  # Two symbols can only trade places in pairs.
        if self._free_guesses:
            return symbols > self._length or bulls > 0 or cows > 1
        # Two codes without repeats cannot help sharing this many symbols.
        return bulls + cows >= 2 * self._length - symbols

    def read_code(self, text: object, *, as_guess: bool, is_private: bool = False) -> str:
        return self._reader.read(text, as_guess=as_guess, is_private=is_private)

    def choose(self, codes: Codes, criterion: str, *, probes: bool) -> str:
        return _core.best_guess(codes, criterion, probes)

    def choose_from_sample(
        self, codes: Codes, criterion: str, seed: int, *, secrets: int, candidates: int, probes: int
    ) -> str:
        return _core.best_sampled_guess(codes, criterion, seed, secrets, candidates, probes)

    def plan_by_choosing(
        self, codes: Codes, criterion: str, *, probes: bool, opening: Codes | None = None
    ) -> tuple[Codes, Distribution]:
        return _core.one_step_plan(codes, criterion, probes, opening)

    def random_play_mean(self, codes: Codes, table_bytes: int, work: int) -> float:
        return _core.random_play_mean(codes, table_bytes, work)

    def new_problem(
        self, steps: tuple[int, ...], largest_set: int, table_bytes: int, *, probes: bool
    ) -> Problem:
        return _core.Problem(self.space, steps, probes, largest_set, table_bytes)

    def new_searcher(self, problem: Problem, poll: Callable[[], None] | None) -> NativeSearcher:
        return _core.Searcher(problem, poll)

    def share_of_deficit(self, groups: list[tuple[int, int]], deficit: int) -> int:
        return _core.first_share(self.space, groups, deficit)

    def new_duel_search(
        self, seed: int, uses: list[ItemUse], halves: tuple[str, ...], network: bytes | None
    ) -> NativeDuelSearch:
        losing_answers = len(self.possible_answers) - 1
        return _core.DuelSearch(self.space, seed, uses, halves, losing_answers, network)

    @property
    def pinned_symbol(self) -> int | None:
        return self._barred_first

    @property
    def shape(self) -> Hashable:
        has_illegal_strings = self._barred_first is not None or not self._repeats
        has_more_guesses = self._free_guesses and has_illegal_strings
        return self._length, self._symbol_count, self._repeats, self._barred_first, has_more_guesses

    def has_alike_openings(self, *, probes: bool) -> bool:
        may_repeat = self._repeats or (probes and self._free_guesses)
        return not may_repeat and self._barred_first is None

    def draw_relabelling(self, stream: Stream) -> Relabelling:
        places = stream.order(self._length, pinned=None if self._barred_first is None else 0)
        symbols = stream.order(self._symbol_count, pinned=self._barred_first)
        return _core.Relabelling(self.space, places, symbols)

    def relabelling_between(self, source: Codes, target: Codes) -> Relabelling | None:
        return _core.relabelling_between(source, target)
