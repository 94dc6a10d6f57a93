import random

import oracle
import pytest
from helpers import random_rules, random_set

import bullscows as bc

ALL = bc.Candidates(bc.HIT_AND_BLOW)
SIX = bc.Candidates(bc.HIT_AND_BLOW, ["670", "680", "690", "750", "850", "950"])


@pytest.mark.parametrize(
    ("item", "total"),
    [(None, 3575), (bc.Shot("4"), 3198), (bc.HighLow(), 2678), (bc.Slash(), 2593)],
)
def test_an_item_before_the_first_guess(item, total):
    assert bc.expected_guesses(ALL, item=item) == total / 720


@pytest.mark.parametrize("play", ["optimal", "random"])
def test_the_six_codes(play):
    assert bc.expected_guesses(SIX, play=play) == pytest.approx(13 / 6)
    values = [bc.expected_guesses(SIX, play=play, item=bc.Shot(digit)) for digit in "056789"]
    assert values == pytest.approx([13 / 6, 2, 2, 1.5, 1.5, 1.5])


def test_the_six_codes_after_a_defence():
    assert (len(SIX.after_shuffle()), len(SIX.after_change(position=0, high=True))) == (36, 13)


def test_the_shot_that_leaves_fewer_codes_can_be_worse():
    ten = ALL.after("012", (0, 0)).after("034", (1, 1))
    shots = bc.Shot("3"), bc.Shot("5")
    assert [sum(len(group) ** 2 for group in ten.partition(s).values()) / 10 for s in shots] == [
        5,
        6.6,
    ]
    assert [bc.expected_guesses(ten, item=shot) for shot in shots] == [2.4, 2.1]


def test_random_play_on_all_720_codes():
    assert bc.expected_guesses(ALL, play="random") == pytest.approx(5.2391227, abs=1e-7)


@pytest.mark.slow
def test_random_play_agrees_with_the_oracle():
    rng = random.Random(8)
    for _ in range(30):
        left = random_set(rng, random_rules(rng, 700, lengths=[2, 3, 4, 5]), 40)
        expected = float(oracle.random_play(tuple(left)))
        assert bc.expected_guesses(left, play="random") == pytest.approx(expected, abs=1e-12)


def test_bad_arguments():
    with pytest.raises(bc.RulesError):
        bc.expected_guesses(SIX, play="lucky")
    with pytest.raises(bc.IllegalMoveError):
        bc.expected_guesses(SIX, item=bc.Shuffle("076"))
