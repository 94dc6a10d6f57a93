"""A duel without items that is too large to solve, as a race against the rival's best-known play.

That play gives what a hit with each later guess is worth, and the solver takes those as its costs.
"""

import math
from itertools import zip_longest

from ..model.candidates import Candidates, losing_groups
from ..search.best_known import found_play, search_within
from ..search.duel_search import ALWAYS_EXACT, Analysis, DuelPosition
from ..search.goal import ANY_WORK
from ..search.one_step import simulated_wins
from ..search.relabelling import under_relabelling
from ..search.report import Play, Wins, wins_of

_LARGEST_RACE = 400
"""With more candidates, and guesses to spare, the book is as good as a search of the race."""
_LARGEST_LIMITED = 1 << 15
_AMPLE_GUESSES = 20
_RACE_WORK = 5_000_000
_OUTLOOK_WORK = 2_000_000
_GAMES = 16
_SIMULATION_WORK = 40_000_000
_CERTAIN_LOSS, _TIE_BREAKS = 1 << 14, 1 << 12
"""The least difference in risk outweighs this many guesses."""


def racing_guess(position: DuelPosition, seed: int) -> str | None:
    """None where the guess that needs the fewest guesses is as good."""
    if not _is_raced(position.own.left, position):
        return None
    worth = _worth_of_hits(position)

    def pick(seen: Candidates) -> str | None:
        play = _play_for(seen, worth)
        return play and play.guess

    return under_relabelling(position.own.left, seed, pick)


def analyse_race(position: DuelPosition, asked: str | None) -> Analysis:
    """Its best guess is the empty text where `racing_guess` has none."""
    left, worth = position.own.left, _worth_of_hits(position)
    # Published strategies need far fewer guesses than this, whatever the game.
    enough = min(len(left), 2 * len(left.rules.symbols) * left.rules.length)
    if position.rivals is None and position.guesses_left > enough:
        return Analysis(1.0, True, {"": 1.0, asked or "": 1.0}, {}, 0)
    if position.guesses_left == 1 and position.rivals is None:
        chances = {guess: (guess in left) / len(left) for guess in (left[0], asked or left[0])}
        return Analysis(1 / len(left), True, chances, {}, 0)
    raced = _play_for(left, worth) if _is_raced(left, position) else None
    play = raced or found_play(left, _OUTLOOK_WORK)
    value = _value(wins_of(play.report) if play else simulated_wins(left, _GAMES), worth)
    is_limited = play is not None and position.guesses_left < _AMPLE_GUESSES
    guesses = {play.guess if play and (raced or is_limited) else "": value}
    if asked and asked not in guesses:
        wins = _wins_after(left, asked, worth, position) if play else None
        guesses[asked] = _value(wins or simulated_wins(left, _GAMES, asked), worth)
    is_exact = bool(not position.rivals and play and (value == 1 or (raced and raced.proven)))
    work = (_RACE_WORK * (4 if asked else 1)) if play else _SIMULATION_WORK
    return Analysis(value, is_exact, guesses, {}, work)


def _is_raced(left: Candidates, position: DuelPosition) -> bool:
    if position.guesses_left < _AMPLE_GUESSES and _LARGEST_RACE < len(left) <= _LARGEST_LIMITED:
        play = found_play(left, _OUTLOOK_WORK)
        return play is not None and play.report.worst > position.guesses_left
    return len(left) <= _LARGEST_RACE


def _outlook(left: Candidates) -> Wins:
    play = found_play(left, _OUTLOOK_WORK)
    return wins_of(play.report) if play else simulated_wins(left, _GAMES)


def _worth_of_hits(position: DuelPosition) -> list[float]:
    """For a hit with guess 1, 2, 3, ...; the last holds for any later one, and for none."""
    allowed, rivals = position.guesses_left, position.rivals
    if position.must_hit:
        return [0.5, 0.0]
    if rivals is None:
        return [1.0] * allowed + [0.0]
    wins = _outlook(rivals.left)[: allowed - position.is_second]
    done = [0.0, *(min(1.0, math.fsum(wins[:count])) for count in range(len(wins) + 3))]
    # With draws, a rival who hits in the same round takes half.
    first, last = (1 - position.is_second, 2 - position.is_second) if position.has_draws else (1, 1)
    worth = [1 - (done[first + k] + done[last + k]) / 2 for k in range(min(allowed, len(wins) + 2))]
    return [*worth, (1 - done[-1]) / 2]


def _value(wins: Wins, worth: list[float]) -> float:
    lost = (chance * (1 - worth[min(k, len(worth) - 1)]) for k, chance in enumerate(wins))
    return max(0.0, 1 - math.fsum(lost))


def _play_for(left: Candidates, worth: list[float]) -> Play | None:
    risks = [1 - each for each in [*worth[:_AMPLE_GUESSES], *worth[-1:] * 2]]
    costs = [round(risk * _CERTAIN_LOSS) * _TIE_BREAKS + k for k, risk in enumerate(risks)]
    return search_within(left, ANY_WORK if len(left) <= ALWAYS_EXACT else _RACE_WORK, costs=costs)


def _wins_after(left: Candidates, guess: str, worth: list[float], position: DuelPosition) -> Wins:
    later = []
    for group in losing_groups(left, guess).values():
        play = _play_for(group, worth[1:]) if _is_raced(group, position) else None
        wins = wins_of(play.report) if play else _outlook(group)
        later.append([chance * len(group) / len(left) for chance in wins])
    return (guess in left) / len(left), *map(sum, zip_longest(*later, fillvalue=0.0))
