"""The line on standard error that shows a long command to be alive."""

import contextlib
import sys
import threading
from collections.abc import Iterator

from .terminal import console

_FIRST_WAIT = 0.5
"""A command that ends within so many seconds shows nothing."""
_WAIT = 0.2


class Status:
    """The work writes to it, and the thread that draws the line reads it."""

    def __init__(self, activity: str) -> None:
        self.activity = activity
        self.share_done: float | None = None

    def set_share_done(self, share: float) -> None:
        self.share_done = share


@contextlib.contextmanager
def working(activity: str) -> Iterator[Status]:
    status = Status(activity)
    ended = threading.Event()
    thread = threading.Thread(target=_keep_showing, args=(status, ended), daemon=True)
    if sys.stderr.isatty():
        with contextlib.suppress(RuntimeError):  # Without a spare thread, the work still goes on.
            thread.start()
    try:
        yield status
    finally:
        ended.set()
        if thread.is_alive():
            thread.join()


def _keep_showing(status: Status, ended: threading.Event) -> None:
    if ended.wait(_FIRST_WAIT):
        return
    from rich import progress

    line = progress.Progress(
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        console=console(sys.stderr),
        transient=True,
        redirect_stdout=False,
    )
    with contextlib.suppress(OSError), line:
        task = line.add_task(status.activity, total=None)
        while not ended.wait(_WAIT):
            line.update(task, description=status.activity)
            if status.share_done is not None:
                line.update(task, total=1, completed=status.share_done)
