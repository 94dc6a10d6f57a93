"""Learns the static evaluation of a duel with items, by self-play.

Each round plays duels under many rules with the network so far, and fits it to what the search
then finds, as temporal-difference learning does. It takes about an hour on two cores. To ship the
result, copy it to src/bullscows/search/network.bin.
"""

import argparse
import multiprocessing
import random
import time
from collections import deque
from typing import NamedTuple

import numpy as np

import bullscows as bc
from bullscows.model.back_end import NETWORK_SHAPE
from bullscows.model.items import ITEM_NAMES, STANDARD_ITEMS, attacks_among, draw_defences
from bullscows.players import master
from bullscows.players.positions import position_in
from bullscows.search.duel_search import DuelSearch
from bullscows.search.network import with_header
from bullscows.support import files
from bullscows.support.streams import Stream

INPUTS = len(NETWORK_SHAPE["inputs"])
FIRST_LAYER, SECOND_LAYER = NETWORK_SHAPE["layers"]
INPUT_ONE, WEIGHT_ONE = NETWORK_SHAPE["input_one"], NETWORK_SHAPE["weight_one"]
WEIGHT_LIMIT, UNIT_LIMIT = NETWORK_SHAPE["weight_limit"], NETWORK_SHAPE["unit_limit"]

LENGTHS = {1: 10, 2: 50, 3: 560, 4: 220, 5: 60, 6: 60, 7: 20, 8: 10, 9: 5, 10: 5}
"""How often each length of code is played. A long code takes far more time."""
EXPLORATION = 0.12
"""The share of the moves that are random."""
TRACE_DECAY = 0.7
"""How much of what a later turn has shown is passed back to the turn before it."""
KEPT_ROUNDS = 12
JOBS_A_ROUND = 24
BATCH = 256
STEPS_A_ROUND, STEPS_IN_LAST_ROUND = 6000, 400_000


