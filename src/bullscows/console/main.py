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
from . import engine, evaluate, hint, log_text, output, play, puzzle, review, solve

DONE, CONTRADICTION, BAD_INPUT = 0, 1, 2

_COMMANDS = {
    "play": play,
    "hint": hint,
    "review": review,
    "puzzle": puzzle,
    "evaluate": evaluate,
    "solve": solve,
    "engine": engine,
}
"""Each module has `add_arguments` and `run`, and its docstring is its help."""


def main(arguments: Sequence[str] | None = None) -> int:
    output.prepare_streams()
    try:
        args = _parse_aside(list(sys.argv[1:] if arguments is None else arguments))
        return _run(args)
    except KeyboardInterrupt:
        output.write_aside("\n")
        return INTERRUPTED
    except output.ReaderGoneError:
        return DONE
    except BullsCowsError as error:
        output.warn(log_text.with_its_flag(error))
    except OSError as error:
        output.warn(output.describe(error))
    except MemoryError:
        output.warn("out of memory")
    return BAD_INPUT


def _run(args: argparse.Namespace) -> int:
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            _COMMANDS[args.command].run(args)
    except ContradictionError as error:
        log_text.show_contradiction(error, as_json=getattr(args, "json", False))
        return CONTRADICTION
    return DONE


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    output.warn(str(message))


def _parse_aside(arguments: list[str]) -> argparse.Namespace:
    """What argparse prints goes through `output`, which knows a closed pipe from a full disk."""
    shown, errors = io.StringIO(), io.StringIO()
    try:
        with contextlib.redirect_stdout(shown), contextlib.redirect_stderr(errors):
            return _parse(arguments)
    except SystemExit:
        error_lines = errors.getvalue().split("\n")
        output.write_aside("\n".join(map(output.printable, error_lines)))
        output.write(shown.getvalue())
        raise


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bullscows",
        description="Bulls and Cows, Hit and Blow and Mastermind. With no command, it plays.",
        epilog="See the options of each with: bullscows COMMAND --help",
    )
    if sys.version_info >= (3, 14):
        parser.color = False  # Its messages pass through `printable`, which spells colours out.
    version = f"bullscows {VERSION} ({kernel_name()} kernel)"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        # An abbreviation that works today could clash with a flag added later.
        command = commands.add_parser(name, help=module.__doc__, allow_abbrev=False)
        command.description = module.__doc__
        module.add_arguments(command)

    name, *rest = ["play", *arguments] if _means_play(arguments) else arguments
    if name not in _COMMANDS:
        return parser.parse_args(arguments)
    # Rows and flags may come in any order.
    return commands.choices[name].parse_intermixed_args(rest, argparse.Namespace(command=name))


def _means_play(arguments: list[str]) -> bool:
    if not arguments:
        return True
    return arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")
