"""Win rates between the levels, from seeded duels. Errors are one standard error."""

import argparse
import math
import statistics
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import bullscows as bc

LEVELS = ("easy", "hard", "expert", "master")
ITEMS = ("high-low", "shot", "shuffle", "change")
RELABELLED_OPTIMAL = "optimal"


def make_player(name: str, seed: int) -> Callable[[bc.View], object]:
    if name != RELABELLED_OPTIMAL:
        return bc.Computer(name, seed=seed).move

    def without_racing(view: bc.View) -> str:
        return bc.strategy("master", seed=2 * seed + view.player)(view.candidates)

    return without_racing


def first_wins(rules: bc.Rules, names: tuple[str, str], armed: Iterable[int], seed: int) -> bool:
    duel = bc.Duel(rules, seed=seed, items=dict.fromkeys(armed, ITEMS))
    players = [make_player(name, seed) for name in names]
    while duel.outcome is None:
        duel.play(players[duel.turn](duel.view(duel.turn)))
    return duel.outcome.winner == 0


def percent(samples: list[float]) -> str:
    error = statistics.stdev(samples) / math.sqrt(len(samples))
    return f"{100 * statistics.fmean(samples):.1f} ± {100 * error:.1f}"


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

    def race(self) -> None:
        """The rival's length of game does not depend on who it plays, nor a seat's on its own
        rival's, so optimal play's rate is an exact sum over its distribution."""
        print("| Rules | Seat | Optimal play (exact) | Master | Gain |\n|---|---|---:|---:|---:|")
        for rules in bc.HIT_AND_BLOW, bc.BULLS_AND_COWS:
            counts = bc.evaluate("master", rules, seed=0).distribution
            first = sum(count * sum(counts[k:]) for k, count in enumerate(counts)) / rules.size**2
            for seat, exact in enumerate((first, 1 - first)):
                wins = self.wins(rules, "master", RELABELLED_OPTIMAL, seat)
                cells = [
                    f"{100 * exact:.2f}",
                    percent(wins),
                    percent([won - exact for won in wins]),
                ]
                print(f"| {rules.length} of 10 | {seat + 1} | {' | '.join(cells)} |", flush=True)

    def items(self) -> None:
        print("| With items | Against | Wins |\n|---|---|---:|")
        for name in LEVELS:
            print(
                f"| {name} | {name} without | {self.over_both_seats(name, name, (True, False))} |"
            )
        print(
            f"| master | expert with items | {self.over_both_seats('master', 'expert', (True, True))} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["levels", "race", "items"])
    parser.add_argument("--duels", type=int, default=4000, help="for each pairing and seat")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.workers) as pool:
        getattr(Arena(pool, args.duels), args.table)()


if __name__ == "__main__":
    main()
