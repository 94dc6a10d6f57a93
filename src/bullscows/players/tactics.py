"""How the levels below Master use items, and how those on the dial guess."""

from ..games.view import View
from ..model.candidates import Candidates
from ..model.items import Attack, Defence, attacks_among, draw_defences
from ..model.moves import defend
from ..model.odds import after_turns, turns_about
from ..support.streams import Stream

CLOSE = 12
"""A rival with no more candidates than this is likely to win within two guesses."""
BEGINNER = 0.4
_SCALE = 1000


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


def plays_as_master(level: float, stream: Stream) -> bool:
    """On this move, at this level of the dial."""
    return stream.below(_SCALE**3) < round(level * _SCALE) ** 3


def forgetful_guess(view: View, level: float, stream: Stream) -> str:
    """Like a person, it overlooks earlier answers, though never the last, and repeats nothing."""
    turns = turns_about(view.history, 1 - view.player)
    tried = [turn.move for turn in turns if isinstance(turn.move, str)]
    # It overlooks less with every turn, and nothing after so many, so every game ends. The
    # guesses that it needs go with the square root of this number.
    weakness = 1 - level
    careless = round((2 + weakness * (8 + 5.5 * weakness)) * _SCALE) ** 2 // _SCALE
    heeded = [
        turn
        for turn in turns[:-1]
        if turn.is_defence or stream.below(careless + 1) <= len(tried) * _SCALE
    ]
    left = view.candidates
    fitting = after_turns(Candidates(view.rules), [*heeded, *turns[-1:]])
    # After a defence, the only codes that are left may be ones that were tried.
    spent = Candidates(view.rules, [guess for guess in tried if guess in fitting])
    return stream.choice(fitting - spent or left)
