"""Work splitting: makes the nodes of the AND/OR tree, and gives children to a long one."""

from collections.abc import Callable
from itertools import pairwise

from ..model.back_end import INFINITY, Codes
from ..search.goal import Goal
from ..search.position import Position
from ..search.searcher import Result, Searcher
from .and_or import Node
from .result_cache import KnownStretch, ResultCache

MOST_SINGLES = 32
"""So few guesses each get a node of their own."""


class Splitter:
    def __init__(
        self,
        searcher_for: Callable[[Goal], Searcher],
        cache: ResultCache,
        pieces: int,
        large_size: float,
    ) -> None:
        """It cuts a long list into `pieces`, and splits a set of `large_size` without a try."""
        self._searcher_for = searcher_for
        self._cache = cache
        self._pieces = pieces
        self._large_size = large_size

    def node(self, position: Position, guesses: Codes | None = None) -> Node:
        node = Node(position, guesses or position.no_guesses())
        was_split_before = self._cache.restore(node)
        node.is_long = was_split_before or self._is_large(position)
        return node

    def split(self, node: Node, begun: Result | None = None) -> None:
        """`begun` is what a task found for the first of the node's guesses, before it gave up."""
        if node.is_and:
            groups = node.position.after(node.guesses[0])
            node.children = [self._group(group, len(node.position.left)) for group in groups]
        else:
            node.children = self._stretches(node, begun if begun and begun.tried else None)
        node.back_up()

    def _group(self, position: Position, whole_size: int) -> Node:
        node = self.node(position)
        bound, node.estimate = self._searcher_for(position.goal).evaluate(position)
        if len(position.left) == whole_size:  # The guess tells nothing.
            return Node(position, node.guesses, INFINITY)
        node.learn(bound)
        return node

    def _stretches(self, node: Node, begun: Result | None) -> list[Node]:
        position, guesses = node.position, node.guesses
        if not guesses:
            searcher = self._searcher_for(position.goal)
            node.learn(searcher.evaluate(position).bound)
            guesses = searcher.guesses(position)
        if not guesses:
            node.learn(INFINITY)
            return []

        known = self._cache.stretches(position, guesses)
        if begun:
            known.append(KnownStretch(0, begun.tried, begun))
        edges = self._edges(len(guesses), begun.tried if begun else 1, known)
        children = [Node(position, guesses.slice(*span), node.bound) for span in pairwise(edges)]
        index_of_edge = {edge: index for index, edge in enumerate(edges)}
        for start, stop, result in known:
            _teach(children[index_of_edge[start] : index_of_edge[stop]], result)
        if not begun:
            children[0].is_long = self._is_large(position)
        return children

    def _edges(self, count: int, head: int, known: list[KnownStretch]) -> list[int]:
        """Cuts a list into its head and even pieces of the rest, and around what is known."""
        pieces = MOST_SINGLES if count <= MOST_SINGLES else self._pieces
        edges = {0}
        edges.update(head + (count - head) * piece // pieces for piece in range(pieces + 1))
        for stretch in known:
            edges.update((stretch.start, stretch.stop))
        return sorted(edges)

    def _is_large(self, position: Position) -> bool:
        has_one_guess_throughout = position.width == 1 and position.depth > 0
        return len(position.left) >= self._large_size and not has_one_guess_throughout


def _teach(pieces: list[Node], result: Result) -> None:
    """The least total of a stretch is a bound for all its pieces, and exact for the winner's."""
    for piece in pieces:
        has_winner = result.plan and piece.position.unpack(result.plan)[0] in list(piece.guesses)
        piece.learn(result.total, result.plan if has_winner else None)
