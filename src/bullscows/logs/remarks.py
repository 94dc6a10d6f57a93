"""What the reader has to say of a log's lines: warnings, or the error that refuses it."""

from typing import NamedTuple

from ..model.vocabulary.words import UNREADABLE
from ..support.errors import NotationError
from .faults import UNKNOWN_ENCODING
from .lines import Line

WHOLE_LOG = 0
_MOST_WARNINGS = 20


class Remark(NamedTuple):
    line: int
    text: str
    is_error: bool = False
    cause: str | None = None

    def __str__(self) -> str:
        return self.text if self.line == WHOLE_LOG else f"line {self.line}: {self.text}"


def warnings_from(remarks: list[Remark], lines: list[Line]) -> tuple[str, ...]:
    """Raises a NotationError if any remark is an error."""
    if errors := sorted((each for each in remarks if each.is_error), key=lambda each: each[:2]):
        line, text, _, cause = _first_cause(errors, lines)
        raise NotationError(text, cause=cause, line=line or None)
    shown, rest = remarks[:_MOST_WARNINGS], remarks[_MOST_WARNINGS:]
    listed = ", ".join(f"line {remark.line}" for remark in rest[:_MOST_WARNINGS] if remark.line)
    return (*map(str, shown), *[f"and {len(rest)} more, first on {listed}"] * bool(rest))


def _first_cause(errors: list[Remark], lines: list[Line]) -> Remark:
    """A guess may have no answer only because the next line could not be read."""
    first = errors[0]
    suspects = [line for line in lines if line.number >= first.line][
        : 1 + (first.cause == "no_answer")
    ]
    for line in suspects:
        if UNREADABLE in line.text:
            return Remark(line.number, UNKNOWN_ENCODING)
    later = (error for error in errors[1:2] if error.line == suspects[-1].number)
    return next((error for error in later if error.cause != "no_answer"), first)
