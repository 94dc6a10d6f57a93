"""Keeps Ctrl-C from printing a traceback while the command is still importing the package.

Python imports the package before it runs any of the command, so this is the package's first import.
"""

import os
import sys
from types import TracebackType

INTERRUPTED = 130


def _is_the_command() -> bool:
    program = sys.argv[0] if sys.argv else ""
    if program == "-m" and len(sys.orig_argv) > len(sys.argv):  # Python is looking for a module.
        program = sys.orig_argv[-len(sys.argv)].removeprefix("-m")
    return os.path.basename(program) in ("bullscows", "bullscows.exe")


def _exit_quietly(
    kind: type[BaseException], error: BaseException, traceback: TracebackType | None
) -> None:
    if issubclass(kind, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
    sys.__excepthook__(kind, error, traceback)


if _is_the_command():
    sys.excepthook = _exit_quietly
