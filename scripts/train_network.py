"""Learns search/network.bin, the static evaluation of a duel with items, by self-play.

Each round plays duels under many rules with the network so far, and fits it to what the search
then finds, as temporal-difference learning does. It takes about a quarter of an hour on two cores.
"""

import argparse
import multiprocessing
import random
import time
from collections import deque

import numpy as np

import bullscows as bc
from bullscows import _core
from bullscows.model.items import ITEM_NAMES, STANDARD_ITEMS, attacks_among, draw_defences
from bullscows.players import master
from bullscows.search import duel_search
from bullscows.support.streams import Stream

INPUTS, FIRST, SECOND = 75, 64, 24
INPUT_ONE, WEIGHT_ONE, MOST_WEIGHT, MOST_ACTIVE = 256, 1024, 4, 8
LENGTHS = {1: 10, 2: 40, 3: 560, 4: 200, 5: 50, 6: 10, 7: 3, 8: 1, 9: 0.5, 10: 0.3}
"""How often each is played; a long code takes far more time."""
EXPLORATION = 0.12
KEPT_ROUNDS = 8
BATCH = 256


def draw_duel(rng: random.Random) -> bc.Duel:
    (length,) = rng.choices(list(LENGTHS), list(LENGTHS.values()))
    odd = length <= 5 and rng.random() < 0.15, length <= 4 and rng.random() < 0.08
    rules = bc.Rules(length=length, leading_zero=not odd[0], free_guesses=odd[1])
    uneven = {seat: rng.sample(ITEM_NAMES, rng.randint(seat, 5)) for seat in rng.sample([0, 1], 2)}
    items = rng.choice([STANDARD_ITEMS, STANDARD_ITEMS, ITEM_NAMES, uneven, uneven])
    limit = rng.randint(2, 7 + length) if rng.random() < 0.25 else None
    ties = "draw" if rng.random() < 0.25 else "first"
    return bc.Duel(rules, seed=rng.getrandbits(64), items=items, ties=ties, max_guesses=limit)


def random_move(rng: random.Random, view: bc.View, may_use_item: bool) -> bc.Move:
    """The search also weighs bad moves, so the network must have seen where they lead."""
    items = view.items_left if may_use_item else ()
    stream = Stream(rng.getrandbits(64))
    options = [attacks_among(items), draw_defences(view.rules, view.secret, items, stream)]
    options += [view.candidates, view.rival_candidates]
    return rng.choice(rng.choice([each for each in options if each]))


def network_inputs(position: duel_search.DuelPosition) -> list[int]:
    search = duel_search.new_search(position.own.left.rules, 0, [], bytes(_core.NETWORK_BYTES))
    return search.inputs(*position.for_core)


def self_play(job: tuple[int, int, bytes]) -> tuple[np.ndarray, np.ndarray]:
    """The inputs at the start of each turn, and the value that the search found there."""
    seed, duels, network = job
    rng, inputs, values = random.Random(seed), [], []
    for _ in range(duels):
        duel = draw_duel(rng)
        while duel.outcome is None:
            view = duel.view(duel.turn)
            position = master.position_in(view)
            found = duel_search.analyse(position, 0, rng.getrandbits(64), network=network)
            if position.may_use_item and not position.must_hit:
                inputs.append(network_inputs(position))
                values.append(found.value)
            item = master.best_item(view, found, Stream(rng.getrandbits(64)))
            is_random = rng.random() < EXPLORATION
            best = item or next(iter(found.guesses))
            duel.play(random_move(rng, view, position.may_use_item) if is_random else best)
    return np.array(inputs, np.float32) / INPUT_ONE, np.array(values, np.float32)


class Network:
    """As evaluate_duel in duel/network.c, in floats. It is fitted by Adam."""

    def __init__(self, rng: np.random.Generator) -> None:
        shapes = [(INPUTS, FIRST), (SECOND, FIRST), (SECOND,), (SECOND,), (1,)]
        self.weights = [rng.normal(0, 0.15, shape).astype(np.float32) for shape in shapes]
        self._moments = [[np.zeros_like(each), np.zeros_like(each)] for each in self.weights]

    def to_bytes(self) -> bytes:
        return b"".join(np.round(w * WEIGHT_ONE).astype("<i2").tobytes() for w in self.weights)

    def fit(self, inputs: np.ndarray, values: np.ndarray, rate: float) -> float:
        """One step on the cross-entropy. Returns the squared error before it."""
        first, second, second_bias, last, last_bias = self.weights
        active = np.clip(inputs @ first, 0, MOST_ACTIVE)
        hidden = np.clip(active @ second.T + second_bias, 0, MOST_ACTIVE)
        error = 1 / (1 + np.exp(-np.clip(hidden @ last + last_bias, -30, 30))) - values
        at_hidden = np.outer(error, last) * ((hidden > 0) & (hidden < MOST_ACTIVE))
        at_active = at_hidden @ second * ((active > 0) & (active < MOST_ACTIVE))
        slopes = (
            inputs.T @ at_active,
            at_hidden.T @ active,
            at_hidden.sum(0),
            error @ hidden,
            error.sum(),
        )
        for weights, moments, slope in zip(self.weights, self._moments, slopes, strict=True):
            moments[0] += 0.1 * (slope - moments[0])
            moments[1] += 0.01 * (slope * slope - moments[1])
            weights -= rate * moments[0] / (np.sqrt(moments[1]) + 1e-3)
            np.clip(weights, -MOST_WEIGHT, MOST_WEIGHT, out=weights)
        return float(error @ error) / len(error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=32)
    parser.add_argument("--duels", type=int, default=1200, help="in each round")
    args = parser.parse_args()
    rng, start = np.random.default_rng(1), time.monotonic()
    network, kept = Network(rng), deque(maxlen=KEPT_ROUNDS)
    with multiprocessing.Pool() as pool:
        for number in range(args.rounds):
            done = number / args.rounds
            duels = round(args.duels * min(1, 0.2 + 2 * done) / 16)  # early values are soon stale
            jobs = [(16 * number + job, duels, network.to_bytes()) for job in range(16)]
            kept.append(
                [np.concatenate(each) for each in zip(*pool.map(self_play, jobs, 1), strict=True)]
            )
            recent = list(kept)[-1 - round(done * KEPT_ROUNDS) :]
            inputs, values = (np.concatenate(each) for each in zip(*recent, strict=True))
            steps = 3000 if number < args.rounds - 1 else 40_000
            for step in range(steps):
                batch = rng.integers(len(values), size=BATCH)
                error = network.fit(inputs[batch], values[batch], 0.003 * (1.02 - step / steps))
            duel_search.NETWORK_FILE.write_bytes(network.to_bytes())
            seconds = time.monotonic() - start
            print(
                f"{number}: {len(values)} positions, error {error**0.5:.4f}, {seconds:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
