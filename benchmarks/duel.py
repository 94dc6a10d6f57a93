"""Master against the Master of another build, and how true the chance to win is.

The rival moves through its own `engine` command. Errors are one standard error.
"""

import argparse
import json
import statistics
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from typing import Any

from strength import ITEMS, percent

import bullscows as bc

SETTINGS: dict[str, tuple[bc.Rules, dict[str, Any], float]] = {
    "3 of 10, standard items": (bc.HIT_AND_BLOW, {"items": ITEMS}, 1),
    "3 of 10": (bc.HIT_AND_BLOW, {}, 1 / 2),
    "3 of 10, draws, 5 guesses": (bc.HIT_AND_BLOW, {"ties": "draw", "max_guesses": 5}, 1 / 3),
    "4 of 10": (bc.BULLS_AND_COWS, {}, 1 / 5),
    "4 of 10, standard items": (bc.BULLS_AND_COWS, {"items": ITEMS}, 1 / 10),
    "Mastermind": (bc.MASTERMIND, {}, 1 / 5),
    "5 of 10, standard items": (bc.Rules(length=5), {"items": ITEMS}, 1 / 75),
}
"""Each with its share of --duels."""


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
            start = time.perf_counter()
            while not duel.outcome and duel.turn == seat:
                duel.play(bc.Computer("master", seed=seed).move(duel.view(seat)))
            slowest = max(slowest, time.perf_counter() - start)
            while not duel.outcome and duel.turn != seat:
                duel.play(rivals_move(python, duel.view(1 - seat), seed))
        scores.append(score_of(duel, seat))
    return statistics.fmean(scores), slowest


def forecasts(name: str, seed: int) -> list[tuple[float, float, float]]:
    """At each turn of Master against Master: the mover's chance, its score, and the seconds."""
    (rules, options, _), made = SETTINGS[name], []
    duel = bc.Duel(rules, seed=seed, **options)
    while not duel.outcome:
        view, start = duel.view(duel.turn), time.perf_counter()
        made.append((bc.win_chance(view), view.player, time.perf_counter() - start))
        while not duel.outcome and duel.turn == view.player:
            duel.play(bc.Computer("master", seed=seed).move(duel.view(duel.turn)))
    return [(chance, score_of(duel, seat), seconds) for chance, seat, seconds in made]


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
                made = [row for rows in pool.map(partial(forecasts, name), seeds) for row in rows]
                fifths = [[row for row in made if min(4, int(5 * row[0])) == k] for k in range(5)]
                errors = [[score - chance for chance, score, _ in rows] for rows in fifths]
                cells = [percent(each) if len(each) > 1 else "" for each in errors]
                times = tuple(seconds for *_, seconds in made)
            print(f"| {name} | {' | '.join(cells)} | {max(times):.2f} s |", flush=True)


if __name__ == "__main__":
    main()
