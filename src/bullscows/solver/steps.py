"""Searches written as generators, so that one thread can keep many tasks under way.

A step yields True when it has started a task, and False when it can only wait. Dropping it
abandons its tasks.
"""

from collections.abc import Callable, Generator, Iterable
from itertools import chain
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[bool, None, T]


def together(
    searches: Iterable[Steps[None]], *, until: Callable[[], bool] = lambda: False
) -> Steps[None]:
    """Begins a search only when all the earlier ones wait. So with one worker they run in turn,
    and each knows what the earlier ones have found."""
    unbegun = iter(searches)
    under_way: dict[Steps[None], None] = {}
    while not until():
        for search in chain(list(under_way), unbegun):
            started = next(search, None)
            if started is None:
                under_way.pop(search, None)
                break
            under_way[search] = None
            if started:
                yield True
                break
        else:
            if not under_way:
                return
            yield False


def by_turns(
    searches: dict[Steps[None], Callable[[], float]], *, until: Callable[[], bool] = lambda: False
) -> Steps[None]:
    """The next task is from the search whose key is least, unless that one waits."""
    while searches and not until():
        for search in sorted(searches, key=lambda search: searches[search]()):
            started = next(search, None)
            if started is None:
                del searches[search]
                break
            if started:
                yield True
                break
        else:
            yield False
