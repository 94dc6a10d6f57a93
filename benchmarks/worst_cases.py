"""Prints the rows of "The least worst case" in docs/results.md. The oracle replays each tree."""

import argparse
import json
import threading

from measure import name_of, rules_of
from results import oracle

import bullscows as bc

GAMES = [rules_of(4, count, True) for count in range(2, 13)]
GAMES += [rules_of(5, count, True) for count in range(2, 9)]
GAMES += [bc.HIT_AND_BLOW, bc.BULLS_AND_COWS, bc.Rules(leading_zero=False)]


def search(left: bc.Candidates, seconds: float, **options: object) -> bc.Solution:
    cancel = threading.Event()
    timer = threading.Timer(seconds, cancel.set)
    timer.daemon = True
    timer.start()
    best = bc.solve(left, max_guesses="least", cancel=cancel, memory_mb=2048, **options)
    wins = oracle.replay_stored_tree(json.loads(best.tree.to_json()))
    assert max(wins) == best.tree.report.worst
    assert sum(guesses * count for guesses, count in wins.items()) == best.tree.report.total
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="as the page names it")
    parser.add_argument("--seconds", type=float, default=120, help="the most for each search")
    args = parser.parse_args()
    for rules in (each for each in GAMES if name_of(each) in (args.games or [name_of(each)])):
        left = bc.Candidates(rules)
        alone = search(left, args.seconds, costs=(0, 0))
        best = search(left, args.seconds) if alone.proven else alone
        report = best.tree.report
        worst = f"**{report.worst}**" if alone.proven else f"at most {report.worst}"
        total = f"**{report.total:,}**" if alone.proven and best.proven else ""
        print(f"| {name_of(rules)} | {worst} | {total} |", flush=True)


if __name__ == "__main__":
    main()
