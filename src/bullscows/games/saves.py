"""Turns and outcomes as JSON. A save is loaded by playing it again."""

from collections.abc import Iterable, Sequence

from ..model import documents
from ..model.moves import Move, Turn, read_stored_move, stored_turn
from ..support.checks import check_type
from .outcome import Outcome

MAX_SAVE_BYTES = 1 << 20


def stored_progress(history: Iterable[Turn], outcome: Outcome | None) -> documents.Document:
    return {"history": list(map(stored_turn, history)), "outcome": outcome and outcome._asdict()}


def stored_moves(document: documents.Document) -> list[Move]:
    entries = documents.field(document, "history", list)
    moves = [read_stored_move(check_type("a move", entry, dict)) for entry in entries]
    for entry in entries:
        check_type("a guess", entry.get("guess", ""), str)
    return moves


def check_replay(
    document: documents.Document, history: Sequence[Turn], outcome: Outcome | None
) -> None:
    for number, (stored, turn) in enumerate(zip(document["history"], history, strict=True), 1):
        if not documents.holds(stored, stored_turn(turn)):
            raise ValueError(f"move {number} does not replay as it is stored")
    if not documents.holds(document["outcome"], outcome and outcome._asdict()):
        raise ValueError("its moves do not lead to the outcome that it states")
