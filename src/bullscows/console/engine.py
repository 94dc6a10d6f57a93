"""Serve other languages: JSON-RPC 2.0 on standard input and output, one message on each line."""

import argparse
import sys

from ..engine import json_rpc
from ..engine.methods import METHODS
from . import terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Its methods are {', '.join(METHODS)}. It keeps no state."


def run(args: argparse.Namespace) -> None:
    for line in json_rpc.lines_from(sys.stdin.buffer) if sys.stdin else ():
        if reply := json_rpc.respond(line):
            terminal.show(reply)
