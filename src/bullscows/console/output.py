"""Writes to the standard streams, which may be closed, full or no longer read."""

import contextlib
import errno
import io
import json
import os
import re
import sys
from collections.abc import Mapping
from typing import TextIO

_JOINER_OF_EMOJI = re.compile(r"((?<=[\u2600-\U0001faff])\u200d(?=[\u2600-\U0001faff]))")


class ReaderGoneError(Exception):
    """Whoever read standard output has seen enough."""


class ClosedStream(io.StringIO):
    """Stands in for a stream that the caller has closed."""

    def write(self, text: str) -> int:
        return len(text)


def prepare_streams() -> None:
    """After this, no byte that is read and no character that is written raises an error."""
    sys.stdout = sys.stdout or ClosedStream()
    sys.stderr = sys.stderr or ClosedStream()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8", errors="replace")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def write(text: str) -> None:
    """All of standard output passes through here."""
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        _silence(sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL.
            raise ReaderGoneError from None
        raise OSError(error.errno, error.strerror, "standard output") from None


def write_aside(text: str) -> None:
    """Writes to standard error, whose failure must never stop the work."""
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except OSError:
        _silence(sys.stderr)


def _silence(stream: TextIO) -> None:
    """Python would otherwise try again to flush the stream at exit."""
    with contextlib.suppress(OSError), open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def show(*lines: str) -> None:
    """Writes lines as they are, so a user's text in them must have been through `printable`."""
    write("\n".join(lines) + "\n")


def print_json(content: Mapping[str, object]) -> None:
    show(json.dumps(content))


def warn(text: str) -> None:
    write_aside(f"bullscows: {printable(text)}\n")


def describe(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}" if error.filename else str(error)


def printable(text: str) -> str:
    """Spells out the characters that would control a terminal. Joined emoji stay joined."""
    parts = _JOINER_OF_EMOJI.split(text)
    parts[::2] = ["".join(map(_spelled_out, part)) for part in parts[::2]]
    return "".join(parts)


def _spelled_out(character: str) -> str:
    return character if character.isprintable() else repr(character)[1:-1]
