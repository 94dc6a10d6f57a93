"""A hint, as text."""

from ..assistant.hints import Hint
from ..engine.reports import FEW_CODES, Ranking
from ..logs.log import Log
from ..model.items import Defence
from ..model.move_text import write_move
from .terminal import count_of, say


def figure(value: float, proven: bool) -> str:
    return f"{value:.3f}" if proven else f"about {value:.1f}"


def show_hint(found: Hint, log: Log, ranking: Ranking = None) -> None:
    left, rules = found.candidates, log.rules
    if found.guess is None:
        say(f"The game is over: the code is {rules.spell(left[0])}.")
        return
    gap = ", " if rules.names else " "
    listed = f": {gap.join(map(rules.spell, left))}" if len(left) <= FEW_CODES else ""
    say(f"{count_of(len(left), 'code')} left{listed}", indent="  ")
    names = dict(zip(rules.symbols, rules.names or rules.symbols, strict=True))
    for place, symbols in enumerate(found.places, 1):
        say(f"  place {place}: {gap.join(map(names.__getitem__, symbols))}", indent="    ")
    expected = f"{figure(found.expected, found.proven)} guesses expected"
    say(f"Best guess: {rules.spell(found.guess)} ({expected}, {_verdict(found.proven)})")
    if found.is_probe and found.best_candidate:
        best = rules.spell(found.best_candidate)
        say(f"That is a probe: it cannot be the secret. Best possible code: {best}")
    if ranking:
        say(f"The best guesses ({_verdict(ranking[0].proven)}):")
    for row in ranking or ():
        probe = "" if row.guess in left else ", a probe"
        say(f"  {rules.spell(row.guess)}  {row.total / len(left):.3f} (total {row.total}{probe})")
    _show_items(found)
    show_equal_chances(log)


def _verdict(proven: bool) -> str:
    return "proven" if proven else "not proven"


def _show_items(found: Hint) -> None:
    if found.item_values:
        say("Guesses expected after an item:")
    for item, expected, proven in found.item_values:
        saved = figure(max(0.0, found.expected - expected), proven and found.proven)
        say(f"  {write_move(item):<9}{figure(expected, proven)} (saves {saved})")


def show_equal_chances(log: Log) -> None:
    if any(isinstance(turn.move, Defence) for turn in log.turns):
        say(
            "The figures take the codes as equally likely, though after a Shuffle or Change some "
            "can be reached in more ways than others."
        )
