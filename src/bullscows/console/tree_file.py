"""Where a command reads a strategy tree from, and where it writes one."""

import argparse
import contextlib
import errno
import re
import sys
from collections.abc import Iterator

from ..model.candidates import Candidates
from ..search.tree import StrategyTree, problem_key, read_stored_tree
from ..support import files
from ..support.checks import check_integer
from ..support.errors import FormatError, RulesError
from . import options, output
from .earlier_tree import earlier_tree_in, with_costs

_OTHER_FORMAT = re.compile(
    r"(?i)\.(png|jpe?g|gif|bmp|webp|tiff?|svgz?|pdf|e?ps|html?|xml|[ct]sv|xlsx?|docx?|md|ya?ml"
    r"|toml|gz|bz2|xz|zip|pkl|pickle|np[yz]|db|sqlite|py)$"
)


def read(args: argparse.Namespace, path: str) -> StrategyTree:
    if path == "-" and sys.stdin:
        content = read_stored_tree(sys.stdin.buffer)
    else:
        with open(path, "rb") as file:
            content = read_stored_tree(file)
    try:
        tree = StrategyTree.from_json(content)
    except FormatError as error:
        raise FormatError(f"{path}: {error}") from None
    options.check_agree(args, tree.candidates.rules, "tree")
    return tree


@contextlib.contextmanager
def claimed_output(args: argparse.Namespace) -> Iterator[None]:
    """Claims the file before the search, so that a slip in the path loses no work."""
    if args.output == "-" and isinstance(sys.stdout, output.ClosedStream):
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
        _check_shows_as_much(args)
        yield


def _check_shows_as_much(args: argparse.Namespace) -> None:
    path = args.output
    earlier = earlier_tree_in(path)
    if earlier is None or not _is_dot(path):
        return
    if earlier.drawn_depth is None:
        raise _refusal(path, "a tree with a drawing, which cannot be played")
    if args.depth is not None and args.depth < earlier.drawn_depth:
        raise _refusal(path, "a drawing with one that --depth cuts shorter")


def check_same_problem(args: argparse.Namespace, left: Candidates) -> None:
    """A tree for other rules or codes is never replaced, and that is known before the search."""
    earlier = earlier_tree_in(args.output) if args.output not in (None, "-") else None
    if earlier and earlier.problem != problem_key(left):
        raise _refusal(args.output, "a tree for other rules or other codes")


def _refusal(path: str, loss: str) -> OSError:
    message = f"--output would overwrite {loss}; name another file, or remove this one"
    return OSError(errno.EEXIST, message, path)


def write(args: argparse.Namespace, tree: StrategyTree) -> None:
    """A failure is an error, which names the place where the tree is instead."""
    path = args.output
    is_drawing = _is_dot(path) or args.depth is not None
    text = tree.to_dot(args.depth) if is_drawing else tree.to_json()
    if path == "-" or files.descriptor_behind(path) == 1:
        output.show(text.rstrip("\n"))
        return
    text = with_costs(text, args.costs, is_drawing=is_drawing)
    try:
        check_same_problem(args, tree.candidates)
        earlier = earlier_tree_in(path)
        advantage = earlier and earlier.advantage_over(tree, args.costs)
        if not advantage:
            files.write_atomically(path, text)
            return
        # The new tree may be better in some other way, so it is not thrown away either.
        spare = files.write_elsewhere(path, text)
        if spare is None:
            raise _refusal(path, f"a tree with {advantage}")
    except OSError as error:
        files.rescue(path, text, error)
        raise
    output.warn(f"{path} has a tree with {advantage}, and is kept; the new one is in {spare}")


def _is_dot(path: str) -> bool:
    return path.lower().endswith((".dot", ".gv"))
