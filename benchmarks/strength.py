"""The strength of the levels, from seeded games. Errors are one standard error."""

import argparse
import math
import statistics
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

import bullscows as bc

LEVELS = ("beginner", "easy", "hard", "expert", "master")
ITEMS = ("high-low", "shot", "shuffle", "change")


def score(rules: bc.Rules, items: Iterable[str], levels: tuple[str, str], seed: int) -> float:
    """Of the first of the levels, over both seats."""
    wins = 0
    for seat in (0, 1):
        duel = bc.Duel(rules, seed=seed, items=items)
        while duel.outcome is None:
            player = bc.Computer(levels[duel.turn != seat], seed=seed)
            duel.play(player.move(duel.view(duel.turn)))
        wins += duel.outcome.winner == seat
    return wins / 2


def guesses_of(level: str | float, seed: int) -> int:
    game, computer = bc.Game(seed=seed), bc.Computer(level, seed=seed)
    while game.outcome is None:
        game.guess(str(computer.move(game.view())))
    return len(game.history)


def percent(samples: list[float], places: int = 1) -> str:
    error = statistics.stdev(samples) / math.sqrt(len(samples))
    return f"{100 * statistics.fmean(samples):.{places}f} ± {100 * error:.{places}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["levels", "dial"])
    parser.add_argument("--seeds", type=int, default=1000)
    args = parser.parse_args()
    seeds = range(args.seeds)
    with ProcessPoolExecutor() as pool:
        for level in [*(tenths / 10 for tenths in range(11)), *LEVELS] * (args.table == "dial"):
            counts = list(pool.map(partial(guesses_of, level), seeds, chunksize=50))
            error = statistics.stdev(counts) / math.sqrt(len(counts))
            print(f"| {level} | {statistics.fmean(counts):.2f} ± {error:.2f} |", flush=True)
        for weaker, level in list(pairwise(LEVELS)) * (args.table == "levels"):
            cells = [
                percent(list(pool.map(partial(score, *game, (level, weaker)), seeds, chunksize=10)))
                for game in ((bc.HIT_AND_BLOW, ITEMS), (bc.BULLS_AND_COWS, ()))
            ]
            print(f"| {level} | {weaker} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
