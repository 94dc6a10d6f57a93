"""Turns and outcomes as JSON. A save is loaded by playing it again."""

from typing import TYPE_CHECKING

from ..model import documents
from ..model.moves import Move, read_stored_move, stored_turn
from ..support.errors import check_type
from .referee import RESIGNED, Referee

if TYPE_CHECKING:
    from .view import View

MAX_SAVE_BYTES = 1 << 20


def to_text(kind: str, game: "Referee | View", content: documents.Document) -> str:
    history, outcome = list(map(stored_turn, game.history)), game.outcome and game.outcome._asdict()
    document = documents.new_document(kind, game.rules, **content, history=history, outcome=outcome)
    return documents.to_text(document)


def stored_moves(document: documents.Document) -> list[Move]:
    entries = documents.field(document, "history", list)
    moves = [read_stored_move(check_type("a move", entry, dict)) for entry in entries]
    for entry in entries:
        check_type("a guess", entry.get("guess", ""), str)
    return moves


def finish_replay(document: documents.Document, referee: Referee) -> None:
    """Once the moves are played: resigns if the save says so, and checks all against it."""
    if documents.holds(document["outcome"], {"reason": RESIGNED}):
        referee.resign(int(document["outcome"].get("winner") == 0))
    history, outcome = referee.history, referee.outcome
    for number, (stored, turn) in enumerate(zip(document["history"], history, strict=True), 1):
        if not documents.holds(stored, stored_turn(turn)):
            raise ValueError(f"move {number} does not replay as it is stored")
    if not documents.holds(document["outcome"], outcome and outcome._asdict()):
        raise ValueError("its moves do not lead to the outcome that it states")
