"""A line on the terminal that shows a long command to be alive."""

import contextlib
import sys
import threading
from collections.abc import Callable, Iterator

from . import terminal

_FIRST_WAIT, _WAIT = 0.5, 0.2


@contextlib.contextmanager
def working(activity: str) -> Iterator[Callable[[float | str], None]]:
    """Gives a function that takes the share that is done, or other words for the activity."""
    done, ended = None, threading.Event()

    def tell(news: float | str) -> None:
        nonlocal activity, done
        activity, done = (news, done) if isinstance(news, str) else (activity, news)

    def keep_showing() -> None:
        if ended.wait(_FIRST_WAIT):
            return
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = TimeElapsedColumn(), TextColumn("{task.description}", markup=False), BarColumn()
        screen = terminal.console(sys.stderr)
        with (
            contextlib.suppress(OSError),
            Progress(*columns, console=screen, transient=True, redirect_stdout=False) as bar,
        ):
            task = bar.add_task(activity, total=None)
            while not ended.wait(_WAIT):
                bar.update(task, description=activity, total=done and 1, completed=done)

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
