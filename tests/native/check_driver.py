"""Holds a build of driver.c against the oracle: check_driver.py KERNEL COMMAND..."""

import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import oracle
from helpers import random_code

import bullscows as bc

KERNEL, *COMMAND = sys.argv[1:]


def rules_of(length, count, repeats):
    return bc.Rules(length=length, symbols="0123456789ABCDEF"[:count], repeats=repeats)


def drive(rules, codes, guesses, search=False):
    length = rules.length
    words = [length, len(rules.symbols), int(rules.repeats), len(codes), *codes, len(guesses)]
    text = " ".join(map(str, [*words, *guesses, int(search)]))
    done = subprocess.run(COMMAND, input=text, stdout=subprocess.PIPE, text=True, check=True)
    name, *lines = done.stdout.splitlines()
    assert name == KERNEL, name
    answers = [(b, c) for b in range(length + 1) for c in range(length + 1 - b)]
    answers.remove((length - 1, 1))
    for guess, line in zip(guesses, lines[: len(guesses)], strict=True):
        counts = Counter(oracle.score(code, guess) for code in codes)
        assert list(map(int, line.split())) == [counts[a] for a in answers], (rules, guess)
    return lines[len(guesses) :]


def main():
    rng, checked = random.Random(1), 0
    for length in range(1, 11):
        for size in 1, 15, 16, 17, 64, 255, 256, 700:
            rules = rules_of(length, rng.randint(max(2, length), 16), rng.random() < 0.5)
            codes = sorted({random_code(rng, rules) for _ in range(size)})
            drive(rules, codes, [random_code(rng, rules) for _ in range(65)] + codes[:2])
            checked += 1
    large = rules_of(5, 11, True)
    drive(large, oracle.secrets(large), ["00000"])
    for game in [(2, 9, True), (3, 6, False), (4, 4, True), (5, 3, True), (6, 2, True)] * 3:
        rules = rules_of(*game)
        codes = sorted(rng.sample(oracle.secrets(rules), 12))
        expected = oracle.one_step_guess("minimax", rules, codes), oracle.least_total(rules, codes)
        assert drive(rules, codes, [], search=True) == list(map(str, expected))
        checked += 1
    for game, total in ((3, 10, False), "3575"), ((4, 6, True), "5625"):
        assert drive(rules_of(*game), oracle.secrets(rules_of(*game)), [], search=True)[1] == total
    print(f"{KERNEL}: {checked + 3} cases agree with the oracle")


main()
