"""Win rates between the levels, from seeded duels. Errors are one standard error."""

import argparse
import math
import statistics
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import bullscows as bc

LEVELS = ("easy", "hard", "expert", "master")
ITEMS = ("high-low", "shot", "shuffle", "change")


def first_wins(rules: bc.Rules, names: tuple[str, str], armed: Iterable[int], seed: int) -> bool:
    duel = bc.Duel(rules, seed=seed, items=dict.fromkeys(armed, ITEMS))
    players = [bc.Computer(name, seed=seed) for name in names]
    while duel.outcome is None:
        duel.play(players[duel.turn].move(duel.view(duel.turn)))
    return duel.outcome.winner == 0


def percent(samples: list[float], places: int = 1) -> str:
    error = statistics.stdev(samples) / math.sqrt(len(samples))
    return f"{100 * statistics.fmean(samples):.{places}f} ± {100 * error:.{places}f}"


class Arena:
    def __init__(self, pool: ProcessPoolExecutor, duels: int) -> None:
        self.pool, self.duels = pool, duels

    def wins(
        self,
        rules: bc.Rules,
        name: str,
        rival: str,
        seat: int,
        armed: tuple[bool, bool] = (False, False),
    ) -> list[float]:
        """For each seed, whether `name` won from this seat. `armed` is (it, the rival)."""
        names = (rival, name) if seat else (name, rival)
        seats = [place for place in (0, 1) if armed[place != seat]]
        play = partial(first_wins, rules, names, seats)
        return [won != seat for won in self.pool.map(play, range(self.duels), chunksize=100)]

    def over_both_seats(self, name: str, rival: str, armed: tuple[bool, bool]) -> str:
        seats = [self.wins(bc.HIT_AND_BLOW, name, rival, seat, armed) for seat in (0, 1)]
        return percent([(first + second) / 2 for first, second in zip(*seats, strict=True)])

    def levels(self) -> None:
        print("| First mover | " + " | ".join(LEVELS) + " |\n|---" + "|---:" * len(LEVELS) + "|")
        for name in LEVELS:
            cells = [percent(self.wins(bc.BULLS_AND_COWS, name, rival, 0)) for rival in LEVELS]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)

    def items(self) -> None:
        print("| With items | Against | Wins |\n|---|---|---:|")
        for name, rival in [*zip(LEVELS, LEVELS, strict=True), ("master", "expert")]:
            wins = self.over_both_seats(name, rival, (True, name != rival))
            print(f"| {name} | {rival} {'without' if name == rival else 'with items'} | {wins} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["levels", "items"])
    parser.add_argument("--duels", type=int, default=2000, help="for each pairing and seat")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.workers) as pool:
        getattr(Arena(pool, args.duels), args.table)()


if __name__ == "__main__":
    main()
