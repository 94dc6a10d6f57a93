"""Makes clues that exactly one code fits."""

from ..logs.log import Log
from ..model.candidates import Candidates
from ..model.code_text import Code
from ..model.moves import Turn
from ..model.odds import after_turns
from ..model.rules import BULLS_AND_COWS, Rules, secret_for
from ..support.streams import Stream, check_seed
from .deductions import minimal

_TRIES = 100


def make_puzzle(
    rules: Rules = BULLS_AND_COWS, secret: Code | None = None, seed: int | str | None = None
) -> Log:
    """A log that one code fits, with no row to spare. Without a `secret`, one is drawn."""
    left = everything = Candidates(rules)
    stream = Stream(check_seed(seed), "puzzle")
    code = secret_for(rules, secret, stream.bits())
    clues = []
    while len(left) > 1:
        guess = _telling_guess(everything, left, code, stream)
        clues.append(Turn(0, guess, rules.score(code, guess)))
        left = after_turns(left, clues[-1:])
    needed = minimal(clues, lambda kept: len(after_turns(everything, kept)) == 1)
    return Log(rules, needed, tuple(range(1, len(needed) + 1)))


def _telling_guess(everything: Candidates, left: Candidates, secret: str, stream: Stream) -> str:
    """Without a repeated symbol if it can be, since people differ on how to count one."""
    for _ in range(_TRIES):
        guess = stream.choice(everything)
        is_plain = guess != secret and len({*guess}) == len(guess)
        if is_plain and len(left.after(guess, left.rules.score(secret, guess))) < len(left):
            return guess
    return stream.choice(left - Candidates(left.rules, [secret]))
