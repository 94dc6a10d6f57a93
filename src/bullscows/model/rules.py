"""Which codes there are, and how a guess is scored."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial
from typing import TYPE_CHECKING, Any

from .. import _core
from ..support.errors import LimitError, NotationError, RulesError, check_flag, check_integer, quote
from ..support.forking import cached_property
from ..support.streams import Stream
from .answers import AnswerKind, BullsAndCows, Feedback
from .array_types import ArrayLike, Counts, Indices, Scores, arrays
from .code_text import Code, CodeReader
from .symbols import StoredSymbols, read_names, read_symbols

DIGITS = "0123456789"
MAX_LENGTH = 10
LIST_LIMIT = _core.LIST_LIMIT
_MEMBERS_OF_THE_CORE = "score", "score_matrix", "score_arrays", "count_fitting", "size", "feedbacks"


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """The shape of a code. The defaults are classic Bulls and Cows."""

    length: int = 4
    symbols: str = DIGITS
    repeats: bool = False
    leading_zero: bool = True
    free_guesses: bool = False
    names: Sequence[str] | None = None
    """What people call each symbol. It is kept as a tuple."""

    if TYPE_CHECKING:

        @property
        def _space(self) -> _core.CodeSpace: ...

    def __post_init__(self) -> None:
        _check_not_overridden(type(self))
        object.__setattr__(self, "length", check_integer("length", self.length, 1, MAX_LENGTH))
        for name in ("repeats", "leading_zero", "free_guesses"):
            object.__setattr__(self, name, check_flag(name, getattr(self, name)))
        object.__setattr__(self, "symbols", read_symbols(self.symbols))
        if self.names is not None:
            object.__setattr__(self, "names", read_names(self.names, self.symbols, self.length))
        if self.length > len(self.symbols) and not self.repeats:
            raise RulesError(
                f"{self.length} places cannot be filled from {quote(self.symbols)} without repeats"
            )
        space = _core.CodeSpace(
            self.length, str(self.symbols), self.repeats, self._barred, self.free_guesses, Feedback
        )
        object.__setattr__(self, "_space", space)

    @property
    def size(self) -> int:
        """The number of possible secrets."""
        return self._space.secret_count

    @cached_property
    def feedbacks(self) -> tuple[Feedback, ...]:
        """The answers that can occur, ascending. Arrays have their columns in this order."""
        return tuple(answer for answer in self._space.feedbacks if self._can_occur(*answer))

    def score(self, secret: Code, guess: Code) -> Feedback:
        """Each symbol counts once, bulls first."""
        answer = self._space.score(secret, guess)  # None unless both are legal and bare
        return answer or self.score(read_secret(self, secret), read_guess(self, guess))

    def score_matrix(self, secrets: Iterable[Code], guesses: Iterable[Code]) -> Indices:
        """An array [secret, guess] of indices into `feedbacks`."""
        return arrays.score_matrix(self, secrets, guesses)

    def to_array(self, codes: Iterable[Code]) -> Indices:
        """An array [code, place] of indices into `symbols`."""
        return arrays.to_array(self, codes)

    def from_array(self, codes: ArrayLike) -> list[str]:
        """The codes of an array [..., place], in one flat list."""
        return arrays.from_array(self, codes)

    def score_arrays(self, secrets: ArrayLike, guesses: ArrayLike) -> tuple[Scores, Scores]:
        """Bulls and cows for two arrays [..., place], whose other axes broadcast."""
        return arrays.score_arrays(self, secrets, guesses)

    def count_fitting(self, guesses: ArrayLike, bulls: ArrayLike, cows: ArrayLike) -> Counts:
        """How many secrets fit each game: guesses [..., row, place], and answers [..., row].

        A row whose bulls are -1 is not used.
        """
        check_listable(self, guesses=False)
        return arrays.count_fitting(self, guesses, bulls, cows)

    def spell(self, code: Code) -> str:
        """The code in the symbols' names, with spaces between; without names, in bare symbols."""
        bare = read_guess(self, code)
        names = self.names
        return " ".join(names[self.symbols.index(each)] for each in bare) if names else bare

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in fields_of(self).items())})"

    def __str__(self) -> str:
        traits = [
            f"{self.length} of {'/'.join(self.names) if self.names else self.symbols}",
            "repeats allowed" if self.repeats else "no repeats",
            "no leading zero" if self._barred >= 0 else "",
            "free guesses" if self.free_guesses else "",
        ]
        return ", ".join(filter(None, traits))

    def __reduce__(self) -> tuple[Any, ...]:
        make = stored_rules if isinstance(self.symbols, StoredSymbols) else Rules
        return partial(make, **fields_of(self)), ()

    @property
    def _barred(self) -> int:
        """The index of the symbol that may not lead, or -1."""
        return -1 if self.leading_zero else self.symbols.find("0")

    @cached_property
    def _columns(self) -> bytes:
        """For each of the core's answers, its index in `feedbacks`, or 255."""
        column = {answer: index for index, answer in enumerate(self.feedbacks)}
        return bytes(column.get(answer, 255) for answer in self._space.feedbacks)

    def _can_occur(self, bulls: int, cows: int) -> bool:
        count = len(self.symbols)
        if count == 2 and self._barred >= 0 and not self.free_guesses and not bulls:
            return False  # every code starts with the same symbol
        if self.repeats:
            return count > 2 or cows % 2 == 0  # two symbols can only trade places in pairs
        if self.free_guesses:
            return count > self.length or bulls > 0 or cows > 1
        return bulls + cows >= 2 * self.length - count

    @cached_property
    def _answers(self) -> AnswerKind:
        return BullsAndCows(self.length)

    @cached_property
    def _fit_counter(self) -> _core.FitCounter:
        return _core.FitCounter(self._space)

    @cached_property
    def _reader(self) -> CodeReader:
        return CodeReader(self._space, self.length, self.symbols, self.repeats, self.names or ())

    def _read_codes(self, texts: Iterable[object], as_guess: bool) -> _core.Codes:
        if isinstance(texts, str | bytes):
            raise NotationError(f"a list of codes is needed, not the single text {quote(texts)}")
        if isinstance(texts, Mapping) and texts:
            raise TypeError("a list of codes is needed; a mapping's values would be ignored")
        packed = getattr(texts, "_codes", None)  # a Candidates is packed already
        if isinstance(packed, _core.Codes) and getattr(texts, "rules", None) == self:
            return packed
        try:
            return self._space.read(texts, as_guess, partial(self._reader.read, as_guess=as_guess))
        except OverflowError:
            raise LimitError(f"at most {LIST_LIMIT:,} codes can be listed") from None


