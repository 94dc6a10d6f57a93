"""The chance to win: now, after the best move, and over the turns that were played."""

from collections.abc import Iterator

from ..games.view import View
from ..model.moves import Move, public
from ..players.master import DUEL_WORK, analysis_of, best_item, position_in, searched
from ..players.race import analyse_race
from ..support.errors import check_type
from ..support.streams import Stream, check_seed

Chance = tuple[float, bool]
"""And whether it is exact."""
Guesses = dict[str, float]
"""The best first, each with its chance. Empty where the fewest guesses are as good."""
_PRIVATE_SEED = check_seed(None)
"""A rival who could work out the digits of an advised defence would learn the new secret."""
_WORK_A_TURN = 2_000_000
"""Besides its search."""


def win_chance(view: View) -> float:
    """From 0 to 1, for the view's player, whoever is to move. A draw counts as half.

    It is that of the best play by both sides, each judging by what is public. In the view of a
    `Game` it is the chance to find the code within the limit.
    """
    return _chance(check_type("view", view, View), DUEL_WORK)[0]


def _chance(view: View, work: int) -> Chance:
    if view.outcome and view.outcome.winner is None:
        return 0.5 if view.secret else 0.0, True
    if view.outcome:
        return float(view.outcome.winner == view.player), True
    found = analysis_of(position_in(view), work)
    return found.value if view.turn == view.player else 1 - found.value, found.is_exact


def advise(view: View, work: int, quickest: str | None) -> tuple[Chance, Guesses, Move | None]:
    """As if it were the player's turn. The `quickest` guess comes first if none is better."""
    if view.outcome or quickest is None:
        return _chance(view, work), {}, None
    position = position_in(view, mover=view.player)
    found = searched(position, work, 0, quickest) or analyse_race(position, None)
    guesses = {guess: chance for guess, chance in found.guesses.items() if guess}
    if guesses.get(quickest, -1) > max(found.guesses.values()) - 1e-9:
        guesses = {quickest: guesses[quickest]} | guesses
    item = best_item(view, found, Stream(_PRIVATE_SEED, view.secret, len(view.history)))
    now = (found.value, found.is_exact) if view.turn == view.player else _chance(view, work)
    return now, guesses, item


def turn_chances(view: View, work: int, most: int) -> Iterator[tuple[float, float]]:
    """For each turn of the player, from the last, while the work lasts: the chance at its start,
    and how much of it the choices lost. Luck does not count."""
    for index, (player, guess, _) in reversed(list(enumerate(view.history))):
        if player != view.player or not isinstance(guess, str):
            continue
        if work <= 0:
            return
        start = found = analysis_of(position_in(view, index), most, guess)
        lost = max(0.0, found.value - found.guesses[guess])
        if index and not isinstance(item := public(view.history[index - 1].move), str):
            start = analysis_of(position_in(view, index - 1), most)
            lost += max(0.0, start.value - start.items.get(item, found.value))
        work -= found.work + start.work + _WORK_A_TURN
        yield start.value, round(lost, 7)
