"""When the computer uses which item."""

from ..games.view import View
from ..model.candidates import Candidates
from ..model.items import Attack, Defence, attacks_among, draw_defences
from ..model.moves import defend
from ..model.odds import after_turns
from ..support.streams import Stream

CLOSE = 12
"""A rival with no more candidates than this is likely to win within two guesses."""


def random_item(view: View, stream: Stream) -> Attack | Defence | None:
    """Easy: every other turn, any item that is of some use."""
    left = view.candidates
    options: list[Attack | Defence] = [*_useful_attacks(view)]
    if len(view.rival_candidates) <= CLOSE:
        options += _defences(view, stream)
    if len(left) == 1 or not options or stream.below(2):
        return None
    name = stream.choice(sorted({option.name for option in options}))
    return stream.choice([option for option in options if option.name == name])


def item_by_size(view: View, stream: Stream) -> Attack | Defence | None:
    """Hard: a defence if the rival is close, or else the attack that leaves the fewest codes."""
    left, threat = view.candidates, len(view.rival_candidates)
    if len(left) == 1:
        return None
    groups = _useful_attacks(view)
    squares = {item: sum(size * size for size in sizes) for item, sizes in groups.items()}
    attack = min(groups, key=lambda item: (squares[item], -len(groups[item])), default=None)
    if attack and max(groups[attack]) == 1:
        return attack
    defences = _defences(view, stream) if threat <= CLOSE else {}
    return max(defences, key=lambda item: len(defences[item]), default=attack)


def _useful_attacks(view: View) -> dict[Attack, list[int]]:
    """With the sizes of the groups that each would leave."""
    groups = {
        attack: list(map(len, view.candidates.partition(attack).values()))
        for attack in attacks_among(view.items_left)
    }
    return {attack: sizes for attack, sizes in groups.items() if len(sizes) > 1}


def _defences(view: View, stream: Stream) -> dict[Defence, Candidates]:
    """Those that would leave the rival more candidates, each with its private part drawn."""
    rules, secret, threat = view.rules, view.secret, view.rival_candidates
    options = {
        defence: after_turns(threat, [defend(rules, secret, view.player, defence)[1]])
        for defence in draw_defences(rules, secret, view.items_left, stream)
    }
    return {item: widened for item, widened in options.items() if len(widened) > len(threat)}
