"""From the turns that bear on a secret to the codes that it could be."""

from collections import deque
from collections.abc import Iterable, Iterator

from .candidates import Candidates
from .items import Defence
from .moves import Turn


def replay(left: Candidates, turns: Iterable[Turn]) -> Iterator[Candidates]:
    """The codes that are left after each turn. A defence among them is the owner's."""
    applied: set[Turn] = set()
    for turn in turns:
        if isinstance(turn.move, Defence):
            left = left._after_defence(turn.move, turn.answer)
            applied.clear()
        elif left and turn not in applied:  # a pass over a large set is too dear to repeat
            left = left.after(turn.move, turn.answer)
            applied.add(turn)
        yield left


def after_turns(left: Candidates, turns: Iterable[Turn]) -> Candidates:
    last = deque(replay(left, turns), maxlen=1)
    return last[0] if last else left
