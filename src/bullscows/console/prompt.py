"""Reading a line: with editing and history on a terminal, and plainly from a pipe."""

import contextlib
import re
import signal
import sys
from collections.abc import Callable
from functools import cache
from types import ModuleType

from . import terminal
from .styles import obeys_escapes
from .widths import width_of, wrap

_LONGEST_LINE = 1000
_KEY = re.compile(r"\x1b(?:\[[0-9;]*[A-Za-z~]|O[A-Z])")


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(prompt: str, *, is_private: bool = False) -> str:
    """Raises EOFError at the end of the input. A private line stays out of the history."""
    prompt = _lead_in(prompt)
    editor = _editor() if is_interactive() and sys.stdout.isatty() else None
    if editor is None:
        line = _read_line(prompt, is_echoed=is_interactive())
        return _KEY.sub("", line).strip() if is_interactive() else line
    try:
        line = input(prompt)[:_LONGEST_LINE].strip()
    except EOFError:
        terminal.show()
        raise
    if line and not is_private:
        editor.add_history(line)
    return line


def ask_hidden(prompt: str) -> str:
    """What is typed is not shown."""
    prompt = _lead_in(prompt)
    if not is_interactive():
        return _read_line(prompt, is_echoed=False)
    while "\x1b" in (line := _read_unseen(prompt)):
        terminal.say("Only Backspace can edit a hidden line. Type it again.")
    return line


def ask_guarded(prompt: str, is_private: Callable[[str], bool]) -> str:
    """A line that turns out to be private is wiped. Where that cannot be done, typing is hidden."""
    if not is_interactive():
        return ask(prompt)
    if not obeys_escapes():
        return ask_hidden(prompt)
    typed = ask(prompt, is_private=True)
    if is_private(typed):
        rows = 1 + width_of(prompt + typed) // (terminal.width() + 1)
        terminal.write(f"\x1b[{rows}F\x1b[J")
        terminal.say(f"{prompt}(hidden)")
    elif typed and (editor := _editor()):
        editor.add_history(typed)
    return typed


def _lead_in(prompt: str) -> str:
    """Shows all but the last line of a prompt that is too long for the terminal."""
    *first, last = wrap(terminal.printable(prompt), terminal.width() - 1)
    if first:
        terminal.show(*first)
    return last + " "


def _read_line(prompt: str, *, is_echoed: bool) -> str:
    terminal.write(prompt)
    line = _next_line()
    if not line or not is_echoed:
        terminal.show()
    if not line:
        raise EOFError
    return line.strip().lstrip("\ufeff")


def _next_line() -> str:
    """A pipe on Windows may hold UTF-8, or the code page, whose text is rarely valid UTF-8."""
    if sys.stdin is None:
        return ""
    source = getattr(sys.stdin, "buffer", sys.stdin)
    line = rest = source.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and rest[-1:] not in (b"\n", "\n"):
        rest = source.readline(_LONGEST_LINE)
    if isinstance(line, str):
        return line
    try:
        return str(line, "utf-8")
    except UnicodeDecodeError:
        return str(line, sys.stdin.encoding, "replace")


@cache
def _editor() -> ModuleType | None:
    """Importing readline makes `input` use it. A Windows console edits lines by itself."""
    if sys.platform == "win32":
        return None
    try:
        import readline
    except ImportError:
        return None
    readline.set_auto_history(False)
    return readline


def _read_unseen(prompt: str) -> str:
    """Only Windows uses getpass, since elsewhere it drops what was typed ahead."""
    if sys.platform == "win32":
        import getpass

        return getpass.getpass(prompt).strip()
    import termios

    before, quiet = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    quiet[3] &= ~termios.ECHO

    def hide(*_: object) -> None:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, quiet)

    hide()
    earlier = signal.signal(signal.SIGCONT, hide)  # after Ctrl-Z, the shell turns the echo on
    try:
        return _read_line(prompt, is_echoed=False)
    finally:
        signal.signal(signal.SIGCONT, earlier)
        with contextlib.suppress(termios.error):  # the terminal may have been closed
            termios.tcsetattr(sys.stdin, termios.TCSADRAIN, before)