class Network:
    """This is evaluate_duel of duel/network.c, in floats. It is fitted by Adam."""

    def __init__(self, rng: np.random.Generator) -> None:
        first, second = (INPUTS, FIRST_LAYER), (SECOND_LAYER, FIRST_LAYER)
        shapes = [first, second, (SECOND_LAYER,), (SECOND_LAYER,), (1,)]
        self.weights = [rng.normal(0, 0.15, shape).astype(np.float32) for shape in shapes]
        self._mean_slopes = [np.zeros_like(each) for each in self.weights]
        self._mean_squares = [np.zeros_like(each) for each in self.weights]

    def to_bytes(self) -> bytes:
        rounded = (np.round(each * WEIGHT_ONE).astype("<i2") for each in self.weights)
        return b"".join(each.tobytes() for each in rounded)

    def layers(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The two hidden layers, and the output: a share of the range that counting allows."""
        first, second, second_bias, last, last_bias = self.weights
        active = np.clip(inputs @ first, 0, UNIT_LIMIT)
        hidden = np.clip(active @ second.T + second_bias, 0, UNIT_LIMIT)
        logit = np.clip(hidden @ last + last_bias, -30, 30)
        return active, hidden, 1 / (1 + np.exp(-logit))

    def chances(self, samples: "Samples") -> np.ndarray:
        *_, share = self.layers(samples.inputs)
        return samples.least + (samples.most - samples.least) * share

    def fit(self, samples: "Samples", rate: float) -> None:
        """Takes one step down the cross-entropy."""
        _, second, _, last, _ = self.weights
        active, hidden, share = self.layers(samples.inputs)
        error = samples.least + (samples.most - samples.least) * share - samples.targets
        at_hidden = np.outer(error, last) * ((hidden > 0) & (hidden < UNIT_LIMIT))
        at_active = at_hidden @ second * ((active > 0) & (active < UNIT_LIMIT))
        slopes = (
            samples.inputs.T @ at_active,
            at_hidden.T @ active,
            at_hidden.sum(0),
            error @ hidden,
            error.sum(),
        )
        for weights, slope, mean_slope, mean_square in zip(
            self.weights, slopes, self._mean_slopes, self._mean_squares, strict=True
        ):
            mean_slope += 0.1 * (slope - mean_slope)
            mean_square += 0.01 * (slope * slope - mean_square)
            weights -= rate * mean_slope / (np.sqrt(mean_square) + 1e-3)
            np.clip(weights, -WEIGHT_LIMIT, WEIGHT_LIMIT, out=weights)


class Samples(NamedTuple):
    """Each array has a row for the start of each turn."""

    inputs: np.ndarray
    least: np.ndarray
    most: np.ndarray
    targets: np.ndarray

    def rows(self, indices: np.ndarray) -> "Samples":
        return Samples(*(column[indices] for column in self))


def joined(parts: list[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def draw_duel(rng: random.Random) -> bc.Duel:
    (length,) = rng.choices(list(LENGTHS), list(LENGTHS.values()))
    rules = bc.Rules(
        length=length,
        leading_zero=rng.random() > 0.12,
        free_guesses=length <= 6 and rng.random() < 0.08,
    )
    # One seat has at least one item, and the other may have none.
    seats = rng.sample([0, 1], 2)
    unequal = {
        seat: rng.sample(ITEM_NAMES, rng.choice([fewest, rng.randint(fewest, len(ITEM_NAMES))]))
        for fewest, seat in enumerate(seats)
    }
    items = rng.choice([STANDARD_ITEMS, STANDARD_ITEMS, ITEM_NAMES, unequal, unequal, unequal])
    limit = rng.randint(2, 5 + length) if rng.random() < 0.4 else None
    ties = "draw" if rng.random() < 0.25 else "first"
    return bc.Duel(rules, seed=rng.getrandbits(64), items=items, ties=ties, max_guesses=limit)


def random_move(rng: random.Random, view: bc.View, may_use_item: bool) -> bc.Move:
    """The search also weighs bad moves, so the network must have seen where they lead."""
    items = view.items_left if may_use_item else ()
    defences = draw_defences(view.rules, view.secret, items, Stream(rng.getrandbits(64)))
    kinds = [attacks_among(items), defences, view.candidates, view.rival_candidates]
    return rng.choice(rng.choice([moves for moves in kinds if moves]))


def play_duel(rng: random.Random, network: Network) -> Samples:
    duel, weights = draw_duel(rng), network.to_bytes()
    rows, leads_on = [], []
    while duel.outcome is None:
        view = duel.view(duel.turn)
        position = position_in(view)
        search = DuelSearch(position, rng.getrandbits(64), weights)
        found = search.analyse(position, 0)
        if position.must_hit:
            break
        if position.may_use_item:
            inputs = np.array(search.network_inputs(position)) / INPUT_ONE
            rows.append((inputs, *search.counted_range(position), found.chance.value))
            if len(view.candidates) == 1 and leads_on:
                leads_on[-1] = False  # The search does not ask the network about a known code.
            leads_on.append(not found.chance.proven)
        guess, chance = next(iter(found.guesses.items()))
        move = master.best_item(view, found.items, chance, Stream(rng.getrandbits(64))) or guess
        if rng.random() < EXPLORATION:
            move, leads_on[-1] = random_move(rng, view, position.may_use_item), False
        duel.play(move)
    samples = Samples(*(np.array(column, np.float32) for column in zip(*rows, strict=True)))
    pass_errors_back(samples, network.chances(samples), leads_on)
    return samples


def pass_errors_back(samples: Samples, estimates: np.ndarray, leads_on: list[bool]) -> None:
    """The search valued each turn by the network's estimates for the next one.

    Where the best move was played, the error of that estimate mends the turn's target. The luck of
    the answer does not enter into it, so a long duel teaches its opening in a single round.
    """
    targets = samples.targets
    for turn in reversed(range(len(targets) - 1)):
        if leads_on[turn]:
            rivals_gain = targets[turn + 1] - estimates[turn + 1]
            targets[turn] -= TRACE_DECAY * rivals_gain


def self_play(seed: int, duels: int, network: Network) -> Samples:
    rng = random.Random(seed)
    return joined([play_duel(rng, network) for _ in range(duels)])


def train(rounds: int, duels_a_round: int) -> Network:
    rng, start = np.random.default_rng(1), time.monotonic()
    network, kept = Network(rng), deque(maxlen=KEPT_ROUNDS)
    with multiprocessing.Pool() as pool:
        for number in range(rounds):
            # The values of the early rounds are soon stale, so few are made and few are kept.
            share_done = number / rounds
            duels = max(1, round(duels_a_round * min(1, 0.15 + 1.5 * share_done) / JOBS_A_ROUND))
            jobs = [(JOBS_A_ROUND * number + job, duels, network) for job in range(JOBS_A_ROUND)]
            kept.append(joined(pool.starmap(self_play, jobs, chunksize=1)))
            samples = joined(list(kept)[-1 - round(share_done * KEPT_ROUNDS) :])
            error = np.sqrt(np.mean((network.chances(kept[-1]) - kept[-1].targets) ** 2))

            steps = STEPS_A_ROUND if number < rounds - 1 else STEPS_IN_LAST_ROUND
            for step in range(steps):
                batch = samples.rows(rng.integers(len(samples.targets), size=BATCH))
                network.fit(batch, rate=0.002 * (1.005 - step / steps))
            seconds = time.monotonic() - start
            news = f"{len(samples.targets)} positions, error {error:.4f}, {seconds:.0f} s"
            print(f"round {number + 1}: {news}", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", required=True, help="the file to write, once training is done")
    parser.add_argument("--rounds", type=int, default=24)
    parser.add_argument("--duels", type=int, default=3000, help="in each round")
    args = parser.parse_args()
    with files.claimed(args.output):
        network = train(args.rounds, args.duels)
        files.write_atomically(args.output, with_header(network.to_bytes()))


if __name__ == "__main__":
    main()
