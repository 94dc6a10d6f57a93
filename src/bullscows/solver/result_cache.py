"""What the pieces of a search have found, so that none is done twice."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from .. import _core
from ..model import documents
from ..search.goal import FULL_WIDTH
from ..search.position import Position
from ..support.errors import FormatError
from .checkpoint import SEARCH, Checkpoint, Record
from .workers import Result


class Contradiction(RuntimeError):
    """A tree disproves a bound: either the search has a bug, or a stored bound is false."""


def name_of(position: Position) -> str:
    _, left, depth, width = position
    name = f"{left._codes.key():032x}/{depth}/{width}"
    return f"{name}/uncapped" if position.goal.is_uncapped_copy else name


def _key_of(guesses: _core.Codes, start: int, size: int) -> str:
    return f"{guesses.slice(start, start + size).key():032x}" if size else ""


class Ledger:
    """Without a checkpoint it keeps only the exact totals of whole positions."""

    def __init__(self, checkpoint: Checkpoint | None = None) -> None:
        self._checkpoint = checkpoint
        self._stored: defaultdict[str, list[Record]] = defaultdict(list)
        self._solved: dict[str, Result] = {}
        for record in checkpoint.records if checkpoint else ():
            if record.search in (1, SEARCH):
                self._stored[record.position].append(record)

    @contextmanager
    def blaming_stored_bounds(self) -> Iterator[None]:
        try:
            yield
        except Contradiction as error:
            if not self._stored:
                raise
            raise FormatError(
                "this checkpoint is damaged: a tree disproves one of its bounds; use a new file"
            ) from error

    def stored_for(self, position: Position, guesses: _core.Codes) -> list[tuple[int, Record]]:
        """The records that speak of a stretch of these guesses, each with where that starts."""
        records = [record for record in self._stored.get(name_of(position), ()) if record.size]
        index_of = {_key_of(guesses, i, 1): i for i in range(len(guesses) if records else 0)}
        found = ((index_of.get(record.first, 0), record) for record in records)
        return [
            (start, record)
            for start, record in found
            if start + record.size <= len(guesses)
            and _key_of(guesses, start, record.size) == record.guesses
        ]

    def recall_whole(self, position: Position, budget: int) -> Result | None:
        name = name_of(position)
        stored = [(0, record) for record in self._stored.get(name, ()) if not record.guesses]
        return self.recall(position, stored, 0, budget) or self._solved.get(name)

    def recall(
        self, position: Position, stored: list[tuple[int, Record]], start: int, budget: int
    ) -> Result | None:
        """A result for the guesses from `start` on, or for some of them."""
        for first, record in stored:
            stop = first + max(1, record.size)
            if not first <= start < stop:
                continue
            if record.total >= budget:
                return Result(min(record.total, _core.INFINITY), tried=stop - start)
            if record.plan is not None:
                with documents.reporting_damage("checkpoint"):
                    plan = position.goal.rules._read_codes(record.plan.split(), True).to_bytes()
                    if position.total_of(plan) != record.total:
                        raise ValueError("a plan does not give the total that it states")
                return Result(record.total, plan, stop - start)
        return None

    def keep(self, position: Position, guesses: _core.Codes, budget: int, found: Result) -> None:
        """No guesses stand for all."""
        if self._checkpoint and found.tried:
            listed, size = position.goal.rules._space.from_bytes(found.plan), len(guesses)
            plan = " ".join(listed) if found.total < budget else None
            first, key = _key_of(guesses, 0, min(1, size)), _key_of(guesses, 0, size)
            self._checkpoint.append(Record(name_of(position), first, size, key, found.total, plan))

    def keep_whole(self, position: Position, budget: int, found: Result) -> None:
        self.keep(position, position.left._codes.slice(0, 0), budget, found)
        if found.total < budget and position.width == FULL_WIDTH:
            self._solved[name_of(position)] = found
