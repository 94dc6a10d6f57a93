"""How the levels below Master use their items."""

from ..games.view import View
from ..model.candidates import Candidates
from ..model.items import Attack, Defence, attacks_among, draw_defences
from ..model.moves import Move, defend
from ..model.odds import after_turns
from ..support.streams import Stream
from . import master
from .positions import position_in

_CLOSE = 12
"""A rival with no more candidates than this is likely to win within two guesses."""
_CLEAR_GAIN = 0.04
"""Expert keeps an item that gains less than this, which puts it between Hard and Master."""


def random_item(view: View, stream: Stream) -> Move | None:
    """Easy uses any item that is of some use, in half of its turns."""
    options: list[Attack | Defence] = [*_useful_attacks(view)]
    if len(view.rival_candidates) <= _CLOSE:
        options += _useful_defences(view, stream)
    if len(view.candidates) == 1 or not options or stream.below(2):
        return None
    name = stream.choice(sorted({option.name for option in options}))
    return stream.choice([option for option in options if option.name == name])


def item_by_size(view: View, stream: Stream) -> Move | None:
    """Hard defends if the rival is close, and otherwise attacks to leave the fewest codes."""
    if len(view.candidates) == 1:
        return None
    group_sizes = _useful_attacks(view)

    def codes_left_after(attack: Attack) -> tuple[int, int]:
        sizes = group_sizes[attack]
        return sum(size * size for size in sizes), -len(sizes)

    attack = min(group_sizes, key=codes_left_after, default=None)
    shows_the_code = attack is not None and max(group_sizes[attack]) == 1
    if shows_the_code or len(view.rival_candidates) > _CLOSE:
        return attack
    defences = _useful_defences(view, stream)
    return max(defences, key=lambda defence: len(defences[defence]), default=attack)


def item_by_chance(view: View, stream: Stream) -> Move | None:
    """Expert uses an item that clearly raises its chance to win, looking one turn ahead."""
    analysis = master.seeded_analysis(position_in(view), 0, stream)
    assert analysis  # A position with items always has an analysis.
    to_beat = max(analysis.guesses.values()) + _CLEAR_GAIN
    return master.best_item(view, analysis.items, to_beat, stream)


def _useful_attacks(view: View) -> dict[Attack, list[int]]:
    """Gives each attack that tells something, with the sizes of the groups that it would leave."""
    useful = {}
    for attack in attacks_among(view.items_left):
        groups = view.candidates.partition(attack).values()
        if len(groups) > 1:
            useful[attack] = [len(group) for group in groups]
    return useful


def _useful_defences(view: View, stream: Stream) -> dict[Defence, Candidates]:
    """Draws each defence that would leave the rival more candidates, and gives those."""
    useful = {}
    for defence in draw_defences(view.rules, view.secret, view.items_left, stream):
        _, turn = defend(view.rules, view.secret, view.player, defence)
        widened = after_turns(view.rival_candidates, [turn])
        if len(widened) > len(view.rival_candidates):
            useful[defence] = widened
    return useful
