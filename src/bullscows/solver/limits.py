"""Checks what may end a search early or narrow it, and who is to do the work."""

import contextlib
import math
import time
from collections.abc import Iterable
from numbers import Real

from .. import _core
from ..model.candidates import Candidates
from ..model.code_text import Code
from ..model.rules import LIST_LIMIT
from ..support.errors import LimitError, RulesError, check_integer, quote
from .driver import Options

MAX_WORKERS = 256
_LARGEST_PROOF = 1 << 16


def checked(options: Options) -> Options:
    _, _, width, cancel, workers, executor, _, progress = options
    if cancel is not None and not hasattr(cancel, "is_set"):
        raise TypeError(f"cancel must be a threading.Event, not {quote(cancel)}")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {quote(executor)}")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be callable, not {quote(progress)}")
    width = None if width is None else check_integer("width", width, 1, LIST_LIMIT)
    return options._replace(width=width, workers=check_integer("workers", workers, 1, MAX_WORKERS))


def check_provable(left: Candidates) -> None:
    if (size := len(left)) > _LARGEST_PROOF:
        raise LimitError(f"a proof for {size:,} codes is out of reach; set a width or time limit")


def deadline(seconds: object) -> float:
    """As a plain float: a NumPy number would round or overflow when added to the clock."""
    if seconds is None:
        return math.inf
    with contextlib.suppress(OverflowError):
        if isinstance(seconds, Real) and not isinstance(seconds, bool) and float(seconds) >= 0:
            return time.monotonic() + float(seconds)
    raise RulesError(f"time_limit must be a number of seconds, not {quote(seconds)}")


def read_openings(left: Candidates, first: Iterable[Code], probes: bool) -> _core.Codes | None:
    """Leaves out the first few if they are of no use. The search passes over any others."""
    guesses = left.rules._read_codes(first, True)
    if not probes:
        guesses = left.rules._read_codes([guess for guess in guesses if guess in left], True)
    for index, guess in enumerate(guesses):
        if guess in left or len(left.partition(guess)) > 1:
            return guesses.slice(index, len(guesses)) if len(left) > 1 else None
    use = "tells something about these codes" if probes else "could be the secret"
    raise RulesError(f"first must name at least one guess that {use}")
