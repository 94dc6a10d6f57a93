"""Lays text out for the width of the terminal, or for a fixed width in a pipe."""

import io
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, TextIO

from .output import printable, show

if TYPE_CHECKING:  # rich is slow to import, and --json needs none of it.
    from rich.console import Console, RenderableType
    from rich.text import Text

PIPE_WIDTH = 79
_LEAST_WIDTH = 15


def console(stream: TextIO | None = None) -> "Console":
    from rich.console import Console

    stream = stream or sys.stdout
    detected = Console(file=stream, force_terminal=stream.isatty())
    # The last column stays empty, since some terminals wrap a line that fills them.
    width = max(detected.width - 1, _LEAST_WIDTH) if stream.isatty() else PIPE_WIDTH
    return Console(
        file=stream,
        force_terminal=stream.isatty(),
        width=width,
        height=detected.height,
        color_system=None if detected.no_color or detected.legacy_windows else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


def draw(content: "RenderableType") -> None:
    """A user's text in the content must have been through `printable`."""
    screen = console()
    screen.file = drawn = io.StringIO()
    screen.print(content)
    show(*(line.rstrip(" ") for line in drawn.getvalue().splitlines()))


def say(text: "str | Text" = "", indent: str = "", style: str = "") -> None:
    """Writes a paragraph. Later lines get the indent, and control characters are spelled out."""
    from rich.text import Text

    screen = console()
    paragraph = Text(printable(text), style) if isinstance(text, str) else text
    lines = paragraph.wrap(screen, screen.width - len(indent))
    draw(Text(f"\n{indent}").join(lines))


def explain(meanings: Mapping[str, str]) -> None:
    """Lists things to type, each with what it does."""
    from rich.table import Table

    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for typed, meaning in meanings.items():
        table.add_row(typed, meaning)
    draw(table)
