"""Levels below Master, as a number. Like a person, such a player overlooks earlier answers."""

from ..games.clues import turns_about
from ..games.view import View
from ..model.candidates import Candidates
from ..model.odds import after_turns
from ..support.streams import Stream

BEGINNER = 0.4
_SCALE = 1000


def plays_as_master(level: float, stream: Stream) -> bool:
    """On this move."""
    return stream.below(_SCALE**3) < round(level * _SCALE) ** 3


def forgetful_guess(view: View, level: float, stream: Stream) -> str:
    """One that fits the last answer and some others, and has not been tried."""
    turns = turns_about(view.history, 1 - view.player)
    tried = [turn.move for turn in turns if isinstance(turn.move, str)]
    # It overlooks less with every turn, and nothing after so many, so every game ends. The
    # guesses that it needs go with the square root of this number.
    weakness = 1 - level
    careless = round((2 + weakness * (8 + 5.5 * weakness)) * _SCALE) ** 2 // _SCALE
    heeded = [
        turn
        for turn in turns[:-1]
        if turn.is_defence or stream.below(careless + 1) <= len(tried) * _SCALE
    ]
    left = view.candidates
    fitting = after_turns(Candidates(view.rules), [*heeded, *turns[-1:]])
    # After a defence, the only codes that are left may be ones that were tried.
    spent = Candidates(view.rules, [guess for guess in tried if guess in fitting])
    return stream.choice(fitting - spent or left)
