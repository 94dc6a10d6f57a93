"""From a player's view to the position that the searches take."""

from ..games.referee import item_used_this_turn
from ..games.view import View, items_held, odds_about
from ..model.rules import is_win
from ..search.duel_search import DuelPosition


def position_in(view: View, moves: int | None = None, mover: int | None = None) -> DuelPosition:
    """Gives it now, or after so many moves. A `mover` is taken to have the move."""
    history = view.history[:moves]
    guessers = [turn.player for turn in history if turn.is_guess]
    to_move = 0 if view.is_solo else len(guessers) % 2
    mover = to_move if mover is None else mover
    rival = 1 - mover
    held = items_held(view, len(history))
    # The second player may have used an item since the first one's hit.
    rival_has_hit = any(is_win(view.rules, turn.answer) for turn in history[-2:])
    return DuelPosition(
        own=odds_about(view, rival, moves),
        rivals=None if view.is_solo else odds_about(view, mover, moves),
        items=held[mover],
        rival_items=held[rival],
        guesses_left=max(1, view.max_guesses - guessers.count(mover)),
        is_second=mover == 1,
        has_draws=view.ties == "draw",
        must_hit=mover == 1 and rival_has_hit,
        may_use_item=mover != to_move or not item_used_this_turn(history),
    )
