"""Serve other languages: JSON-RPC 2.0 on standard input and output, one message on each line."""

import argparse
import sys

from ..engine import json_rpc
from ..engine.methods import METHODS
from ..engine.reports import contradiction_fields
from ..support.errors import BullsCowsError, ContradictionError
from . import terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Its methods are {', '.join(METHODS)}. It keeps no state."


def run(args: argparse.Namespace) -> None:
    for line in json_rpc.lines_from(sys.stdin.buffer) if sys.stdin else ():
        if reply := respond(line):
            terminal.show(reply)


def respond(line: bytes) -> str | None:
    return json_rpc.respond(line, METHODS, _details)


def _details(error: BullsCowsError) -> json_rpc.Json:
    return contradiction_fields(error) if isinstance(error, ContradictionError) else {}
