"""Work splitting: makes the nodes of the AND/OR tree, and gives children to a long one."""

from collections.abc import Callable
from itertools import pairwise

from .. import _core
from ..search.goal import Goal, Position, Result
from .and_or import Node
from .result_cache import ResultCache

MOST_SINGLES = 32
"""So few guesses each get a node of their own."""


class Splitter:
    """Sets of `large` codes or more are split without a try at the whole."""

    def __init__(
        self,
        searcher: Callable[[Goal], _core.Searcher],
        cache: ResultCache,
        pieces: int,
        large: float,
    ) -> None:
        self._searcher, self._cache, self._pieces, self._large = searcher, cache, pieces, large

    def node(self, position: Position, guesses: _core.Codes | None = None) -> Node:
        node = Node(position, guesses or position.left._codes.slice(0, 0))
        node.is_long = self._cache.restore(node) or self._is_large(position)
        return node

    def split(self, node: Node, begun: Result | None = None) -> None:
        """`begun` is what a task found for the first of its guesses, before it gave up."""
        if node.is_and:
            groups = node.position.after(node.guesses[0])
            node.children = [self._group(group, len(node.position.left)) for group in groups]
        else:
            node.children = self._stretches(node, begun if begun and begun.tried else None)
        node.back_up()

    def _group(self, position: Position, whole_size: int) -> Node:
        node = self.node(position)
        bound, node.estimate = self._searcher(position.goal).evaluate(*position.for_core)
        if len(position.left) == whole_size:  # the guess tells nothing
            return Node(position, node.guesses, _core.INFINITY)
        node.learn(bound)
        return node

    def _stretches(self, node: Node, begun: Result | None) -> list[Node]:
        position, guesses = node.position, node.guesses
        if not guesses:
            searcher = self._searcher(position.goal)
            node.learn(searcher.evaluate(*position.for_core)[0])
            guesses = searcher.guesses(*position.for_core)
        known = self._cache.stretches(position, guesses)
        known += [(0, begun.tried, begun)] if begun else []
        first, count = begun.tried if begun else 1, len(guesses)
        pieces = MOST_SINGLES if count <= MOST_SINGLES else self._pieces
        edges = {first + (count - first) * piece // pieces for piece in range(pieces + 1)}
        edges.update([0], (edge for start, stop, _ in known for edge in (start, stop)))
        spans = list(pairwise(sorted(edges))) if guesses else []
        children = [Node(position, guesses.slice(*span), node.bound) for span in spans]
        index_at = {start: index for index, (start, _) in enumerate(spans)} | {count: len(spans)}
        for start, stop, (total, plan, *_) in known:
            best = plan and position.goal.rules._space.from_bytes(plan)[0]
            for child in children[index_at[start] : index_at[stop]]:
                child.learn(total, plan if best and best in list(child.guesses) else None)
        if not children:
            node.learn(_core.INFINITY)
        elif not begun:
            children[0].is_long = self._is_large(position)
        return children

    def _is_large(self, position: Position) -> bool:
        is_quick = position.width == 1 and position.depth > 0  # one guess at each position
        return len(position.left) >= self._large and not is_quick
