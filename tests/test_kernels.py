import random
from collections import Counter

import oracle
import pytest
from helpers import process, random_code, random_rules, random_set

import bullscows as bc
from bullscows import _core


def check_histograms(left, guesses):
    codes = list(left)
    for guess, row in zip(guesses, left.histograms(guesses).tolist(), strict=True):
        counts = Counter(oracle.score(code, guess) for code in codes)
        assert row == [counts[answer] for answer in left.rules.feedbacks], (left, guess)


@pytest.mark.parametrize("size", [0, 1, 2, 3, 4, 14, 15, 16, 17, 31, 32, 33, 64, 65, 255, 256, 600])
def test_histograms_agree_with_the_oracle(kernel, size):
    rng = random.Random(size)
    for length in (1, 2, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10):
        rules = random_rules(rng, lengths=[length])
        left = bc.Candidates(rules, [random_code(rng, rules) for _ in range(size)])
        count = rng.choice([1, 31, 33, 64, 65, 130] if size < 100 else [3])
        check_histograms(
            left, [random_code(rng, rules, True) for _ in range(count)] + list(left)[:3]
        )


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_counters_do_not_wrap_when_all_codes_give_one_answer(kernel, length):
    rules = bc.Rules(length=length, symbols="0123456789ABCDEF", repeats=True)
    guess = "012345"[:length]
    codes = list(bc.Candidates(bc.Rules(length=length, symbols=rules.symbols[:9], repeats=True)))
    groups = bc.Candidates(rules, codes[:: 1 + len(codes) // 20000]).partition(guess)
    for group in groups.values():
        check_histograms(group, [guess])


def test_counts_past_65535(kernel):
    left = bc.Candidates(bc.Rules(length=5, symbols="0123456789A", repeats=True))
    assert left.histograms(["00000"]).max() > 65535
    check_histograms(left, ["00000"])


def test_histograms_default_to_every_legal_guess(kernel):
    rules = bc.Rules(length=3, symbols="01234", free_guesses=True)
    left = bc.Candidates(rules).after("012", (1, 0))
    assert left.histograms().tolist() == left.histograms(oracle.guesses(rules)).tolist()
    check_histograms(left, oracle.guesses(rules))


@pytest.mark.parametrize("name", oracle.PENALTIES)
def test_one_step_choices_agree_with_the_oracle(kernel, name):
    rng = random.Random(name)
    for _ in range(40):
        rules = random_rules(rng, most_strings=800)
        left = random_set(rng, rules, rng.choice([6, 20, 70]))
        assert bc.strategy(name)(left) == oracle.one_step_guess(name, rules, list(left)), left


def test_choices_in_large_symmetric_sets_agree_with_the_histograms(kernel):
    rng = random.Random(3)
    for _ in range(12):
        rules = random_rules(rng, most_strings=5000, lengths=[3, 4, 5, 6])
        left = random_set(rng, rules, rng.choice([300, 1500]))
        rows = dict(zip(oracle.guesses(rules), left.histograms().tolist(), strict=True))
        for name in ("minimax", "expected-size"):
            best = min(rows, key=lambda g: (oracle.PENALTIES[name](rows[g]), not rows[g][-1]))
            assert bc.strategy(name)(left) == best


def test_every_kernel_searches_alike(kernel):
    def searches():
        found = (bc.solve(bc.Candidates(rules)) for rules in (bc.HIT_AND_BLOW, bc.MASTERMIND))
        return [(best.tree, best.nodes) for best in found]

    its_own = searches()
    _core.use_kernel(_core.kernel_names()[_core.kernel_names().index(kernel) - 1])
    assert its_own == searches() and its_own[0][0].report.total == 3575


@pytest.mark.parametrize("name", _core.kernel_names())
def test_the_kernel_can_be_forced(name):
    assert name in process("--version", env={"BULLSCOWS_KERNEL": name}).stdout


def test_an_unknown_kernel_is_refused():
    done = process("--version", env={"BULLSCOWS_KERNEL": "abacus"})
    assert done.returncode != 0 and "'abacus'" in done.stderr and "portable" in done.stderr
