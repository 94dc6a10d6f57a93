"""What is certain about each symbol, and the rows that prove it."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, combinations, islice
from typing import NamedTuple, TypeVar

from ..model.candidates import Candidates, common_symbols, symbols_by_place
from ..model.odds import after_turns
from .conflicts import odds_after, replay
from .sources import Source, as_log

Row = TypeVar("Row")
_Claim = tuple[str, bool, int | None]
_Rows = tuple[int, ...]
_MOST_SUBSETS, _CODES_TO_SPEND = 256, 1 << 24
"""Bounds on the search for the shortest proofs."""
_FEW_ROWS = 12


class Deduction(NamedTuple):
    symbol: str
    present: bool
    """Whether it is surely there, or surely not."""
    place: int | None
    """Counted from 0, or None for anywhere in the code."""
    rows: tuple[int, ...]
    """Those that prove it, counted from 1. None can be left out."""


def deductions(source: Source) -> tuple[Deduction, ...]:
    """For a log, a `Game` or a view, the plainest first. An absent symbol has only that one."""
    log = as_log(source)
    certain, everything = _claims(odds_after(log).left), Candidates(log.rules)
    turns = dict(enumerate(log.turns, 1))
    defences = tuple(row for row in turns if turns[row].is_defence)
    sizes = [len(odds.left) for odds, _ in replay(log)]
    clues = [row for row in turns if len(turns) <= _FEW_ROWS or sizes[row] < sizes[row - 1]]
    clues = [row for row in clues if row not in defences]

    @cache
    def shown_by(rows: _Rows) -> set[_Claim]:
        return _claims(after_turns(everything, map(turns.__getitem__, sorted(rows))))

    def proof(claim: _Claim) -> _Rows:
        def holds(rows: _Rows) -> bool:
            return claim in shown_by(rows + defences)  # which act, whether or not they are cited

        subsets = chain.from_iterable(combinations(clues, size) for size in range(len(clues)))
        tried = islice(subsets, min(_MOST_SUBSETS, _CODES_TO_SPEND // log.rules.size))
        rows = minimal(next((rows for rows in tried if holds(rows)), tuple(clues)), holds)
        if claim in shown_by(rows):
            return rows
        return tuple(sorted(rows + minimal(defences, lambda kept: claim in shown_by(rows + kept))))

    told = (
        Deduction(*claim, proof(claim))
        for claim in certain
        if claim[2] is None or (claim[0], False, None) not in certain
    )
    return tuple(sorted(told, key=lambda fact: _difficulty(fact, log.rules.symbols)))


def _claims(left: Candidates) -> set[_Claim]:
    places, symbols = symbols_by_place(left), left.rules.symbols
    claims: set[_Claim] = {(symbol, True, None) for symbol in common_symbols(left)}
    claims |= {(symbol, False, None) for symbol in symbols if symbol not in "".join(places)}
    for place, possible in enumerate(places):
        claims |= {(symbol, False, place) for symbol in symbols if symbol not in possible}
        claims |= {(symbol, True, place) for symbol in possible if len(possible) == 1}
    return claims


def minimal(rows: Sequence[Row], suffice: Callable[[tuple[Row, ...]], bool]) -> tuple[Row, ...]:
    """Leaves out each that the others can do without, from the last."""
    kept = tuple(rows)
    for row in reversed(rows):
        rest = tuple(each for each in kept if each != row)
        kept = rest if suffice(rest) else kept
    return kept


def _difficulty(fact: Deduction, symbols: str) -> tuple[object, ...]:
    """From the same rows, a person first rules symbols out, then in, and then places them."""
    place = (fact.place is not None, fact.present, fact.place or 0)
    return len(fact.rows), fact.rows[::-1], *place, symbols.index(fact.symbol)
