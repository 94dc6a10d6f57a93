"""What may end a search early, or keep it from trying everything."""

import contextlib
import math
import threading
from collections.abc import Iterable
from numbers import Real
from typing import NamedTuple

from .. import _core
from ..model.candidates import Candidates
from ..model.code_text import Code
from ..model.rules import LIST_LIMIT
from ..support.errors import RulesError, check_integer, quote


class Stopped(Exception):
    """The time is up, or the search was called off."""


class Limits(NamedTuple):
    seconds: float
    cancel: threading.Event | None
    width: int | None
    """The most guesses to try at a position."""
    first: _core.Codes | None
    """The only guesses that the tree may begin with."""


def read_limits(
    left: Candidates,
    time_limit: float | None,
    cancel: threading.Event | None,
    width: int | None,
    first: Iterable[Code] | None,
    probes: bool,
) -> Limits:
    if cancel is not None and not hasattr(cancel, "is_set"):
        raise TypeError(f"cancel must be a threading.Event, not {quote(cancel)}")
    return Limits(
        math.inf if time_limit is None else _read_seconds(time_limit),
        cancel,
        None if width is None else check_integer("width", width, 1, LIST_LIMIT),
        None if first is None else _read_openings(left, first, probes),
    )


def _read_seconds(seconds: object) -> float:
    """As a plain float: a NumPy number would round or overflow when added to the clock."""
    with contextlib.suppress(OverflowError):
        if isinstance(seconds, Real) and not isinstance(seconds, bool) and float(seconds) >= 0:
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
