"""Master against the Master of another build, and how true the chance to win is.

The rival moves through its own `engine` command. Errors are one standard error, and
times are CPU time.
"""

import argparse
import json
import math
import statistics
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from typing import Any

from strength import ITEMS, percent

import bullscows as bc

UNEQUAL = {0: ("shot", "change"), 1: ("slash", "shuffle", "high-low")}
SETTINGS: dict[str, tuple[bc.Rules, dict[str, Any], float]] = {
    "3 of 10, standard items": (bc.HIT_AND_BLOW, {"items": ITEMS}, 1),
    "3 of 10": (bc.HIT_AND_BLOW, {}, 1),
    "3 of 10, draws, 5 guesses": (bc.HIT_AND_BLOW, {"ties": "draw", "max_guesses": 5}, 1),
    "3 of 10, standard items, draws, 3 guesses": (
        bc.HIT_AND_BLOW,
        {"items": ITEMS, "ties": "draw", "max_guesses": 3},
        1,
    ),
    "3 of 10, unequal items": (bc.HIT_AND_BLOW, {"items": UNEQUAL}, 1),
    "4 of 10": (bc.BULLS_AND_COWS, {}, 1),
    "4 of 10, standard items": (bc.BULLS_AND_COWS, {"items": ITEMS}, 1 / 2),
    "4 of 10, unequal items, 4 guesses": (
        bc.BULLS_AND_COWS,
        {"items": UNEQUAL, "max_guesses": 4},
        1,
    ),
    "Mastermind": (bc.MASTERMIND, {}, 1),
    "6 of 10, a Shot for one": (bc.Rules(length=6), {"items": {1: ("shot",)}}, 1 / 2),
}
"""Each with its share of --duels."""
FEWEST_DUELS = 10


@cache
def engine(python: str) -> subprocess.Popen[str]:
    command = [python, "-I", "-m", "bullscows", "engine"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def rivals_move(python: str, view: bc.View, seed: int) -> Any:
    params = {"view": json.loads(view.to_json()), "level": "master", "seed": seed}
    request, rival = {"jsonrpc": "2.0", "id": 1, "method": "move", "params": params}, engine(python)
    assert rival.stdin and rival.stdout
    print(json.dumps(request), file=rival.stdin, flush=True)
    return json.loads(rival.stdout.readline())["result"]["move"]


def score_of(duel: bc.Duel, seat: int) -> float:
    assert duel.outcome
    return 0.5 if duel.outcome.winner is None else duel.outcome.winner == seat


def both_seats(python: str, name: str, seed: int) -> tuple[float, float]:
    """Our mean score, and our slowest turn."""
    (rules, options, _), scores, slowest = SETTINGS[name], [], 0.0
    for seat in (0, 1):
        duel = bc.Duel(rules, seed=seed, **options)
        while not duel.outcome:
            start = time.process_time()
            while not duel.outcome and duel.turn == seat:
                duel.play(bc.Computer("master", seed=seed).move(duel.view(seat)))
            slowest = max(slowest, time.process_time() - start)
            while not duel.outcome and duel.turn != seat:
                duel.play(rivals_move(python, duel.view(1 - seat), seed))
        scores.append(score_of(duel, seat))
    return statistics.fmean(scores), slowest


def forecasts(name: str, seed: int) -> list[tuple[float, float, float]]:
    """At each turn of Master against Master: the mover's chance, its score, and the seconds."""
    (rules, options, _), made = SETTINGS[name], []
    duel = bc.Duel(rules, seed=seed, **options)
    while not duel.outcome:
        view, start = duel.view(duel.turn), time.process_time()
        made.append((bc.win_chance(view), view.player, time.process_time() - start))
        while not duel.outcome and duel.turn == view.player:
            duel.play(bc.Computer("master", seed=seed).move(duel.view(duel.turn)))
    return [(chance, score_of(duel, seat), seconds) for chance, seat, seconds in made]


def calibration(duels: list[list[tuple[float, float, float]]], fifth: int) -> str:
    """The outcome less the chance. The turns of a duel share its outcome, so errors go by duels."""
    gaps = [
        [score - chance for chance, score, _ in turns if min(4, int(5 * chance)) == fifth]
        for turns in duels
    ]
    if sum(map(bool, gaps)) < FEWEST_DUELS:
        return ""
    count = sum(map(len, gaps))
    mean = sum(map(sum, gaps)) / count
    error = math.hypot(*(sum(each) - mean * len(each) for each in gaps)) / count
    return f"{100 * mean:.1f} ± {100 * error:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rival", metavar="PYTHON", help="without it, the calibration is printed")
    parser.add_argument("--duels", type=int, default=3000)
    parser.add_argument("--only", choices=SETTINGS, nargs="+", default=SETTINGS)
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in args.only:
            seeds = range(max(2, round(args.duels * SETTINGS[name][2] / 2)))
            if args.rival:
                scores, times = zip(
                    *pool.map(partial(both_seats, args.rival, name), seeds), strict=True
                )
                cells = [str(2 * len(seeds)), percent(list(scores))]
            else:
                duels = list(pool.map(partial(forecasts, name), range(2 * len(seeds))))
                cells = [str(len(duels)), *(calibration(duels, fifth) for fifth in range(5))]
                times = tuple(seconds for turns in duels for *_, seconds in turns)
            print(f"| {name} | {' | '.join(cells)} | {max(times):.2f} s |", flush=True)


if __name__ == "__main__":
    main()
