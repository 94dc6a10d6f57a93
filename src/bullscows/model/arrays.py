"""Codes as NumPy arrays of symbol indices. It is imported on first use, and NumPy with it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core
from ..support.errors import LimitError, NotationError
from .code_text import Code

if TYPE_CHECKING:
    from .rules import Rules

_Mask = NDArray[np.bool_]
_UNUSED = -1
_PAIRS_AT_A_TIME = 1 << 14
_MOST_BYTES = 1 << 30


def _check_size(rows: int, columns: int, item_bytes: int) -> None:
    if rows * columns * item_bytes > _MOST_BYTES:
        raise LimitError(f"an array of {rows:,} by {columns:,} is over 1 GiB; ask for it in parts")


def empty(shape: tuple[int, int], kind: str) -> NDArray[Any]:
    _check_size(*shape, np.dtype(kind).itemsize)
    return np.empty(shape, kind)


def score_matrix(rules: Rules, secrets: Iterable[Code], guesses: Iterable[Code]) -> NDArray[Any]:
    rows, columns = rules._read_codes(secrets, False), rules._read_codes(guesses, True)
    scores = empty((len(rows), len(columns)), "uint8")
    rows.fill_scores(columns, rules._columns, scores.reshape(-1))
    return scores


def to_array(rules: Rules, codes: Iterable[Code]) -> NDArray[np.uint8]:
    packed = rules._read_codes(codes, True)
    symbols = np.empty((len(packed), rules.length), np.uint8)
    _core.unpack_codes(packed, symbols)
    return symbols


def from_array(rules: Rules, codes: ArrayLike) -> list[str]:
    return rules._space.texts_of(np.ravel(_legal(rules, "codes", codes, as_guess=True)))


def score_arrays(
    rules: Rules, secrets: ArrayLike, guesses: ArrayLike
) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    hidden = _legal(rules, "secrets", secrets, as_guess=False)
    tried = _legal(rules, "guesses", guesses, as_guess=True)
    shape = _broadcast(secrets=hidden.shape, guesses=tried.shape)
    _check_size(math.prod(shape), 2, 1)
    bulls, cows = np.empty(shape, np.int8), np.empty(shape, np.int8)
    if hidden.shape == tried.shape:
        _core.score_packed(rules._space, hidden.ravel(), tried.ravel(), bulls.ravel(), cows.ravel())
        return bulls, cows
    arrays: list[NDArray[Any]] = [hidden, tried, bulls, cows]
    uses: Any = [["readonly", "contig"]] * 2 + [["writeonly", "contig"]] * 2
    flags: Any = ["buffered", "external_loop", "zerosize_ok"]
    with np.nditer(arrays, flags, uses, buffersize=_PAIRS_AT_A_TIME) as stretches:
        for stretch in stretches:
            _core.score_packed(rules._space, *stretch)
    return bulls, cows


def count_fitting(
    rules: Rules, guesses: ArrayLike, bulls: ArrayLike, cows: ArrayLike
) -> NDArray[np.int64]:
    symbols = _integers("guesses", guesses)
    if symbols.ndim < 2:
        raise NotationError(f"guesses must have the shape [..., rows, length], not {symbols.shape}")
    packed = _pack(rules, "guesses", symbols, as_guess=True)
    answers = _integers("bulls", bulls), _integers("cows", cows)
    shape = _broadcast(guesses=packed.shape, bulls=answers[0].shape, cows=answers[1].shape)
    _check_size(math.prod(shape[:-1]), max(1, shape[-1]), 16)
    exact, misplaced = (np.broadcast_to(each, shape) for each in answers)
    is_used = exact != _UNUSED if exact.dtype.kind == "i" else np.ones(shape, bool)
    if (faulty := (packed == 0) & is_used).any():
        raise _illegal(rules, "guesses", np.broadcast_to(symbols, (*shape, rules.length)), faulty)
    _check_answers(rules, exact, misplaced, is_used)
    counts = np.full(shape[:-1], rules.size, np.int64)
    if math.prod(shape):
        tables: list[NDArray[Any]] = [
            np.ascontiguousarray(np.broadcast_to(each, shape), kind).reshape(-1, shape[-1])
            for each, kind in ((packed, np.uint64), (exact, np.int8), (misplaced, np.int8))
        ]
        rules._fit_counter.count(tables[0], tables[1], tables[2], counts.reshape(-1))
    return counts


def _integers(name: str, given: ArrayLike) -> NDArray[Any]:
    if isinstance(mask := getattr(given, "mask", None), np.ndarray) and mask.any():
        raise TypeError(f"{name} has masked values; fill them, as with -1 for unused bulls")
    try:
        array = np.asarray(given)
    except ValueError:
        raise NotationError(f"{name} must be an array, with rows of one length") from None
    if array.dtype.kind not in "iu" and array.size:
        raise TypeError(f"{name} must hold integers, not {array.dtype}; for text, use to_array")
    return array if array.size else np.empty(array.shape, np.int8)


def _broadcast(**shapes: tuple[int, ...]) -> tuple[int, ...]:
    try:
        return np.broadcast_shapes(*shapes.values())
    except ValueError:
        listed = " and ".join(f"{name} {shape}" for name, shape in shapes.items())
        raise NotationError(f"the shapes of {listed} do not broadcast together") from None


def _pack(rules: Rules, name: str, symbols: NDArray[Any], *, as_guess: bool) -> NDArray[np.uint64]:
    if symbols.shape == (0,):
        symbols = symbols.reshape(0, rules.length)
    if (shape := symbols.shape)[-1:] != (rules.length,):
        raise NotationError(f"the last axis of {name} must have {rules.length} places, not {shape}")
    _check_size(symbols.size // rules.length, rules.length + 1, 8 if symbols.itemsize > 1 else 2)
    kind = np.uint8 if symbols.itemsize == 1 else np.int64  # a cast keeps a bad index bad
    rows = np.require(symbols, kind, ["C", "A"]).reshape(-1, rules.length)
    packed = np.empty(symbols.shape[:-1], np.uint64)
    _core.pack_array(rules._space, rows, as_guess, packed.reshape(-1))
    return packed


def _legal(rules: Rules, name: str, given: ArrayLike, *, as_guess: bool) -> NDArray[np.uint64]:
    symbols = _integers(name, given)
    packed = _pack(rules, name, symbols, as_guess=as_guess)
    if not packed.all():
        raise _illegal(rules, name, symbols, packed == 0)
    return packed


def _first(faulty: _Mask) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(np.argmax(faulty), np.shape(faulty))))


def _illegal(rules: Rules, name: str, symbols: NDArray[Any], faulty: _Mask) -> NotationError:
    index = _first(faulty)
    row, count = symbols[index].tolist(), len(rules.symbols)
    if not all(0 <= symbol < count for symbol in row):
        cause = f"a symbol's index is from 0 to {count - 1}"
    elif len({*row}) < len(row) and not rules.repeats:
        cause = "these rules allow no repeats"
    else:
        cause = "these rules allow no leading zero"
    return NotationError(f"{name}{list(index) or ''} is {row}, but {cause}")


def _check_answers(rules: Rules, bulls: NDArray[Any], cows: NDArray[Any], is_used: _Mask) -> None:
    """Seen as unsigned, a negative count is too large."""
    size = rules.length + 2
    can_occur = np.zeros((size, size), bool)
    can_occur[tuple(zip(*rules.feedbacks, strict=True))] = True
    row, column = (np.minimum(a.astype(np.uint64), size - 1).view(np.int64) for a in (bulls, cows))
    if (faulty := is_used & ~can_occur.ravel()[row * size + column]).any():
        index = _first(faulty)
        raise NotationError(
            f"the answer at {list(index)}, bulls={bulls[index]} and cows={cows[index]}, cannot "
            f"occur under these rules ({rules})"
        )
