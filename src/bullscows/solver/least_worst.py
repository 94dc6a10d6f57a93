"""`max_guesses="least"`: lowers the cap until no tree meets it, then finds the best under it."""

import time
from dataclasses import replace

from ..search.goal import Goal
from ..search.position import Position
from ..search.tree import Subtree
from ..support.errors import LimitError, NoStrategyError, OutOfTimeError
from .driver import Driver, Found
from .options import Options, Progress
from .result_cache import ResultCache


class LeastWorstCase:
    """Its searches share one checkpoint and one deadline, and report their progress as one."""

    def __init__(self, position: Position, options: Options, cache: ResultCache) -> None:
        """The position's goal has no cap."""
        self._position = position
        self._cache = cache
        self._users_progress = options.progress
        self._options = replace(options, progress=options.progress and self._report)
        self._tree: Subtree | None = None
        """It has the lowest worst case so far."""
        self._lower_bound = 0
        self._is_seeking_cap = False
        self._earlier_nodes = 0
        self._start = time.monotonic()

    def run(self) -> Found:
        # Step 1. The narrowest search gives a first tree, and a bound that holds under any cap.
        goal = self._position.goal
        first = self._search(goal, replace(self._options, width=1))
        tree, self._lower_bound = first.tree, first.lower_bound

        # Step 2. Look for any tree that needs one guess less, until there is none.
        self._is_seeking_cap = True
        is_least = True
        try:
            while tree.report.worst > 1:
                lower_cap = goal.with_cap(tree.report.worst - 1).any_tree()
                # Both calls above halve the table, and once is enough for two goals.
                any_tree = replace(lower_cap, table_bytes=goal.table_bytes // 2)
                tree = self._search(any_tree, self._options).tree
        except OutOfTimeError:
            return self._unproven(tree)
        except LimitError as error:
            is_least = isinstance(error, NoStrategyError)

        # Step 3. Find the best tree under that cap.
        self._is_seeking_cap = False
        try:
            best = self._search(goal.with_cap(tree.report.worst), self._options)
        except LimitError:  # The width is too narrow to meet the cap with these costs.
            return self._unproven(tree)
        lower_bound = max(best.lower_bound, self._lower_bound)
        return Found(best.tree, lower_bound, best.proven and is_least, self._earlier_nodes)

    def _search(self, goal: Goal, options: Options) -> Found:
        driver = Driver(self._position._replace(goal=goal), options, self._cache, self._tree)
        try:
            found = driver.run()
        finally:
            self._earlier_nodes += driver.scheduler.nodes
        self._tree = found.tree
        return found

    def _unproven(self, tree: Subtree) -> Found:
        self._is_seeking_cap = True
        cap = tree.report.worst
        self._report(Progress(None, lower_bound=0, width=None, nodes=0, seconds=0, max_guesses=cap))
        return Found(tree, self._lower_bound, False, self._earlier_nodes)

    def _report(self, progress: Progress) -> None:
        """While it seeks the cap, a search's own totals are not in the user's costs."""
        if self._users_progress is None:
            return
        if self._is_seeking_cap and self._tree:
            offset = self._position.goal.offset
            total = self._position.total_of(self._tree) + offset
            progress = replace(progress, total=total, lower_bound=self._lower_bound + offset)
        nodes = self._earlier_nodes + progress.nodes
        seconds = time.monotonic() - self._start
        self._users_progress(replace(progress, nodes=nodes, seconds=seconds))
