"""The best move in a duel, and what it is worth. Master plays it, and hints give it."""

from ..games.referee import item_used_this_turn
from ..games.view import View, items_held, odds_about
from ..model.items import Attack, draw_defences
from ..model.moves import Move, public
from ..model.rules import is_win
from ..search.duel_search import ALWAYS_EXACT, Analysis, DuelPosition, analyse
from ..search.goal import ANY_WORK
from ..support.streams import Stream
from .race import analyse_race

DUEL_WORK = 8_000_000
_SMALL_GAME, _DEEPER = 1000, 4
"""A search one turn deep is cheap there, which leaves time for more work."""
_MAY_BE_EXACT = 64


def position_in(view: View, turns: int | None = None, mover: int | None = None) -> DuelPosition:
    """Now, or after so many turns. With a `mover`, as if it were that player's turn."""
    history = view.history[:turns]
    guessers = [turn.player for turn in history if isinstance(turn.move, str)]
    to_move = len(guessers) % 2 if view.secret else 0
    mover = to_move if mover is None else mover
    held = items_held(view, len(history))
    return DuelPosition(
        own=odds_about(view, 1 - mover, turns),
        rivals=odds_about(view, mover, turns) if view.secret else None,
        items=held[mover],
        rival_items=held[1 - mover],
        guesses_left=max(1, view.max_guesses - guessers.count(mover)),
        is_second=mover == 1,
        has_draws=view.ties == "draw",
        must_hit=mover == 1 and any(is_win(view.rules, turn.answer) for turn in history[-2:]),
        may_use_item=mover != to_move or not item_used_this_turn(history),
    )


def is_last_guess(position: DuelPosition) -> bool:
    return position.must_hit or position.guesses_left == 1


def searched(
    position: DuelPosition, work: int = DUEL_WORK, seed: int = 0, asked: str | None = None
) -> Analysis | None:
    """By the search of the duel. None for a race without items that it cannot finish."""
    if position.rivals is None:
        return None
    work *= _DEEPER if position.own.left.rules.size <= _SMALL_GAME else 1
    fewer, more = sorted((len(position.own.left), len(position.rivals.left)))
    if more <= ALWAYS_EXACT and not (position.items or position.rival_items):
        work = ANY_WORK
    if not position.needs_network and more > _MAY_BE_EXACT and fewer > 1:
        return None
    return analyse(position, work, seed, asked)


def analysis_of(
    position: DuelPosition, work: int = DUEL_WORK, asked: str | None = None
) -> Analysis:
    return searched(position, work, 0, asked) or analyse_race(position, asked)


def best_item(view: View, analysis: Analysis, stream: Stream, gain: float = 1e-9) -> Move | None:
    """None unless it gains more than that over a guess. The private part of a defence is drawn."""
    attacks = (move for move in analysis.items if isinstance(move, Attack))
    moves: list[Move] = [*attacks, *draw_defences(view.rules, view.secret, view.items_left, stream)]
    values = {move: analysis.items.get(public(move), -1) for move in moves}
    best = max(moves, key=values.__getitem__, default=None)
    return best if best and values[best] > max(analysis.guesses.values()) + gain else None
