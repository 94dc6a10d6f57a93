"""What racing gains Master over plain optimal play, against a rival who plays optimally.

Each sample is one game of the rival's, against which Master's whole tree is walked, over every
secret. That leaves far less noise than single duels do. Errors are one standard error.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from strength import percent

import bullscows as bc


@cache
def optimal_wins(rules: bc.Rules) -> tuple[int, ...]:
    return bc.evaluate("optimal", rules).distribution


def gain(rules: bc.Rules, seat: int, seed: int) -> float:
    rival_game, rival = bc.Game(rules, seed=seed), bc.strategy("master", seed=seed)
    while rival_game.outcome is None:
        rival_game.guess(rival(rival_game.candidates))
    rival_guesses = [turn.move for turn in rival_game.history]
    allowed = len(rival_guesses) - seat
    master = bc.Computer("master", seed=seed)

    def wins(left: bc.Candidates, made: list[str]) -> int:
        if len(left) <= 2 or len(made) == allowed:
            return min(len(left), allowed - len(made))
        secrets = [rival_game.secret, next(iter(left))]
        duel = bc.Duel(rules, secrets=secrets[::-1] if seat else secrets)
        for number in range(2 * len(made) + seat):
            duel.play((made if duel.turn == seat else rival_guesses)[number // 2])
        guess = str(master.move(duel.view(seat)))
        return sum(
            1 if answer.bulls == rules.length else wins(cell, [*made, guess])
            for answer, cell in left.partition(guess).items()
        )

    plain = sum(optimal_wins(rules)[:allowed])
    return (wins(bc.Candidates(rules), []) - plain) / rules.size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--samples", type=int, default=120, help="classic; 3 of 10 gets 8 times more"
    )
    samples = parser.parse_args().samples
    print(
        "| Rules | Seat | Optimal play wins (exact) | Master gains, points |\n|---|---|---:|---:|"
    )
    with ProcessPoolExecutor() as pool:
        for rules, count in (bc.HIT_AND_BLOW, 8 * samples), (bc.BULLS_AND_COWS, samples):
            counts = optimal_wins(rules)
            first = sum(won * sum(counts[k:]) for k, won in enumerate(counts)) / rules.size**2
            for seat, name in enumerate(["first", "second"]):
                gains = list(pool.map(partial(gain, rules, seat), range(count)))
                exact = 100 * (1 - first if seat else first)
                print(
                    f"| {rules.length} of 10 | {name} | {exact:.2f} | {percent(gains, 2)} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
