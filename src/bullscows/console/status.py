"""A line on the terminal that shows a long command to be alive."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable, Iterator

from . import terminal

_FIRST_WAIT, _WAIT = 0.5, 0.2


@contextlib.contextmanager
def status_line() -> Iterator[Callable[..., None]]:
    """Gives a function that shows the first of its texts that fits. It is wiped at the end."""
    shown = 0

    def update(*texts: str) -> None:
        nonlocal shown
        if sys.stderr.isatty():
            room = terminal.width(sys.stderr)
            line = next((text for text in texts if len(text) <= room), texts[-1][:room])
            terminal.write_aside(f"\r{line:<{min(shown, room)}}")
            shown = len(line)

    try:
        yield update
    finally:
        if shown:
            terminal.write_aside(f"\r{'':<{shown}}\r")


@contextlib.contextmanager
def working(activity: str) -> Iterator[Callable[[float], None]]:
    """Shows the seconds, and the share that is done if the function that it gives is told."""
    done, ended, start = "", threading.Event(), time.monotonic()

    def tell(share: float) -> None:
        nonlocal done
        done = f", {int(100 * share)}% done"

    def keep_showing() -> None:
        wait = _FIRST_WAIT
        with status_line() as update:
            while not ended.wait(wait):
                update(f"{activity}: {time.monotonic() - start:.0f} s{done}")
                wait = _WAIT

    thread = threading.Thread(target=keep_showing, daemon=True)
    if sys.stderr.isatty():
        with contextlib.suppress(RuntimeError):  # the work matters more than this line
            thread.start()
    try:
        yield tell
    finally:
        ended.set()
        if thread.is_alive():
            thread.join()
