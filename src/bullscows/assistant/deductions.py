"""What is certain about each symbol, and the rows that prove it."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from itertools import chain, combinations, islice
from typing import NamedTuple, TypeVar

from ..logs.log import Log
from ..model.candidates import Candidates, common_symbols, symbols_by_place
from ..model.odds import after_turns
from .conflicts import replay
from .sources import Source, as_log

Row = TypeVar("Row")
_Claim = tuple[str, bool, int | None]
_Rows = tuple[int, ...]
_MOST_SUBSETS, _CODES_TO_SPEND = 256, 1 << 24
"""These bound the search for the shortest proofs."""
_MOST_WORK = 1 << 31
"""It counts the codes that are looked at. Past it, a proof may keep a row that it does not need."""
_WORK_OF_A_DEFENCE = 16
"""A defence takes this many times as long for a code as an answer does."""
_WORK_OF_A_ROW = 2000
_FEW_ROWS = 12
_MOST_CODES_KEPT, _FEWEST_WORTH_KEEPING = 1 << 24, 1000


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
    prover = _Prover(log)
    facts = (
        Deduction(symbol, present, place, prover.proof((symbol, present, place)))
        for symbol, present, place in sorted(prover.certain, key=str)
        if place is None or (symbol, False, None) not in prover.certain
    )
    return tuple(sorted(facts, key=lambda fact: _difficulty(fact, log.rules.symbols)))


class _Prover:
    """Finds the rows of a log that a claim rests on, by playing the log with some left out."""

    def __init__(self, log: Log) -> None:
        self._everything = Candidates(log.rules)
        sizes = []
        for odds, _ in replay(log):
            sizes.append(len(odds.left))
        self.certain = _claims(odds.left)

        # A Shuffle may leave every code possible again, and then no earlier row proves anything.
        start = max(row for row, size in enumerate(sizes) if size == sizes[0])
        self._turns = {row: turn for row, turn in enumerate(log.turns, 1) if row > start}
        self._defences = tuple(row for row, turn in self._turns.items() if turn.is_defence)
        is_short = len(log.turns) <= _FEW_ROWS
        self._clues = tuple(
            row
            for row, turn in self._turns.items()
            if not turn.is_defence and (is_short or sizes[row] < sizes[row - 1])
        )
        self._shown_by = {frozenset(self._clues + self._defences): self.certain}
        self._left_after: OrderedDict[_Rows, Candidates] = OrderedDict()
        self._codes_kept = 0
        self._work = 0

    def proof(self, claim: _Claim) -> _Rows:
        def holds(rows: _Rows) -> bool:
            return self._shows(rows + self._defences, claim)  # They act, whether cited or not.

        clues = self._clues
        subsets = chain.from_iterable(combinations(clues, size) for size in range(len(clues)))
        tried = islice(subsets, min(_MOST_SUBSETS, _CODES_TO_SPEND // len(self._everything)))
        shortest = next((subset for subset in tried if holds(subset)), clues)
        rows = minimal(shortest, holds)
        if self._shows(rows, claim):
            return rows
        defences = minimal(self._defences, lambda kept: self._shows(rows + kept, claim))
        return tuple(sorted(rows + defences))

    def _shows(self, rows: _Rows, claim: _Claim) -> bool:
        """Once the work is spent, rows that were not played are taken to show nothing."""
        chosen = frozenset(rows)
        if chosen not in self._shown_by:
            if self._work > _MOST_WORK:
                return False
            self._shown_by[chosen] = _claims(self._play(tuple(sorted(rows))))
        return claim in self._shown_by[chosen]

    def _play(self, rows: _Rows) -> Candidates:
        """Many choices of rows begin alike, so it starts from the longest known beginning."""
        start, left = 0, self._everything
        for count in range(len(rows), 0, -1):
            if rows[:count] in self._left_after:
                self._left_after.move_to_end(rows[:count])
                start, left = count, self._left_after[rows[:count]]
                break
        for count in range(start + 1, len(rows) + 1):
            before, turn = left, self._turns[rows[count - 1]]
            left = after_turns(before, [turn])
            self._work += len(before)
            if turn.is_defence:
                self._work += len(self._everything) + _WORK_OF_A_DEFENCE * len(left)
            if len(before) + len(left) >= _FEWEST_WORTH_KEEPING:
                self._keep(rows[:count], left)
        self._work += len(left) + _WORK_OF_A_ROW * len(rows)
        return left

    def _keep(self, rows: _Rows, left: Candidates) -> None:
        if len(left) == len(self._everything):
            self._left_after[rows] = self._everything
            return
        self._left_after[rows] = left
        self._codes_kept += len(left)
        while self._codes_kept > _MOST_CODES_KEPT:
            _, oldest = self._left_after.popitem(last=False)
            self._codes_kept -= 0 if oldest is self._everything else len(oldest)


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
