"""Between the nodes of a search and the records of its checkpoint, if it has one."""

from collections import defaultdict

from .. import _core
from ..model import documents
from ..search.goal import FULL_WIDTH, Position, Result
from .and_or import Node
from .checkpoint import OLDEST_TRUSTED_SEARCH, SEARCH, Checkpoint, Record


class ResultCache:
    def __init__(self, checkpoint: Checkpoint | None = None) -> None:
        self._checkpoint = checkpoint
        self.records: defaultdict[str, list[Record]] = defaultdict(list)
        """Of earlier runs, by position."""
        for record in checkpoint.records if checkpoint else ():
            is_exhaustive = record.position.split("/")[2] == str(FULL_WIDTH)
            if (OLDEST_TRUSTED_SEARCH if is_exhaustive else SEARCH) <= record.search <= SEARCH:
                self.records[record.position].append(record)

    def restore(self, node: Node) -> bool:
        """Gives it what is known of it, and says whether an earlier run had split it."""
        records = self._records_for(node.position)
        guesses = len(node.guesses), _key_of(node.guesses) if records else ""
        own = [record for record in records if (record.size, record.guesses) == guesses]
        for record in own:
            node.learn(*_result_of(record, node.position)[:2])
        return len(own) < len(records) and not node.is_and

    def stretches(self, position: Position, guesses: _core.Codes) -> list[tuple[int, int, Result]]:
        """Where among these guesses a record's own stand side by side, and what it says."""
        records = [record for record in self._records_for(position) if record.size]
        index_of = {_key_of(guesses.slice(i, i + 1)): i for i in range(len(guesses)) if records}
        found = []
        for record in records:
            start = index_of.get(record.first, 0)
            stretch = guesses.slice(start, start + record.size)
            if (len(stretch), _key_of(stretch)) == (record.size, record.guesses):
                found.append((start, start + record.size, _result_of(record, position)))
        return found

    def store(self, position: Position, guesses: _core.Codes, result: Result) -> None:
        if self._checkpoint and result.tried:
            unpack = position.goal.rules._space.from_bytes
            plan = None if result.plan is None else " ".join(unpack(result.plan))
            name = self._name_of(position)
            about = name, _key_of(guesses.slice(0, 1)), len(guesses), _key_of(guesses)
            self._checkpoint.append(Record(*about, result.total, plan))

    def _records_for(self, position: Position) -> list[Record]:
        return self.records.get(self._name_of(position), []) if self.records else []

    def _name_of(self, position: Position) -> str:
        """A search also has goals besides that of the file's header, and the name says which."""
        assert self._checkpoint
        name = f"{position.left._codes.key():032x}/{position.depth}/{position.width}"
        steps, stated = position.goal.steps, self._checkpoint.goal
        if steps == stated.steps:
            return name
        if steps == stated.without_cap().steps:
            return f"{name}/uncapped"
        return f"{name}/{','.join(map(str, steps))}"


def _key_of(guesses: _core.Codes) -> str:
    return f"{guesses.key():032x}" if guesses else ""


def _result_of(record: Record, position: Position) -> Result:
    """A plan is played out before it is believed."""
    if record.plan is None:
        return Result(min(record.total, _core.INFINITY))
    with documents.reporting_damage("checkpoint"):
        guesses = position.goal.rules._read_codes(record.plan.split(), True)
        tree = position.tree_of(guesses.to_bytes())
        if (tree.end, position.total_of(tree)) != (len(guesses), record.total):
            raise ValueError("a plan does not give the total that it states")
    return Result(record.total, guesses.to_bytes())
