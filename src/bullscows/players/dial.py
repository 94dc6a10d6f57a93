"""The levels that are numbers from 0 to 1: Master's moves, mixed with forgetful ones."""

from ..games.view import View
from ..model.candidates import Candidates
from ..model.moves import guesses_in, turns_about
from ..model.odds import after_turns
from ..support.streams import Stream

BEGINNER = 0.4
_SCALE = 1000
"""Chances are drawn in whole thousandths, so that every platform draws alike."""


def plays_as_master(level: float, stream: Stream) -> bool:
    """Draws whether this move is Master's. The chance is the cube of the level."""
    return stream.below(_SCALE**3) < round(level * _SCALE) ** 3


def forgetful_guess(view: View, level: float, stream: Stream) -> str:
    """Like a person, it overlooks earlier answers, though never the last, and repeats nothing."""
    turns = turns_about(view.history, 1 - view.player)
    tried = guesses_in(turns)

    def remembers() -> bool:
        return stream.below(_careless_guesses(level) + 1) <= len(tried) * _SCALE

    heeded = [turn for turn in turns[:-1] if turn.is_defence or remembers()]
    fitting = after_turns(Candidates(view.rules), [*heeded, *turns[-1:]])
    untried = fitting - Candidates(view.rules, [guess for guess in tried if guess in fitting])
    # After a defence, the only codes that are left may be ones that were tried.
    return stream.choice(untried or view.candidates)


def _careless_guesses(level: float) -> int:
    """It overlooks less with each guess, and nothing after so many thousandths of one.

    So every game ends. The guesses that a game takes go with the square root of this number, and
    the curve under the square is fitted to make them fall evenly along the dial.
    """
    weakness = 1 - level
    root = round((2 + weakness * (8 + 5.5 * weakness)) * _SCALE)
    return root**2 // _SCALE
