"""Hints, reviews and contradictions as JSON, for --json and for the engine."""

from collections.abc import Sequence
from dataclasses import asdict

from ..assistant.hints import Hint
from ..assistant.reviews import ReviewRow
from ..logs.log import Log
from ..model.moves import stored_move, write_move, write_row
from ..model.rules import fields_of
from ..search.ranking import RankedGuess
from ..support.errors import ContradictionError

FEW_CODES = 30
Ranking = Sequence[RankedGuess] | None


def hint_fields(found: Hint, log: Log, ranking: Ranking = None) -> dict[str, object]:
    left = found.candidates
    names: tuple[str, ...] = ("guess", "is_probe", "best_candidate", "expected", "proven", "places")
    names += ("win_chance", "chance_proven", "reason")
    return {
        "rules": fields_of(left.rules),
        "remaining": len(left),
        "candidates": list(left) if len(left) <= FEW_CODES else None,
        **{name: getattr(found, name) for name in names},
        "move": found.move and stored_move(found.move),
        "spelled": found.guess and left.rules.spell(found.guess),
        "items": [
            value._asdict() | {"item": write_move(value.item)} for value in found.item_values
        ],
        **({} if ranking is None else {"top": list(map(asdict, ranking))}),
        "rows": _rows_of(log),
        "warnings": log.warnings,
    }


def review_fields(rows: Sequence[ReviewRow], log: Log) -> dict[str, object]:
    return {
        "rules": fields_of(log.rules),
        "rows": list(map(asdict, rows)),
        "item_rows": [row for row in _rows_of(log) if "guess" not in row],
        "warnings": log.warnings,
    }


def puzzle_fields(puzzle: Log) -> dict[str, object]:
    return {"rules": fields_of(puzzle.rules), "rows": _rows_of(puzzle)}


def contradiction_fields(error: ContradictionError) -> dict[str, object]:
    return {
        "remaining": 0,
        "guess": None,
        "error": str(error),
        "conflict": error.conflict,
        "corrections": [{"line": line, "row": row} for line, row in error.corrections],
        "other_rules": error.other_rules,
    }


def _rows_of(log: Log) -> list[dict[str, object]]:
    return [
        {"line": line, "row": write_row(turn, log.rules)}
        | ({"guess": turn.move, "answer": turn.answer} if isinstance(turn.move, str) else {})
        for line, turn in zip(log.lines, log.turns, strict=True)
    ]
