"""Serve other languages: JSON-RPC 2.0 on standard input and output, one message on each line."""

import argparse
import sys

from ..engine import json_rpc
from ..engine.methods import METHODS
from ..support import files
from .output import show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Its methods are {', '.join(METHODS)}. It keeps no state."


def run(args: argparse.Namespace) -> None:
    if sys.stdin is None:
        return
    while request := files.read_line(sys.stdin.buffer, json_rpc.LONGEST_LINE):
        if reply := json_rpc.respond(request):
            show(reply)
