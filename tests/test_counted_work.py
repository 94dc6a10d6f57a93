"""The counted work of fixed proofs, so that a lost optimisation shows without a clock.

A change to the search that moves a count on purpose should give the new one in its commit.
"""

import pytest
from helpers import SUPER_MASTERMIND, everything

import bullscows as bc
from bullscows.search.goal import make_goal
from bullscows.search.position import Position
from bullscows.search.searcher import Searcher

PROOFS = {
    "classic": (bc.Candidates(bc.BULLS_AND_COWS), None, 26274, 43_263_905),
    "mastermind": (bc.Candidates(bc.MASTERMIND), None, 5625, 2_001_710),
    "mastermind-in-five": (bc.Candidates(bc.MASTERMIND), 5, 5626, 2_264_893),
    "5-of-7": (everything(5, 7), None, 12305, 12_574_425),
    "wide": (everything(3, 10, repeats=True), None, 5242, 5_491_720),
    "no-leading-zero": (
        bc.Candidates(bc.Rules(leading_zero=False)).after("1234", (0, 2)),
        None,
        5016,
        38_350_559,
    ),
    "super-mastermind": (
        bc.Candidates(SUPER_MASTERMIND).after("11234", (2, 2)),
        None,
        1472,
        22_543_626,
    ),
    "no-families": (everything(7, 10).after("0123456", (4, 3)), None, 272, 831_647_836),
}


def proof_of(left, max_guesses):
    goal = make_goal(left, max_guesses=max_guesses)
    result = Searcher(goal).search(Position(goal, left))
    return result.total, result.work


@pytest.mark.parametrize("name", PROOFS)
def test_a_proof_takes_the_work_that_it_did(name):
    left, max_guesses, total, work = PROOFS[name]
    assert proof_of(left, max_guesses) == (total, work)
