"""Where a command reads a strategy tree from, and where it writes one."""

import argparse
import contextlib
import errno
import os
import re
import sys
from collections.abc import Iterator

from ..search.goal import make_goal
from ..search.tree import StrategyTree, Summary, read_stored_tree, summary_of, summary_of_stored
from ..support import files
from ..support.errors import FormatError, RulesError, check_integer
from . import options, terminal

_OTHER_FORMAT = re.compile(
    r"(?i)\.(png|jpe?g|gif|bmp|webp|tiff?|svgz?|pdf|e?ps|html?|xml|[ct]sv|xlsx?|docx?|md|ya?ml"
    r"|toml|gz|bz2|xz|zip|pkl|pickle|np[yz]|db|sqlite|py)$"
)


def read(args: argparse.Namespace, path: str) -> StrategyTree:
    with (
        contextlib.nullcontext(sys.stdin.buffer)
        if path == "-" and sys.stdin
        else open(path, "rb") as file
    ):
        try:
            tree = StrategyTree.from_json(read_stored_tree(file))
        except FormatError as error:
            raise FormatError(f"{path}: {error}") from None
    options.check_agree(args, tree.candidates.rules, "tree")
    return tree


@contextlib.contextmanager
def claimed_output(args: argparse.Namespace) -> Iterator[None]:
    """Before the search, so that a slip in the path loses no work."""
    if args.output == "-" and isinstance(sys.stdout, terminal.ClosedStream):
        raise OSError(errno.EBADF, "it is closed", "standard output")
    if args.depth is not None:
        check_integer("--depth", args.depth, 1, 1 << 31)
        if args.output != "-" and not _is_dot(args.output or ""):
            raise RulesError("--depth needs --output FILE.dot, or --output -")
    if args.output in (None, "-"):
        yield
        return
    if other := _OTHER_FORMAT.search(args.output):
        raise RulesError(f"--output writes .json, or .dot for Graphviz to draw; not {other[0]}")
    if args.checkpoint and files.is_same_file(args.output, args.checkpoint):
        raise RulesError("--output would overwrite the checkpoint")
    with files.claimed(args.output):
        _earlier_output(args.output)
        yield


def write(args: argparse.Namespace, tree: StrategyTree, *, is_proven: bool) -> None:
    """A failure is an error, which names the place where the tree is instead."""
    path = args.output
    text = tree.to_dot(args.depth) if _is_dot(path) or args.depth else tree.to_json()
    if path == "-" or files.descriptor_behind(path) == 1:
        terminal.show(text.rstrip("\n"))
        return
    try:
        earlier = _earlier_output(path)
        if is_proven or not earlier or not _is_better(args, earlier, tree):
            files.write_atomically(path, text)
            return
    except OSError as error:
        files.rescue(path, text, error)
        raise
    # The file does not say whether its tree keeps to these flags, so the new one may be wanted.
    spare = (args.first or not args.probes) and files.write_elsewhere(path, text)
    terminal.warn(f"{path} has a better tree, and is kept" + f"; this is in {spare}" * bool(spare))


def _is_dot(path: str) -> bool:
    return path.lower().endswith((".dot", ".gv"))


def _earlier_output(path: str) -> Summary | None:
    if files.is_stream(path) or not os.path.exists(path) or not os.path.getsize(path):
        return None
    with open(path, "rb") as file:
        if summary := summary_of_stored(read_stored_tree(file)):
            return summary
    raise OSError(errno.EEXIST, "--output would overwrite a file that is not a tree of ours", path)


def _is_better(args: argparse.Namespace, earlier: Summary, tree: StrategyTree) -> bool:
    cap = tree.report.worst if args.max_guesses == "least" else args.max_guesses
    goal, new = make_goal(tree.candidates, args.costs, cap), summary_of(tree)
    is_cheaper = goal.total_of(earlier.distribution) < goal.total_of(new.distribution)
    return earlier.problem == new.problem and is_cheaper
