"""Deductions and puzzles against a brute force, and turns as text."""

import json
import random
import sys

import oracle
import pytest
from helpers import STANDARD_ITEMS, command, play_out, random_code, random_rules

import bullscows as bc

LOCK = bc.Rules(length=3, repeats=True)


def fitting(log, rows):
    turns = [log.turns[row - 1] for row in rows]
    codes = oracle.secrets(log.rules)
    return [code for code in codes if all(oracle.score(code, t.move) == t.answer for t in turns)]


def holds(codes, symbol, present, place):
    return all((symbol in (code if place is None else code[place])) == present for code in codes)


@pytest.mark.parametrize("seed", range(25))
def test_deductions_are_true_complete_and_have_no_row_to_spare(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, 700, range(1, 5))
    secret, count = random_code(rng, rules), rng.choice([1, 2, 3, 5, 15])
    guesses = [random_code(rng, rules, as_guess=True) for _ in range(count)]
    turns = tuple(bc.Turn(0, guess, rules.score(secret, guess)) for guess in guesses)
    log = bc.Log(rules, turns, tuple(range(3, count + 3)))
    facts, left = bc.deductions(log), fitting(log, range(1, count + 1))
    assert {fact[:3] for fact in facts} == {
        (symbol, present, place)
        for symbol in rules.symbols
        for present in (True, False)
        for place in (None, *range(rules.length))
        if holds(left, symbol, present, place)
        and (place is None or not holds(left, symbol, False, None))
    }
    for *claim, rows in facts:
        assert holds(fitting(log, rows), *claim)
        assert not any(holds(fitting(log, {*rows} - {row}), *claim) for row in rows)
    assert [len(fact.rows) for fact in facts] == sorted(len(fact.rows) for fact in facts)


def test_deductions_follow_a_defence():
    facts = {fact[:3]: fact.rows for fact in bc.deductions(bc.read_log("012 3A0B\nshuffle"))}
    assert facts["0", True, None] == (1,) and ("0", True, 0) not in facts
    facts = {fact[:3]: fact.rows for fact in bc.deductions(bc.read_log("012 0A1B\nchange 1 high"))}
    assert facts["3", False, 0] == (2,)


def test_a_hint_reasons_through_a_lock_puzzle():
    out = command("hint", "682=1A0B", "614=0A1B", "206=0A2B", "738=0A0B", "380=0A1B").stdout
    steps = [
        "From 738: 3, 7 and 8 are not in the code.",
        "From 682 and 614: 6 is not in the code.",
        "From 682 and 206: 0 is in the code",
        "4 is in place 2",
    ]
    places = [" ".join(out.split()).index(step) for step in steps]
    assert places == sorted(places)


@pytest.mark.parametrize("seed", range(25))
def test_a_puzzle_has_one_solution_and_no_clue_to_spare(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, 1000, range(1, 6)) if seed % 2 else LOCK
    secret = random_code(rng, rules) if seed % 3 else None
    puzzle = bc.make_puzzle(rules, secret, seed)
    (solution,) = fitting(puzzle, puzzle.lines)
    assert solution == (secret or solution) and solution not in [t.move for t in puzzle.turns]
    assert all(len(fitting(puzzle, {*puzzle.lines} - {row})) > 1 for row in puzzle.lines)
    assert puzzle == bc.make_puzzle(rules, secret, seed)


@pytest.mark.parametrize(
    "flags", [[], ["--secret", "007"], ["--length", 5, "--no-repeats"], ["--rules", "mastermind"]]
)
def test_the_command_prints_clues_that_hint_reads_back(flags):
    for seed in range(8):
        clues = command("puzzle", "--seed", seed, *flags).stdout
        told = json.loads(command("puzzle", "--seed", seed, "--json", "--solution", *flags).stdout)
        found = json.loads(command("hint", "--json", "-", stdin=clues).stdout)
        assert found["candidates"] == [told["solution"]] and found["rules"] == told["rules"]
        assert told["solution"] not in clues.partition("\n")[2] and not found["warnings"]


def test_turns_as_text_read_back():
    assert str(bc.Turn(0, "0123", bc.Feedback(1, 2))) == "0123 1A2B" == f"0123 {bc.Feedback(1, 2)}"
    assert str(bc.Turn(0, bc.Shot("5"), 1)) == "shot 5 2"
    assert str(bc.Turn(0, bc.Shuffle("520"), None)) == "shuffle"
    duel = bc.Duel(bc.HIT_AND_BLOW, seed=1, items=[*STANDARD_ITEMS, "slash"])
    view = play_out(duel, [bc.Computer("hard", seed=1)] * 2).view(0)
    rows = [turn for turn in view.history if turn.player == isinstance(turn.move, bc.Defence)]
    assert bc.read_log("\n".join(map(str, rows))).turns == tuple(rows)


def test_rows_before_a_shuffle_that_undoes_them_are_never_played_again(monkeypatch):
    rules, rng = bc.Rules(length=10), random.Random(1)
    guesses = ["".join(rng.sample(rules.symbols, 10)) for _ in range(6)]
    rows = [f"{guess} {rules.score(rules.symbols, guess)}" for guess in guesses]
    log = bc.read_log("\n".join([*rows[:3], "shuffle", *rows[3:]]), rules)
    shuffles, shuffle = [], bc.Shuffle._could_become
    monkeypatch.setattr(
        bc.Shuffle, "_could_become", lambda *given: shuffles.append(1) or shuffle(*given)
    )
    facts = bc.deductions(log)
    assert len(shuffles) == 1 and {row for fact in facts for row in fact.rows} <= {5, 6, 7}


def test_deductions_stay_true_when_their_work_runs_out(monkeypatch):
    log = bc.read_log("012 0A1B\n345 1A0B\nshuffle\n678 0A1B\n136 0A2B")
    shortest = bc.deductions(log)
    monkeypatch.setattr(sys.modules[bc.deductions.__module__], "DEDUCTION_WORK", -1)
    longer = {fact[:3]: fact.rows for fact in bc.deductions(log)}
    assert longer == {fact[:3]: (1, 2, 3, 4, 5) for fact in shortest} != {}
