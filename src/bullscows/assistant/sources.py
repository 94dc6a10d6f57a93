"""Anything that holds the clues to one secret, as a log."""

from typing import TypeAlias

from ..games.game import Game
from ..games.view import View
from ..logs.log import Log, numbered_log
from ..model.moves import turns_about
from ..support.wording import quote

Source: TypeAlias = Log | Game | View


def as_log(source: Source) -> Log:
    """The rows of a game or a view are numbered from 1."""
    if isinstance(source, Log):
        return source
    if isinstance(source, Game):
        turns = source.history
    elif isinstance(source, View):
        turns = turns_about(source.history, 1 - source.player)
    else:
        raise TypeError(f"a Log from read_log, a Game or a View is needed, not {quote(source)}")
    return numbered_log(source.rules, turns)


def as_view(source: object) -> View | None:
    """Gives None for what has neither a rival nor a limit."""
    view = source.view() if isinstance(source, Game) else source
    return view if isinstance(view, View) else None
