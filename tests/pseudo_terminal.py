"""Runs the command on a pseudo-terminal, and types at each of its prompts as a person would."""

import contextlib
import os
import re
import select
import signal
import struct
import subprocess
import sys
import time

UP, LEFT, BACKSPACE = "\x1b[A", "\x1b[D", "\x7f"
SUSPENDED = object()
_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_PROMPT = re.compile(rb"(?s)\x1b\[\?2004h.*\x1b\[\?25h$|(?:guess|item|\)|correction): $|N\] $")
"""As prompt_toolkit ends one, or as it is written plainly."""
_OWN_SETTINGS = "NO_COLOR", "COLUMNS", "LINES"
_PATIENCE = 120


def suspend(child, terminal):
    """As a shell does on Ctrl-Z and fg: it takes the terminal, and hands it back with echo on."""
    import termios

    child.send_signal(signal.SIGSTOP)
    os.waitpid(child.pid, os.WUNTRACED)
    modes = termios.tcgetattr(terminal)
    modes[3] |= termios.ECHO | termios.ICANON
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
    child.send_signal(signal.SIGCONT)
    deadline = time.monotonic() + 10
    while termios.tcgetattr(terminal)[3] & termios.ECHO and time.monotonic() < deadline:
        time.sleep(0.01)


def on_a_terminal(*arguments, typed=(), columns=80, python=("-m", "bullscows"), **environment):
    """All that it wrote. After the lines that are `typed`, a prompt gets Ctrl-D."""
    import fcntl
    import termios

    ours, theirs = os.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    base = {name: value for name, value in os.environ.items() if name not in _OWN_SETTINGS}
    base |= {"TERM": "xterm-256color", "PYTHONUTF8": "1", "LC_CTYPE": "C.UTF-8"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    lines, shown, answered = iter(typed), b"", 0
    program = [sys.executable, *python, *map(str, arguments)]
    with subprocess.Popen(program, env=base | environment, **streams) as child:
        os.close(theirs)
        with contextlib.suppress(OSError):  # Linux's way to say that the other side has closed
            while select.select([ours], [], [], _PATIENCE)[0] and (chunk := os.read(ours, 4096)):
                shown += chunk
                if b"\n" in shown[answered:] and _PROMPT.search(shown[answered:]):
                    line, answered = next(lines, None), len(shown)
                    if line is SUSPENDED:
                        suspend(child, ours)
                        line = next(lines)
                    os.write(ours, b"\x04" if line is None else f"{line}\r".encode())
            child.kill()
    os.close(ours)
    assert b"Traceback" not in shown and next(lines, None) is None, shown.decode()
    return shown.decode().replace("\r\n", "\n")


def plainly(shown):
    return _ESCAPE.sub("", shown)
