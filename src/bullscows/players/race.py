"""Master's view of a duel: not the fewest guesses, but the best chance to finish first."""

import math
from collections.abc import Iterable
from itertools import zip_longest

from ..games.view import View
from ..model.candidates import Candidates
from ..model.items import Attack, attacks_among
from ..model.rules import is_win
from ..search.best_known import best_known_play, search_within
from ..search.relabelling import under_relabelling
from ..support.streams import check_seed
from .strategies import Strategy

Wins = tuple[float, ...]
"""The chance of winning with guess 1, 2, 3, ... from now."""

LARGEST_RACE = 400
"""With more candidates the book is as good as a search of the race."""
_RACE_WORK = 5_000_000
_OUTLOOK_WORK = 2_000_000
_ATTACKS_TRIED = 3
_HORIZON = 12
_CERTAIN_LOSS = 1 << 16
_TIE_BREAKS = 1 << 12
"""The least difference in risk outweighs this many guesses."""


def wins_from(left: Candidates, attack: Attack | None = None) -> Wins:
    """Under good play, after the attack item if there is one."""
    groups = [left] if attack is None else left.partition(attack).values()
    counts = (best_known_play(group, _OUTLOOK_WORK).report.distribution for group in groups)
    return tuple(sum(wins) / len(left) for wins in zip_longest(*counts, fillvalue=0))


def mean_of(wins: Wins) -> float:
    return math.fsum(guesses * chance for guesses, chance in enumerate(wins, 1))


def squares_after(left: Candidates, attack: Attack) -> int:
    return sum(len(group) ** 2 for group in left.partition(attack).values())


def promising_attacks(left: Candidates, items: Iterable[str]) -> list[Attack]:
    sizes = {attack: squares_after(left, attack) for attack in attacks_among(items)}
    useful = [attack for attack, squares in sizes.items() if squares < len(left) ** 2]
    return sorted(useful, key=sizes.__getitem__)[:_ATTACKS_TRIED]


def rival_wins(view: View, rival_candidates: Candidates) -> Wins:
    """Supposes good play, beginning with the rival's most promising attack item."""
    attacks = promising_attacks(rival_candidates, view.rival_items_left)
    return wins_from(rival_candidates, attacks[0] if attacks else None)


def risks(view: View, rival: Wins) -> list[float]:
    """The chance of losing for one who wins with guess 1, 2, 3, ...; a draw counts as half."""
    done = [math.fsum(rival[:guesses]) for guesses in range(_HORIZON + 1)]
    if view.ties == "first":
        return done[:-1]
    if view.player == 1:  # the rival has had its guess of this round already
        done.insert(0, 0.0)
    return [(done[guess] + done[guess + 1]) / 2 for guess in range(_HORIZON)]


def chance_to_win(view: View, own: Wins, rival: Wins) -> float:
    return math.fsum(win * (1 - risk) for win, risk in zip(own, risks(view, rival), strict=False))


def racing_guess(view: View, alone: Strategy) -> str:
    left = view.candidates
    if not 2 < len(left) <= LARGEST_RACE:
        return alone(left)
    made = sum(turn.player == view.player and isinstance(turn.move, str) for turn in view.history)
    allowed = 1 if _must_hit_now(view) else view.max_guesses - made
    risk = risks(view, rival_wins(view, view.rival_candidates))[:allowed] + [1.0] * 2
    costs = [
        round(chance * _CERTAIN_LOSS) * _TIE_BREAKS + guess for guess, chance in enumerate(risk)
    ]

    def pick(seen: Candidates) -> str:
        play = search_within(seen, _RACE_WORK, costs=costs)
        return play.guess if play else alone(seen)

    return under_relabelling(left, check_seed(alone.seed), pick)


def _must_hit_now(view: View) -> bool:
    """The rival has broken the code, and this is the last guess for a draw."""
    return any(is_win(view.rules, turn.answer) for turn in view.history[-2:])
