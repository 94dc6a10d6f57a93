"""What a player can do in a turn, and how it is typed, shown and stored."""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple, TypeAlias, overload

from ..support.errors import NotationError, quote
from . import documents
from .answers import Answer, Feedback
from .code_text import Code, plain
from .items import ITEMS, Attack, Defence, allows_items, check_allows_items
from .rules import Rules, read_guess

Move: TypeAlias = str | Attack | Defence
_LONGEST_MOVE = 1000
ITEM_SPELLINGS = [item._spellings for item in ITEMS.values()]
ITEM_NAME = re.compile(rf"(?<![a-z])(?:{'|'.join(ITEM_SPELLINGS)})(?![a-z])", re.IGNORECASE)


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

    @property
    def is_defence(self) -> bool:
        return isinstance(self.move, Defence)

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


@overload
def public(move: Attack | Defence) -> Attack | Defence: ...
@overload
def public(move: Move) -> Move: ...
def public(move: Move) -> Move:
    return move._public() if isinstance(move, Defence) else move


def public_part(turn: Turn) -> Turn:
    return turn._replace(move=public(turn.move)) if turn.is_defence else turn


def since_last_defence(turns: Sequence[Turn]) -> Iterator[Turn]:
    """The latest first. Only these speak of the secret as it is now."""
    return takewhile(lambda turn: not turn.is_defence, reversed(turns))


def announcements(rules: Rules, player: int, move: Defence) -> list[Turn]:
    """All that the rival could be told of a defence of this kind."""
    return [Turn(player, *told) for told in move._announcements(rules.length)]


def check_item_answer(rules: Rules, move: Attack | Defence, answer: object) -> None:
    check_allows_items(rules)
    move._check_answer(rules, answer)


def _item_at(text: str) -> type[Attack | Defence]:
    return next(item for item in ITEMS.values() if re.match(item._spellings, text, re.IGNORECASE))


def item_named(text: str) -> type[Attack | Defence] | None:
    """The item whose name the text starts with."""
    typed = plain(text[:_LONGEST_MOVE]).strip()
    return _item_at(typed) if ITEM_NAME.match(typed) else None


def may_hold_secret(text: str) -> bool:
    """Digits beside a word may be a Shuffle or Change, however it is misspelt."""
    typed, item = plain(text[:_LONGEST_MOVE]), item_named(text)
    has_both = re.search(r"\d", typed) and re.search(r"[^\W\d]{2}", typed)
    return bool(has_both) and (item is None or issubclass(item, Defence))


def read_any_move(rules: Rules, move: Move | Code | Mapping[str, object]) -> Move | Code:
    """Where the symbols are letters, a code may spell an item's name, and is still a code."""
    if isinstance(move, str):
        with contextlib.suppress(NotationError):
            return read_guess(rules, move)
        if name := ITEM_NAME.match(typed := plain(move[:_LONGEST_MOVE]).strip().lower()):
            return _item_at(typed)._from_command(typed[name.end() :].split())
        if allows_items(rules) and may_hold_secret(move):
            raise NotationError("that is no guess and no item; an item's name comes first")
    if isinstance(move, Turn):  # as a tuple, it would be read as a code
        raise TypeError("a Turn is not a move; give its `move`")
    return read_stored_move(move) if isinstance(move, Mapping) else move


def read_item_turn(from_name: str, words: list[str], row: str) -> Turn:
    """From a row of a log, in which defences are the moves of the rival, player 1."""
    item = _item_at(from_name)
    found = item._from_row(words)
    if found is None:
        raise NotationError(f"{quote(row.strip())} should be written like {item._row_form}")
    return Turn(int(issubclass(item, Defence)), *found)


def write_move(move: Move) -> str:
    return move if isinstance(move, str) else move._command()


def write_row(turn: Turn, rules: Rules) -> str:
    """As `str` gives it, but in the symbols' names."""
    return str(turn._replace(move=rules.spell(turn.move)) if isinstance(turn.move, str) else turn)


def write_item_turn(turn: Turn) -> str:
    """As a board shows it, with its private part."""
    return str(turn) if isinstance(turn.move, str) else turn.move._on_board(turn.answer)


def usage_of(name: str) -> tuple[str, str]:
    """What to type for an item, and what that does."""
    return ITEMS[name]._usage
