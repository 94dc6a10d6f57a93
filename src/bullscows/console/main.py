"""Picks the command, and turns errors into messages and exit statuses."""

import argparse
import contextlib
import io
import sys
import warnings
from collections.abc import Sequence

from .._startup import INTERRUPTED
from .._version import VERSION
from ..model.kernels import kernel_name
from ..support.errors import BullsCowsError, ContradictionError
from . import engine, evaluate, hint, log_input, play, puzzle, review, solve, terminal

DONE, CONTRADICTION, BAD_INPUT = 0, 1, 2

_MODULES = play, hint, review, puzzle, evaluate, solve, engine
_COMMANDS = {module.__name__.rpartition(".")[2]: module for module in _MODULES}


def _parse(arguments: list[str]) -> argparse.Namespace:
    version = f"bullscows {VERSION} ({kernel_name()} kernel)"
    parser = argparse.ArgumentParser(
        prog="bullscows",
        description="Bulls and Cows, Hit and Blow and Mastermind. With no command, it plays.",
        epilog="See the options of each with: bullscows COMMAND --help",
    )
    if sys.version_info >= (3, 14):
        parser.color = False  # Its messages pass through `printable`, which spells colours out.
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        # An abbreviation that works today could clash with a flag added later.
        command = commands.add_parser(name, help=module.__doc__, allow_abbrev=False)
        command.description = module.__doc__
        module.add_arguments(command)
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["play", *arguments]
    if arguments[0] in _COMMANDS:  # so that rows and flags may come in any order
        start = argparse.Namespace(command=arguments[0])
        return commands.choices[arguments[0]].parse_intermixed_args(arguments[1:], start)
    return parser.parse_args(arguments)


def _parse_aside(arguments: list[str]) -> argparse.Namespace:
    """What argparse prints goes through `terminal`, which knows a closed pipe from a full disk."""
    shown, errors = io.StringIO(), io.StringIO()
    try:
        with contextlib.redirect_stdout(shown), contextlib.redirect_stderr(errors):
            return _parse(arguments)
    except SystemExit:
        terminal.write_aside("\n".join(map(terminal.printable, errors.getvalue().split("\n"))))
        terminal.write(shown.getvalue())
        raise


def _run(args: argparse.Namespace) -> int:
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: terminal.warn(str(message))
            _COMMANDS[args.command].run(args)
    except ContradictionError as error:
        log_input.show_contradiction(error, as_json=getattr(args, "json", False))
        return CONTRADICTION
    return DONE


def main(arguments: Sequence[str] | None = None) -> int:
    terminal.prepare_streams()
    try:
        return _run(_parse_aside(list(sys.argv[1:] if arguments is None else arguments)))
    except KeyboardInterrupt:
        terminal.write_aside("\n")
        return INTERRUPTED
    except terminal.ReaderGoneError:
        return DONE
    except BullsCowsError as error:
        terminal.warn(log_input.with_its_flag(error))
    except OSError as error:
        terminal.warn(terminal.describe(error))
    except MemoryError:
        terminal.warn("out of memory")
    return BAD_INPUT
