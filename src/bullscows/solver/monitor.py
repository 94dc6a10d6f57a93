"""Stops a search when asked to, and reports its progress."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from .. import _core
from ..support.checks import quote
from .standing import Standing
from .workers import Stopped

_SECONDS_BETWEEN_REPORTS = 0.1


@dataclass(frozen=True)
class Progress:
    total: int | None
    """Of the best complete strategy so far."""
    lower_bound: int
    width: int | None
    """Of the pass under way; None for the exhaustive one."""
    nodes: int
    seconds: float


class Monitor:
    def __init__(
        self,
        offset: int,
        time_limit: float | None,
        cancel: threading.Event | None,
        progress: Callable[[Progress], object] | None,
    ) -> None:
        if cancel is not None and not hasattr(cancel, "is_set"):
            raise TypeError(f"cancel must be a threading.Event, not {quote(cancel)}")
        if progress is not None and not callable(progress):
            raise TypeError(f"progress must be callable, not {quote(progress)}")
        self.standing = Standing()
        self.fallback_total = _core.INFINITY
        self._offset = offset
        self._cancel = cancel
        self._progress = progress
        self._start = self._next_report = time.monotonic()
        self._deadline = self._start + (math.inf if time_limit is None else time_limit)

    def beat(self, nodes: int) -> None:
        now = time.monotonic()
        if now >= self._next_report:
            self.report(nodes)
        if now >= self._deadline or (self._cancel is not None and self._cancel.is_set()):
            raise Stopped

    def report(self, nodes: int) -> None:
        standing, now = self.standing, time.monotonic()
        self._next_report = now + _SECONDS_BETWEEN_REPORTS
        if self._progress is not None:
            total = min(standing.total, self.fallback_total)
            self._progress(
                Progress(
                    total + self._offset if total < _core.INFINITY else None,
                    standing.lower_bound + self._offset,
                    standing.width or None,
                    nodes,
                    now - self._start,
                )
            )
