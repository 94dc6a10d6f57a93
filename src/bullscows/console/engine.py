"""Serve other languages: JSON-RPC 2.0 on standard input and output, one message on each line."""

import argparse
import sys

from ..engine import json_rpc
from ..engine.methods import METHODS
from ..support import files
from . import terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Its methods are {', '.join(METHODS)}. It keeps no state."


def run(args: argparse.Namespace) -> None:
    while sys.stdin and (line := files.read_line(sys.stdin.buffer, json_rpc.LONGEST_LINE)):
        if reply := json_rpc.respond(line):
            terminal.show(reply)