def _check_not_overridden(kind: type[Rules]) -> None:
    """The core scores and lists codes by itself, so it would play another game than a subclass."""
    if kind is Rules:
        return
    for name in _MEMBERS_OF_THE_CORE:
        if getattr(kind, name) is not getattr(Rules, name):
            raise TypeError(
                f"{kind.__name__} overrides Rules.{name}, which the engine would ignore; "
                "the arguments of Rules are the only way to change the game"
            )


def fields_of(rules: Rules) -> dict[str, Any]:
    """Rules without names are stored as they were before there were any."""
    values = {field.name: getattr(rules, field.name) for field in fields(rules)}
    values["symbols"] = str(rules.symbols)
    return {name: value for name, value in values.items() if value is not None}


def read_secret(rules: Rules, text: object, *, is_private: bool = True) -> str:
    return rules._reader.read(text, as_guess=False, is_private=is_private)


def read_guess(rules: Rules, text: object) -> str:
    return rules._reader.read(text, as_guess=True)


def is_secret(rules: Rules, text: str) -> bool:
    """Whether it is a legal secret, written in bare symbols."""
    return rules._space.is_plain(text, False)


def is_guess(rules: Rules, text: str) -> bool:
    """Whether it is a legal guess, written in bare symbols."""
    return rules._space.is_plain(text, True)


def is_win(rules: Rules, answer: object) -> bool:
    return answer == rules._answers.win


def read_answer(rules: Rules, given: object) -> Feedback:
    """An answer to a guess, given as data or as plain text, if it can occur under the rules."""
    return check_can_occur(rules, rules._answers.read(given), given)


def check_can_occur(rules: Rules, feedback: Feedback, written: object) -> Feedback:
    if feedback in rules.feedbacks:
        return feedback
    message = f"the answer {quote(written)} cannot occur under these rules ({rules})"
    if feedback[::-1] in rules.feedbacks:
        raise NotationError(f"{message}; bulls and cows may be swapped", cause="cows_first")
    raise NotationError(message)


def secret_at(rules: Rules, rank: int) -> str:
    return rules._space.secret_at(rank)


def secret_for(rules: Rules, given: object, seed: int, seat: int = 0) -> str:
    """The rules are part of the draw, or one game's secret would give away another's."""
    stream = Stream(seed, "secret", seat, json.dumps(fields_of(rules), sort_keys=True))
    drawn = secret_at(rules, stream.below(rules.size))
    return drawn if given is None else read_secret(rules, given)


def check_listable(rules: Rules, *, guesses: bool) -> None:
    count = rules._space.guess_count if guesses else rules.size
    if count > LIST_LIMIT:
        raise LimitError(
            f"these rules ({rules}) have {count:,} {'guesses' if guesses else 'secrets'}, "
            f"and at most {LIST_LIMIT:,} can be listed"
        )


BULLS_AND_COWS = Rules()
HIT_AND_BLOW = Rules(length=3)
MASTERMIND = Rules(symbols="123456", repeats=True)
PRESETS = {"bulls-and-cows": BULLS_AND_COWS, "hit-and-blow": HIT_AND_BLOW, "mastermind": MASTERMIND}


def stored_rules(*, symbols: Any, **others: Any) -> Rules:
    """As a release wrote them, which may be more than `Rules` accepts today."""
    return Rules(symbols=StoredSymbols(symbols) if isinstance(symbols, str) else symbols, **others)
