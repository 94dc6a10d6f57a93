"""Reading a line: with editing and history on a terminal, and plainly from a pipe."""

import os
import signal
import sys
from collections.abc import Callable

from ..support import files
from . import output
from .signals import handling
from .terminal import console

_LONGEST_LINE = 1000
_history: list[str] = []


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def always(_: str) -> bool:
    return True


def ask(prompt: str, hides: Callable[[str], bool] | None = None) -> str:
    """Raises EOFError at the end of the input. A line that it `hides` is never left on show."""
    prompt = output.printable(prompt)
    can_redraw = sys.stdout.isatty() and not console().is_dumb_terminal
    if is_interactive() and (can_redraw or hides):
        line = _edit_line(prompt, hides or (lambda _: False), can_redraw)
        return line[:_LONGEST_LINE].strip()
    output.write(prompt)
    line = files.read_line(sys.stdin, _LONGEST_LINE) if sys.stdin else ""
    if not line or not is_interactive():
        output.show()  # Nobody has pressed Enter to end the prompt's line.
    if not line:
        raise EOFError
    return line.strip().lstrip("\ufeff")


def _edit_line(prompt: str, hides: Callable[[str], bool], can_redraw: bool) -> str:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.filters import Condition
    from prompt_toolkit.history import InMemoryHistory
    from prompt_toolkit.output import DummyOutput

    os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")  # Some terminals never answer that query.
    session: PromptSession[str] = PromptSession(
        history=InMemoryHistory(_history),
        is_password=Condition(lambda: hides(session.default_buffer.text)),
        enable_suspend=True,
        output=None if can_redraw else DummyOutput(),
    )
    # A shell hands the terminal back to a stopped job with the echo on.
    resumed = [signal.SIGCONT] if sys.platform != "win32" else []
    with (
        handling(resumed, lambda *_: session.input.raw_mode().__enter__()),
        session.input.raw_mode(),
    ):
        if not can_redraw:
            output.write(prompt)
        line = session.prompt(prompt)
    if not can_redraw:
        output.show()
    if line and not hides(line):
        _history.append(line)
    return line
