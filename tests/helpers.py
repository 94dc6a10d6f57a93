"""Seeded random cases, and ways to run things in another process."""

import ctypes
import io
import json
import os
import pickle
import subprocess
import sys
import textwrap
from concurrent.futures import Executor, Future
from pathlib import Path

import oracle
import pytest

import bullscows as bc
from bullscows.console.main import main

ROOT = Path(__file__).parent.parent
DATA = Path(__file__).parent / "data"
STANDARD_ITEMS = ("high-low", "shot", "shuffle", "change")
FIVE_DIGITS = bc.Rules(length=5)
SUPER_MASTERMIND = bc.Rules(length=5, symbols="12345678", repeats=True)

UNDER_SANITIZER = "asan" in os.environ.get("LD_PRELOAD", "")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or terminals")
UNDER_WINE = os.name == "nt" and hasattr(ctypes.windll.ntdll, "wine_get_version")
needs_process_pool = pytest.mark.skipif(UNDER_WINE, reason="any large message hangs a pool there")
measures_memory = pytest.mark.skipif(
    sys.platform != "linux" or UNDER_SANITIZER, reason="needs Linux's plain memory accounting"
)


def random_rules(rng, most_strings=16**10, lengths=range(1, 11)):
    while True:
        length, count = rng.choice(lengths), rng.randint(2, 16)
        repeats = rng.random() < 0.5
        if count**length <= most_strings and (repeats or length <= count):
            symbols = "0123456789ABCDEF"[:count]
            return bc.Rules(
                length=length,
                symbols="".join(rng.sample(symbols, count)) if rng.random() < 0.2 else symbols,
                repeats=repeats,
                leading_zero=rng.random() < 0.7,
                free_guesses=rng.random() < 0.3,
            )


def random_code(rng, rules, as_guess=False):
    free = as_guess and rules.free_guesses
    while True:
        draw = rng.choices if free or rules.repeats else rng.sample
        code = "".join(draw(rules.symbols, k=rules.length))
        if free or oracle.is_secret(rules, code):
            return code


def random_set(rng, rules, most):
    """Scattered, or cut down by guesses, which leaves symmetry in it."""
    codes = oracle.secrets(rules)
    if rng.random() < 0.4:
        return bc.Candidates(rules, rng.sample(codes, min(len(codes), rng.randint(1, most))))
    secret = rng.choice(codes)
    while len(codes) > most:
        guess = random_code(rng, rules, as_guess=True)
        codes = oracle.groups(codes, guess)[oracle.score(secret, guess)]
    return bc.Candidates(rules, codes)


def everything(length, count, repeats=False):
    return bc.Candidates(bc.Rules(length=length, symbols="0123456789"[:count], repeats=repeats))


def replayed_cost(tree, costs=(1, 2)):
    wins = oracle.replay_stored_tree(json.loads(tree.to_json()))
    return sum(oracle.cost_of(costs, guesses) * count for guesses, count in wins.items())


def play_out(duel, players):
    while duel.outcome is None:
        duel.play(players[duel.turn].move(duel.view(duel.turn)))
    return duel


def run(*arguments, stdin="", env=None, cwd=None):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"} | (env or {}),
        cwd=cwd,
        timeout=300,
    )


def process(*arguments, **options):
    return run("-m", "bullscows", *arguments, **options)


def command(*arguments, stdin="", cwd="."):
    """The same as `process`, without the time that it takes to start one."""
    typed = stdin if isinstance(stdin, bytes) else stdin.encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(cwd)
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        patch.setattr(sys, "stdout", out := io.StringIO())
        patch.setattr(sys, "stderr", errors := io.StringIO())
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
    return subprocess.CompletedProcess(arguments, status, out.getvalue(), errors.getvalue())


def script(source):
    """Runs Python source that has `bc` imported, and returns what it printed."""
    done = run("-c", "import bullscows as bc\n" + textwrap.dedent(source))
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


class Counting(Executor):
    """Passes tasks on, and calls `on_task` with the number of each."""

    def __init__(self, inner=None, on_task=lambda number: None):
        self.inner, self.on_task, self.count = inner, on_task, 0

    def submit(self, function, /, *arguments):
        self.count += 1
        self.on_task(self.count)
        if self.inner:
            return self.inner.submit(function, *arguments)
        function, arguments = pickle.loads(pickle.dumps((function, arguments)))
        future = Future()
        future.set_result(function(*arguments))
        return future


def draw_position(rng, most_strings, sizes):
    """Mostly what guesses leave, which has symmetry and codes that are hard to tell apart."""
    while True:
        rules = random_rules(rng, most_strings, lengths=[2, 3, 3, 4, 4, 5, 6, 7])
        codes = oracle.secrets(rules)
        while len(codes) > sizes[-1] and rng.random() < 0.9:
            guess = random_code(rng, rules, as_guess=True)
            codes = oracle.groups(codes, guess)[oracle.score(rng.choice(codes), guess)]
        if len(codes) >= sizes[0]:
            size = min(len(codes), rng.choice(sizes)) if len(codes) > sizes[-1] else len(codes)
            return bc.Candidates(rules, rng.sample(codes, size))
