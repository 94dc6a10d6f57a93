"""Lets a command put its work away before Ctrl-C, Ctrl-Break or another signal ends it."""

import contextlib
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence

from ..support.errors import OutOfTimeError
from .output import warn

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


@contextlib.contextmanager
def gentle_stop() -> Iterator[threading.Event]:
    """A signal only sets the event, and ends the program after the block.

    A second Ctrl-C ends it at once.
    """
    stop = threading.Event()
    received: list[int] = []

    def on_signal(number: int, _: object) -> None:
        received.append(number)
        if received.count(signal.SIGINT) > 1:
            raise KeyboardInterrupt
        stop.set()

    with handling([signal.SIGINT, *_ENDINGS], on_signal):
        try:
            yield stop
        except OutOfTimeError as error:
            if not received:
                raise
            warn(str(error))
    if received:
        sys.exit(128 + received[0])


def tidy_exit() -> contextlib.AbstractContextManager[None]:
    """A signal ends the program as an exception does, so that locks and echo are put back."""
    return handling(_ENDINGS, lambda number, _: sys.exit(128 + number))


@contextlib.contextmanager
def handling(numbers: Sequence[int], handler: Callable[[int, object], object]) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        numbers = []  # Python lets no other thread set a handler.
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    earlier = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, before in earlier.items():
            signal.signal(number, before or signal.SIG_DFL)
