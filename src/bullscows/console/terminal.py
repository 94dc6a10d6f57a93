"""Writing text, alike on a terminal and in a pipe."""

import contextlib
import errno
import io
import json
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:  # rich is slow to import, and --json needs none of it
    from rich.console import Console, RenderableType
    from rich.text import Text

PIPE_WIDTH = 79
_LEAST_WIDTH = 15
_JOINED_EMOJI = re.compile(r"((?<=[\u2600-\U0001faff])\u200d(?=[\u2600-\U0001faff]))")
_FIRST_WAIT, _WAIT = 0.5, 0.2


def prepare_streams() -> None:
    """No byte read and no character written may raise, even if the caller closed a stream."""
    sys.stdout, sys.stderr = sys.stdout or ClosedStream(), sys.stderr or ClosedStream()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8", errors="replace")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


class ClosedStream(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def console(stream: TextIO | None = None) -> "Console":
    """A column narrower than the terminal, since some wrap a line that fills them."""
    from rich.console import Console

    stream = stream or sys.stdout
    made = Console(file=stream, force_terminal=stream.isatty())
    return Console(
        file=stream,
        force_terminal=stream.isatty(),
        width=max(made.width - 1, _LEAST_WIDTH) if stream.isatty() else PIPE_WIDTH,
        height=made.height,
        color_system=None if made.no_color or made.legacy_windows else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


def write(text: str) -> None:
    """All of standard output passes through here."""
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        _silence(sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is how Windows says it
            raise ReaderGoneError from None
        raise OSError(error.errno, error.strerror, "standard output") from None


class ReaderGoneError(Exception):
    """Whoever read standard output has seen enough."""


def write_aside(text: str) -> None:
    """To standard error, whose failure must never stop the work."""
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except OSError:
        _silence(sys.stderr)


def _silence(stream: TextIO) -> None:
    """Or Python would try again to flush it at exit."""
    with contextlib.suppress(OSError), open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def show(*lines: str) -> None:
    """As they are, so they must hold no user's text that `printable` has not seen."""
    write("\n".join(lines) + "\n")


def draw(content: "RenderableType") -> None:
    """Likewise."""
    screen, drawn = console(), io.StringIO()
    screen.file = drawn
    screen.print(content)
    show(*(line.rstrip(" ") for line in drawn.getvalue().splitlines()))


def say(text: "str | Text" = "", indent: str = "", style: str = "") -> None:
    """A paragraph, wrapped, with any control characters spelled out."""
    from rich.text import Text

    screen = console()
    paragraph = Text(printable(text), style) if isinstance(text, str) else text
    draw(Text(f"\n{indent}").join(paragraph.wrap(screen, screen.width - len(indent))))


def explain(meanings: Mapping[str, str]) -> None:
    """Things to type, each with what it does."""
    from rich.table import Table

    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for row in meanings.items():
        table.add_row(*row)
    draw(table)


def warn(text: str) -> None:
    write_aside(f"bullscows: {printable(text)}\n")


def describe(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}" if error.filename else str(error)


def print_json(content: dict[str, object]) -> None:
    show(json.dumps(content))


def printable(text: str) -> str:
    return "".join(
        part if index % 2 else "".join(c if c.isprintable() else repr(c)[1:-1] for c in part)
        for index, part in enumerate(_JOINED_EMOJI.split(text))
    )


def count_of(count: int, noun: str) -> str:
    plural = "es" if noun.endswith("s") else "s"
    return f"{count} {noun}{plural * (count != 1)}"


@contextlib.contextmanager
def working(activity: str) -> Iterator[Callable[[float | str], None]]:
    """Shows a long command to be alive. Its function takes the share done, or another activity."""
    done, ended = None, threading.Event()

    def tell(news: float | str) -> None:
        nonlocal activity, done
        activity, done = (news, done) if isinstance(news, str) else (activity, news)

    def keep_showing() -> None:
        if ended.wait(_FIRST_WAIT):
            return
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = TimeElapsedColumn(), TextColumn("{task.description}", markup=False), BarColumn()
        screen = console(sys.stderr)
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
