"""What a player can do in a turn: guess, or use an item."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from ..support.errors import NotationError
from . import documents
from .items import ITEMS, Attack, Defence, check_allows_items
from .items.base import Answer
from .rules import Feedback, Rules

Move: TypeAlias = str | Attack | Defence


class Turn(NamedTuple):
    """One move and what became public through it."""

    player: int
    move: Move
    answer: Answer

    def __str__(self) -> str:
        """Its public part, as a row that `read_log` reads."""
        _, move, answer = self
        if not isinstance(move, str):
            return move._row(answer)
        return f"{move} {Feedback(*answer)}" if isinstance(answer, tuple) else move

    def to_json(self) -> str:
        """As a save has it, with the private part of a Shuffle or Change."""
        return documents.to_text(stored_turn(self))


def stored_move(move: Move) -> documents.Document:
    return {"guess": move} if isinstance(move, str) else {"item": move.name, **vars(move)}


def stored_turn(turn: Turn) -> documents.Document:
    answer = list(turn.answer) if isinstance(turn.answer, tuple) else turn.answer
    return {"player": turn.player, **stored_move(turn.move), "answer": answer}


def read_stored_move(entry: Mapping[str, Any]) -> Any:
    """An item, or the guess as it is given. Other keys, such as a turn's answer, are ignored."""
    is_guess = entry.get("guess") is not None
    if is_guess == (entry.get("item") is not None):
        raise NotationError("a move has either a 'guess' or an 'item'")
    if is_guess:
        return entry["guess"]
    if not isinstance(entry["item"], str) or entry["item"] not in ITEMS:
        raise NotationError(f"an item is one of {', '.join(ITEMS)}")
    item = ITEMS[entry["item"]]
    if missing := [name for name in item.__match_args__ if name not in entry]:
        raise NotationError(f"a {item.name} needs a {missing[0]!r}")
    return item(*map(entry.__getitem__, item.__match_args__))


def defend(rules: Rules, secret: str, player: int, move: Defence) -> tuple[str, Turn]:
    """The player's new secret, and the turn that made it."""
    secret, move, answer = move._apply(rules, secret)
    return secret, Turn(player, move, answer)


def public_part(turn: Turn) -> Turn:
    return turn._replace(move=turn.move._public()) if isinstance(turn.move, Defence) else turn


def announcements(rules: Rules, player: int, move: Defence) -> list[Turn]:
    """All that the rival could be told of a defence of this kind."""
    return [Turn(player, *told) for told in move._announcements(rules.length)]


def check_item_answer(rules: Rules, move: Attack | Defence, answer: object) -> None:
    check_allows_items(rules)
    move._check_answer(rules, answer)
