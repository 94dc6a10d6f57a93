"""Shipped strategy trees, looked up by candidate set, up to relabelling.

A book's first tree is its best. Up to four places, scripts/make_books.py writes it and a tree for
each other distinct opening, so that any opening is found.
"""

from functools import cache
from pathlib import Path

from ... import _core
from ...model.candidates import Candidates
from ...model.rules import BULLS_AND_COWS, HIT_AND_BLOW, MASTERMIND, Rules
from ..report import Play
from ..tree import StrategyTree, Subtree

FOLDER = Path(__file__).parent

SMALLEST_POSITION = 21
"""A smaller set is solved faster than it is looked up."""
UNPROVEN = "five-digits"
BOOKS = {
    BULLS_AND_COWS: "bulls-and-cows",
    HIT_AND_BLOW: "hit-and-blow",
    MASTERMIND: "mastermind",
    Rules(leading_zero=False): "no-leading-zero",
    Rules(length=3, leading_zero=False): "three-no-leading-zero",
    Rules(length=3, symbols="123456789"): "three-of-nine",
    Rules(symbols="123456789"): "four-of-nine",
    Rules(symbols="1234567", repeats=True): "seven-colours",
    Rules(symbols="12345678", repeats=True): "eight-colours",
    Rules(length=5): "five-digits",
    Rules(length=5, symbols="12345678", repeats=True): "super-mastermind",
}


def _shape(rules: Rules) -> tuple[int, int, bool, int, bool]:
    """What is left of the rules when the symbols' names are taken away."""
    free = rules.free_guesses and (rules._barred >= 0 or not rules.repeats)
    return rules.length, len(rules.symbols), rules.repeats, rules._barred, free


_BOOK_FOR_SHAPE = {_shape(rules): book for rules, book in BOOKS.items()}


@cache
def _roots(name: str) -> list[Subtree]:
    paths = [FOLDER / f"{name}.json", *sorted(FOLDER.glob(f"{name}.*.json"))]
    return [StrategyTree.from_json(path.read_bytes())._root for path in paths]


def look_up(left: Candidates) -> Play | None:
    book = _BOOK_FOR_SHAPE.get(_shape(left.rules))
    if book is None or len(left) < SMALLEST_POSITION:
        return None
    size, pending = len(left), _roots(book)[::-1]
    while pending:
        node = pending.pop()
        if len(node.left) > size:
            pending += node.children.values()
        elif len(node.left) == size:
            to_book = _core.relabelling_between(left._codes, node.left._codes)
            if to_book:
                renaming = str.maketrans(node.left.rules.symbols, left.rules.symbols)
                guess = to_book.inverse().of_code(node.guess.translate(renaming))
                return Play(guess, node.report, book != UNPROVEN)
    return None
