"""The best move in a duel. Master plays it, and Expert uses it for its items."""

from collections.abc import Mapping

from ..games.referee import item_used_this_turn
from ..games.view import View, items_held, odds_about
from ..model.items import Attack, Defence, draw_defences
from ..model.moves import Move, public
from ..model.rules import is_win
from ..search.duel_search import ALWAYS_EXACT, Analysis, DuelPosition, DuelSearch
from ..search.goal import ANY_WORK
from ..search.relabelling import RelabelledDuel
from ..support.streams import Stream

DUEL_WORK = 8_000_000
TIE = 1e-8
"""Two figures that differ by less than this are equal, but for rounding."""
_SMALL_GAME = 1000
_SMALL_GAME_FACTOR = 4
"""A search one turn deep is cheap in a small game, which leaves time for more work."""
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


def suits_duel_search(position: DuelPosition) -> bool:
    """If not, it is a game of one player, or a race without items that is too long to solve."""
    if position.rivals is None:
        return False
    sizes = len(position.own.left), len(position.rivals.left)
    return position.needs_network or max(sizes) <= _MAY_BE_EXACT or min(sizes) == 1


def work_allowed(position: DuelPosition, usual_work: int) -> int:
    sizes = [len(odds.left) for odds in (position.own, position.rivals) if odds]
    if max(sizes) <= ALWAYS_EXACT and not position.items_in_play:
        return ANY_WORK
    if position.rules.size <= _SMALL_GAME:
        return usual_work * _SMALL_GAME_FACTOR
    return usual_work


def seeded_analysis(position: DuelPosition, work: int, stream: Stream) -> Analysis | None:
    """Its ties go by the stream. It is None where only a race can value the position."""
    if not suits_duel_search(position):
        return None
    duel = RelabelledDuel(position, stream)
    search = DuelSearch(duel.position, stream.bits())
    analysis = search.analyse(duel.position, work_allowed(position, work))
    return analysis and duel.restore(analysis)


def best_item(
    view: View,
    chances: Mapping[Attack | Defence, float],
    to_beat: float,
    ties: Stream,
    digits: Stream | None = None,
) -> Move | None:
    """None unless its chance is above `to_beat`. A defence's digits may have their own stream."""
    attacks = [item for item in chances if isinstance(item, Attack)]
    defences = draw_defences(view.rules, view.secret, view.items_left, digits or ties)
    items: list[Attack | Defence] = [*attacks, *defences]
    options = {item: chances.get(public(item), -1) for item in items}
    best = max(options.values(), default=-1)
    if best <= to_beat + TIE:
        return None
    return ties.choice([move for move, chance in options.items() if chance > best - TIE])
