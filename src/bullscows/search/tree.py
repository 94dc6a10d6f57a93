"""A complete strategy for one set of candidates."""

import hashlib
from typing import Any, BinaryIO, Self

from .. import _core
from ..model import documents
from ..model.answers import Feedback
from ..model.candidates import Candidates, check_playable, losing_groups
from ..model.rules import LIST_LIMIT, fields_of
from ..support.errors import RulesError, check_integer, check_type
from ..support.forking import cached_property
from .report import Report

_MAX_TREE_BYTES = 2 * LIST_LIMIT * 128
"""Room for the most codes, as candidates and as guesses, with every symbol an escaped pair."""
_MAX_STRANGE_BYTES = 1 << 26
_CHUNK = 1 << 20


def _size_limit(start: object) -> int:
    """Only what begins like a tree may be very large."""
    is_tree = isinstance(start, str | bytes) and "bullscows-tree" in repr(start[:1000])
    return _MAX_TREE_BYTES if is_tree else _MAX_STRANGE_BYTES


def read_stored_tree(file: BinaryIO) -> bytes:
    """The file, or enough of it to show that it is too large."""
    chunks = [file.read(_CHUNK)]
    while chunks[-1] and (len(chunks) - 1) * _CHUNK <= _size_limit(chunks[0]):
        chunks.append(file.read(_CHUNK))
    return b"".join(chunks)


class Subtree:
    """A stretch of a plan (see plan.h), with its codes. Its children are made when asked for."""

    def __init__(
        self, left: Candidates, plan: _core.Codes, start: int = 0, *, known: tuple[int, ...] = ()
    ) -> None:
        """`known` is the distribution of the whole plan, which saves replaying it."""
        self.left, self._plan, self._start = left, plan, start
        wins, self.end = (known, len(plan)) if known else _core.replay(left._codes, plan, start)
        self.report = Report(wins)

    @property
    def guess(self) -> str:
        return self._plan[self._start] if len(self.left) > 1 else self.left._codes[0]

    @property
    def plan(self) -> _core.Codes:
        return self._plan.slice(self._start, self.end)

    @cached_property
    def children(self) -> "dict[Feedback, Subtree]":
        children, start = {}, self._start + 1
        for answer, group in losing_groups(self.left, self.guess).items():
            children[answer] = Subtree(group, self._plan, start)
            start = children[answer].end
        return children


class StrategyTree:
    """Call it with any set that its own play can lead to. It comes from `solve` or `from_json`."""

    def __init__(self, _root: Subtree) -> None:
        self._root = check_type("a tree's root", _root, Subtree)

    @property
    def candidates(self) -> Candidates:
        """The set that it starts from."""
        return self._root.left

    @property
    def report(self) -> Report:
        """The result of playing it against each of those codes."""
        return self._root.report

    def __call__(self, candidates: Candidates) -> str:
        left, rules = check_playable(candidates), self.candidates.rules
        if left.rules != rules:
            raise RulesError(f"this tree is for other rules ({rules}), not for {left.rules}")
        node: Subtree | None = self._root
        while node and len(node.left) > len(left) > 1:
            node = node.children.get(rules.score(left._codes[0], node.guess))
        if len(left) == 1:
            return left._codes[0]
        if node is None or node.left != left:
            raise RulesError(f"this tree's own guesses never lead to {left!r}")
        return node.guess

    def to_json(self) -> str:
        left = self.candidates
        document = documents.new_document(
            "tree",
            left.rules,
            candidates=None if left._is_everything else list(left),
            distribution=self.report.distribution,
            guesses=list(self._root.plan),
        )
        return documents.to_text(document)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Loads a tree, and checks it by playing it against every one of its codes."""
        document = documents.parse_document(text, ("tree",), _size_limit(text))
        with documents.reporting_damage("tree"):
            rules = documents.rules_in(document)
            plan = rules._read_codes(documents.field(document, "guesses", list), True)
            if document["candidates"] is not None:
                left = Candidates(rules, documents.field(document, "candidates", list))
            elif rules.size > 1 + len(plan) * len(rules.feedbacks):
                raise ValueError(f"{len(plan)} guesses cannot tell {rules.size:,} secrets apart")
            else:
                left = Candidates(rules)
            tree = cls(Subtree(check_playable(left), plan))
            if tree._root.end < len(plan):
                raise ValueError("it has guesses left over")
            if document["distribution"] != list(tree.report.distribution):
                raise ValueError("playing it does not give the distribution that it states")
        return tree

    def to_dot(self, depth: int | None = None) -> str:
        """Graphviz source: a node for each guess, dashed for a probe, an edge for each answer.

        With a `depth`, it shows only the first so many guesses of each game.
        """
        most = _core.DEEPEST if depth is None else check_integer("depth", depth, 1, 1 << 31)
        problem, distribution = problem_key(self.candidates), self.report.distribution
        lines = [f"digraph strategy {{ // bullscows-tree {problem} {list(distribution)}"]
        lines += ["  rankdir=LR;", "  node [shape=box];"]
        pending, count = [(0, self._root, 1)], 1
        while pending:
            number, node, guesses = pending.pop()
            label = node.guess.replace("\\", "\\\\").replace("&", "&amp;")
            style = "" if node.guess in node.left else ", style=dashed"
            lines.append(f'  n{number} [label="{label}\\n{len(node.left)} left"{style}];')
            for (bulls, cows), child in node.children.items() if guesses < most else ():
                lines.append(f'  n{number} -> n{count} [label="{bulls}A{cows}B"];')
                pending.append((count, child, guesses + 1))
                count += 1
        return "\n".join([*lines, "}", ""])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, StrategyTree):
            return NotImplemented
        return self.candidates == other.candidates and self._root.plan == other._root.plan

    def __hash__(self) -> int:
        return hash(self.candidates)

    def __repr__(self) -> str:
        return f"<StrategyTree: {len(self.candidates)} codes in {self.report.total} guesses>"

    def __reduce__(self) -> tuple[Any, ...]:
        return StrategyTree.from_json, (self.to_json(),)


def problem_key(left: Candidates) -> str:
    """It names the rules and the codes that a tree is for. A drawing has it in a comment."""
    problem = documents.to_text([fields_of(left.rules), left._codes.key()])
    return hashlib.sha256(problem.encode()).hexdigest()[:32]
