"""Reading lines and writing text, alike on a terminal and in a pipe."""

import io
import json
import os
import sys
import textwrap

WIDTH = 79
_LONGEST_LINE = 1000
_STYLES = {"bold": "1", "dim": "2", "good": "32"}


def prepare_streams() -> None:
    """No byte read and no character written may raise."""
    if sys.stdout is None:  # closed by the caller
        sys.stdout = io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "backslashreplace")


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def styled(text: str, style: str) -> str:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    old_windows = sys.platform == "win32" and "WT_SESSION" not in os.environ
    if plain or old_windows or not sys.stdout.isatty():
        return text
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def say(text: str = "", indent: str = "") -> None:
    """A paragraph, wrapped, with any control characters spelled out."""
    print(textwrap.fill(printable(text), WIDTH, subsequent_indent=indent, break_on_hyphens=False))


def warn(text: str) -> None:
    print(f"bullscows: {printable(text)}", file=sys.stderr)


def print_json(content: dict[str, object]) -> None:
    print(json.dumps(content))


def ask(prompt: str) -> str:
    """Raises EOFError at the end of the input."""
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if not line or not is_interactive():
        print()
    if not line:
        raise EOFError
    return line.strip().lstrip("\ufeff")


def count_of(count: int, noun: str) -> str:
    plural = "es" if noun.endswith("s") else "s"
    return f"{count} {noun}{plural * (count != 1)}"
