"""What may end a search early, or keep it from trying everything."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real

from .. import _core
from ..model.candidates import Candidates
from ..model.code_text import Code
from ..model.rules import LIST_LIMIT
from ..support.checks import check_integer, quote
from ..support.errors import RulesError

_MOST_EFFORT = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Limits:
    work: int | None = None
    """In the core's units, which are the same on every machine, so the result is too."""
    seconds: float | None = None
    width: int | None = None
    """The most guesses to try at a position."""
    first: _core.Codes | None = None
    """The only guesses that the strategy may begin with."""


def make_limits(
    left: Candidates,
    *,
    work: int | None = None,
    seconds: float | None = None,
    width: int | None = None,
    first: Iterable[Code] | None = None,
    probes: bool = True,
) -> Limits:
    if seconds is not None:
        seconds = _read_seconds(seconds)
    if width is not None:
        width = check_integer("width", width, 1, LIST_LIMIT)
    openings = None if first is None else _read_openings(left, first, probes)
    return Limits(work=work, seconds=seconds, width=width, first=openings)


def work_for(effort: object, usual_work: int) -> int:
    if isinstance(effort, Real) and not effort < 0 and effort <= _MOST_EFFORT:
        return round(float(effort) * usual_work)
    raise RulesError(f"effort must be a number from 0 to {_MOST_EFFORT:,}, not {quote(effort)}")


def _read_seconds(seconds: object) -> float:
    """As a plain float: a NumPy number would round or overflow when added to the clock."""
    with contextlib.suppress(OverflowError):
        if isinstance(seconds, Real) and float(seconds) >= 0:
            return float(seconds)
    raise RulesError(f"time_limit must be a number of seconds, not {quote(seconds)}")


def _read_openings(left: Candidates, first: Iterable[Code], probes: bool) -> _core.Codes | None:
    """Leaves out the first few if they are of no use. The search passes over any others."""
    guesses = left.rules._read_codes(first, True)
    if not probes:
        guesses = left.rules._read_codes([guess for guess in guesses if guess in left], True)
    for index, guess in enumerate(guesses):
        if guess in left or len(left.partition(guess)) > 1:
            return guesses.slice(index, len(guesses)) if len(left) > 1 else None
    use = "tells something about these codes" if probes else "could be the secret"
    raise RulesError(f"first must name at least one guess that {use}")
