"""What is known of a secret: the set of codes that it could be."""

from __future__ import annotations

import operator
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, overload

from .. import _core
from ..support.errors import (
    ContradictionError,
    LimitError,
    NotationError,
    RulesError,
    check_flag,
    check_integer,
    check_type,
    quote,
)
from .answers import Answer, Feedback
from .array_types import Counts, Indices, arrays
from .code_text import Code
from .items import Attack, Defence, check_allows_items
from .items.change import Change
from .items.digits import HIGH, LOW
from .items.shuffle import Shuffle
from .moves import check_item_answer
from .questions import Question
from .rules import Rules, check_listable, is_win, read_secret

MAX_PAIRS = 1 << 38
_CODES_IN_REPR = 12


class Candidates(Sequence[str]):
    """An immutable set of codes, in ascending order: every secret, or the given ones."""

    __slots__ = ("_codes", "_rules")

    def __init__(self, rules: Rules, codes: Iterable[Code] | None = None) -> None:
        self._rules = check_type("rules", rules, Rules)
        if codes is None:
            check_listable(rules, guesses=False)
            self._codes = rules._space.all_codes(False)
        else:
            self._codes = rules._read_codes(codes, False).to_set()

    @property
    def rules(self) -> Rules:
        return self._rules

    def after(self, move: Code | Attack, answer: tuple[int, int] | Answer) -> Candidates:
        """The codes that give this answer to a guess or an attack item. It may be empty."""
        question = Question(self._rules, move)
        return self._with(question.native.keep(self._codes, question.reply_for(answer)))

    def after_shuffle(self) -> Candidates:
        """Every code that one of these could have been reordered into."""
        return self._after_defence(Shuffle(None), None)

    def after_change(self, position: int, high: bool) -> Candidates:
        """Every code that one of these could have become by a Change at this place."""
        check_allows_items(self._rules)
        position = check_integer("position", position, 0, self._rules.length - 1)
        half = HIGH if check_flag("high", high) else LOW
        return self._after_defence(Change(position, None), half)

    @overload
    def partition(self, move: Code) -> dict[Feedback, Candidates]: ...
    @overload
    def partition(self, move: Attack) -> dict[Answer, Candidates]: ...
    def partition(self, move: Code | Attack) -> dict[Any, Candidates]:
        """The codes left after each answer that a guess or an attack item can get."""
        question = Question(self._rules, move)
        groups = question.native.split(self._codes)
        return {question.answer_for(reply): self._with(codes) for reply, codes in groups.items()}

    def histograms(self, guesses: Iterable[Code] | None = None) -> Counts:
        """Group sizes as an array [guess, feedback]. By default, for every legal guess."""
        rules = self._rules
        if guesses is None:
            check_listable(rules, guesses=True)
        tried = None if guesses is None else rules._read_codes(guesses, True)
        count = rules._space.guess_count if tried is None else len(tried)
        self._check_reach(count)
        counts = arrays.empty((count, len(rules.feedbacks)), "int64")
        tried = rules._space.all_codes(True) if tried is None else tried
        self._codes.fill_histograms(tried, rules._columns, counts)
        return counts

    def __len__(self) -> int:
        return len(self._codes)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return list(map(self._codes.__getitem__, range(len(self))[index]))
        if not -len(self) <= (index := operator.index(index)) < len(self):
            raise IndexError(f"there is no code {index} among {len(self)}")
        return self._codes[index % len(self)]

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        def rank(code: str) -> list[int]:
            return list(map(self._rules.symbols.index, code))

        wanted = rank(read_secret(self._rules, value)) if value in self else None
        found = bisect_left(self, wanted, key=rank) if wanted else -1
        if found not in range(len(self))[start:stop]:
            raise ValueError(f"{quote(value)} is not among these codes")
        return found

    def count(self, value: Any) -> int:
        return int(value in self)

    def __and__(self, other: Candidates) -> Candidates:
        return self._merged(other, mine=False, both=True, theirs=False)

    def __or__(self, other: Candidates) -> Candidates:
        return self._merged(other, mine=True, both=True, theirs=True)

    def __sub__(self, other: Candidates) -> Candidates:
        return self._merged(other, mine=True, both=False, theirs=False)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Indices:
        """As `Rules.to_array` gives it."""
        if copy is False:
            raise ValueError("candidates are packed, so an array of them is always a copy")
        array = self._rules.to_array(self)
        return array if dtype is None else array.astype(dtype, copy=False)

    def __iter__(self) -> Iterator[str]:
        return iter(self._codes)

    def __contains__(self, code: object) -> bool:
        try:
            return read_secret(self._rules, code) in self._codes
        except NotationError:
            return False

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Candidates):
            return NotImplemented
        return self._rules == other._rules and self._codes == other._codes

    def __hash__(self) -> int:
        return hash(self._codes.key())

    def __repr__(self) -> str:
        if len(self) <= _CODES_IN_REPR:
            return f"Candidates({self._rules!r}, {list(self)})"
        return f"<Candidates: {len(self)} codes, {self._rules}>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self._is_everything:
            return Candidates, (self._rules,)
        return _unpacked, (self._rules, self._codes.to_bytes())

    @property
    def _is_everything(self) -> bool:
        return len(self) == self._rules.size

    def _with(self, codes: _core.Codes) -> Candidates:
        made = object.__new__(Candidates)
        made._rules, made._codes = self._rules, codes
        return made

    def _merged(self, other: object, *, mine: bool, both: bool, theirs: bool) -> Candidates:
        if not isinstance(other, Candidates):
            return NotImplemented  # type: ignore[no-any-return]
        if other._rules != self._rules:
            raise RulesError(f"these codes are from other rules: {self._rules}, and {other._rules}")
        return self._with(self._codes.merged(other._codes, mine, both, theirs))

    def _after_defence(self, move: Defence, answer: Answer) -> Candidates:
        check_item_answer(self._rules, move, answer)
        return self._with(move._could_become(_core.Weights(self._codes), answer).codes)

    def _check_reach(self, guesses: int) -> None:
        if guesses * len(self) > MAX_PAIRS:
            raise LimitError(
                f"{guesses:,} guesses against {len(self):,} codes is out of reach (the limit is "
                f"{MAX_PAIRS:.1e} pairs); the hard and expert levels sample instead"
            )

    def _check_searchable(self, *, probes: bool) -> None:
        if probes:
            check_listable(self._rules, guesses=True)
        self._check_reach(self._rules._space.guess_count if probes else len(self))


def _unpacked(rules: Rules, codes: bytes) -> Candidates:
    return Candidates(rules, [])._with(rules._space.from_bytes(codes).to_set())


def check_playable(candidates: object) -> Candidates:
    left = check_type("candidates", candidates, Candidates)
    if not left:
        raise ContradictionError("no code fits the answers, so there is nothing to guess")
    return left


def losing_groups(left: Candidates, guess: str) -> dict[Feedback, Candidates]:
    """The groups that are left to play after a guess."""
    groups = left.partition(guess).items()
    return {answer: group for answer, group in groups if not is_win(left.rules, answer)}


def openings_are_alike(left: Candidates, *, probes: bool) -> bool:
    rules = left.rules
    plain = not rules.repeats and rules._barred < 0 and not (probes and rules.free_guesses)
    return plain and left._is_everything


def symbols_by_place(left: Candidates) -> tuple[str, ...]:
    return tuple(_symbols_in(left.rules, mask) for mask in left._codes.symbols_by_place())


def common_symbols(left: Candidates) -> str:
    return _symbols_in(left.rules, left._codes.common_symbols())


def _symbols_in(rules: Rules, mask: int) -> str:
    return "".join(symbol for index, symbol in enumerate(rules.symbols) if mask >> index & 1)
