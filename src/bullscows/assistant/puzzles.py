"""Makes clues that exactly one code fits."""

from ..logs.log import Log, numbered_log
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
    """Makes a puzzle: some clues that exactly one code fits, with none to spare.

    Args:
        rules: Which codes there are.
        secret: The solution. By default one is drawn.
        seed: A number or a text. The same seed gives the same puzzle.

    Returns:
        The clues, as a `Log`.

    Raises:
        NotationError: The rules do not allow the secret.
        LimitError: The rules have more than 2**24 secrets.

    Example:
        >>> puzzle = make_puzzle(HIT_AND_BLOW, secret="042", seed=1)
        >>> list(hint(puzzle).candidates)
        ['042']
    """
    everything = Candidates(rules)
    stream = Stream(check_seed(seed), "puzzle")
    solution = secret_for(rules, secret, stream.bits())
    left = everything
    clues = []
    while len(left) > 1:
        guess = _telling_guess(everything, left, solution, stream)
        answer = rules.score(solution, guess)
        clues.append(Turn(0, guess, answer))
        left = left.after(guess, answer)
    needed = minimal(clues, lambda kept: len(after_turns(everything, kept)) == 1)
    return numbered_log(rules, needed)


def _telling_guess(everything: Candidates, left: Candidates, secret: str, stream: Stream) -> str:
    """It has no repeated symbol if that can be, since people differ on how to count one."""
    for _ in range(_TRIES):
        guess = stream.choice(everything)
        is_plain = guess != secret and len({*guess}) == len(guess)
        if is_plain and len(left.after(guess, left.rules.score(secret, guess))) < len(left):
            return guess
    return stream.choice(left - Candidates(left.rules, [secret]))
