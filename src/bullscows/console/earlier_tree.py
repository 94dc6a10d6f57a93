"""What the file behind `solve --output` already holds, and whether a new tree may replace it."""

import errno
import json
import os
import re
from contextlib import suppress
from typing import NamedTuple

from ..model import documents
from ..search.goal import make_goal, read_costs
from ..search.report import Report
from ..search.tree import StrategyTree, problem_key, read_stored_tree
from ..support import files

_DOT_HEADER = re.compile(
    r"digraph strategy \{ // bullscows-tree (?P<problem>\w+) (?P<distribution>\[\d+(?:, \d+)*\])"
    r"(?: costs (?P<costs>\[.*\]))?"
)
_DOT_EDGE = re.compile(r"^  n(\d+) -> n(\d+) ", re.MULTILINE)


class EarlierTree(NamedTuple):
    problem: str
    report: Report
    costs: list[int] | None
    """These are the costs that it was made for, if they are not the number of guesses."""
    drawn_depth: int | None
    """A drawing shows so many guesses of each game. It is None for a tree in JSON."""

    def advantage_over(self, tree: StrategyTree, costs: list[int] | None) -> str | None:
        """Names a way in which it is better than a new tree that was made for these costs."""
        if self.report.total < tree.report.total:
            return "a lower total"
        if self.report.worst < tree.report.worst:
            return "a lower worst case"
        for either in filter(None, (self.costs, costs)):
            total_of = make_goal(tree.candidates, either).total_of
            if total_of(self.report.distribution) < total_of(tree.report.distribution):
                return f"a lower cost under --costs {','.join(map(str, either))}"
        return None


def with_costs(text: str, costs: list[int] | None, *, is_drawing: bool) -> str:
    """The file says what its tree was made for, so that a later run can respect that."""
    if costs is None:
        return text
    if is_drawing:
        return text.replace("\n", f" costs {costs}\n", 1)
    return documents.to_text(json.loads(text) | {"costs": costs})


def earlier_tree_in(path: str) -> EarlierTree | None:
    """Gives None if there is nothing to lose. A file that holds anything else is refused."""
    if files.is_special(path) or not os.path.exists(path) or not os.path.getsize(path):
        return None
    with open(path, "rb") as file:
        content = read_stored_tree(file)
    with suppress(ValueError):
        return _drawing_in(content.decode(errors="replace")) or _tree_in(content)
    raise OSError(errno.EEXIST, "--output would overwrite a file that is not a tree of ours", path)


def _tree_in(content: bytes) -> EarlierTree:
    tree = StrategyTree.from_json(content)
    costs = json.loads(content).get("costs")
    return EarlierTree(problem_key(tree.candidates), tree.report, costs and read_costs(costs), None)


def _drawing_in(text: str) -> EarlierTree | None:
    header = _DOT_HEADER.match(text)
    if header is None:
        return None
    depth_of = {"0": 1}
    for parent, child in _DOT_EDGE.findall(text):
        depth_of[child] = depth_of.get(parent, 0) + 1
    report = Report(tuple(json.loads(header["distribution"])))
    costs = read_costs(json.loads(header["costs"])) if header["costs"] else None
    return EarlierTree(header["problem"], report, costs, max(depth_of.values()))
