"""Regenerates the best-known tree for 5 of 10, which always wins within seven guesses.

One `solve` call will not do. After three answers of two cows, seven guesses are only enough
behind a fourth guess that ranks in the thousands, so that set is searched in full. The two
guesses that lead to it are from the tree published at
https://github.com/Weijie608/Bulls-and-Cows-5-Digit-Solver; all the others are searched here.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor

from compose import tree_after

import bullscows as bc
from bullscows import _core
from bullscows.books import BOOKS, FOLDER
from bullscows.solver.goal import FULL_WIDTH, make_goal

RULES = bc.Rules(length=5)
MAX_GUESSES = 7
HARD_LINE, HARD_ANSWER = ("01234", "53467", "26150"), (0, 2)
SHARED_SIZE = 2000
"""A larger set takes the guess that does best in a trial; a wide search of several costs too much."""
TRIAL_GUESSES, TRIAL_WIDTH = 8, 64


def searcher_for(left: bc.Candidates, made: int) -> _core.Searcher:
    return _core.Searcher(make_goal(left, max_guesses=MAX_GUESSES - made).new_problem())


def best_in_trial(left: bc.Candidates, made: int, pool: ThreadPoolExecutor) -> str:
    guesses = searcher_for(left, made).guesses(left._codes, 0, 32 * TRIAL_GUESSES, _core.INFINITY)

    def total(index: int) -> int:
        only = guesses.part(index, index + 1)
        return searcher_for(left, made).solve(left._codes, 0, TRIAL_WIDTH, _core.INFINITY, only)[0]

    totals = list(pool.map(total, range(len(guesses))))
    return guesses[totals.index(min(totals))]


def search(left: bc.Candidates, made: int, width: int) -> bc.StrategyTree:
    any_guess = _core.Codes(RULES._space)
    total, plan = searcher_for(left, made).solve(left._codes, 0, width, _core.INFINITY, any_guess)
    if total >= _core.INFINITY:
        raise SystemExit(f"width {width} is too narrow for {left!r}")
    if len(left) > 300:
        print(f"{len(left)} codes after {made} guesses: {total}", flush=True)
    return bc.StrategyTree(left, plan)


def make_tree(width: int, pool: ThreadPoolExecutor) -> bc.StrategyTree:
    guess_for: dict[bc.Candidates, str] = {}
    jobs: dict[bc.Candidates, tuple[int, int]] = {}

    def divide(left: bc.Candidates, made: int, on_hard_line: bool) -> None:
        if on_hard_line and made == len(HARD_LINE):
            jobs[left] = made, FULL_WIDTH
        elif on_hard_line or len(left) > SHARED_SIZE:
            guess_for[left] = HARD_LINE[made] if on_hard_line else best_in_trial(left, made, pool)
            for answer, cell in left.partition(guess_for[left]).items():
                divide(cell, made + 1, on_hard_line and answer == HARD_ANSWER)
        else:
            jobs[left] = made, width

    divide(bc.Candidates(RULES), 0, True)
    longest_first = sorted(jobs, key=lambda left: (jobs[left][1], -len(left)))
    trees = {left: pool.submit(search, left, *jobs[left]) for left in longest_first}

    def join(_: object, left: bc.Candidates) -> bc.StrategyTree:
        return (
            tree_after(left, guess_for[left], join) if left in guess_for else trees[left].result()
        )

    return join(None, bc.Candidates(RULES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--width", type=int, default=1024)
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    with ThreadPoolExecutor(args.workers) as pool:
        tree = make_tree(args.width, pool)
    (FOLDER / f"{BOOKS[RULES].name}.json").write_text(tree.to_json() + "\n")
    print(tree.report, f"total {tree.report.total}, {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
