"""All that one side of a duel may know, and no more."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..model import documents
from ..model.candidates import Candidates
from ..model.moves import Turn, public_part
from ..model.odds import Odds
from ..model.rules import Rules
from . import saves
from .clues import Clues, clues_by_seat, turns_about
from .outcome import Outcome
from .referee import Referee
from .stored_view import read_view

_STORED = "player", "secret", "items_left", "rival_items_left", "turn", "ties", "max_guesses"


@dataclass(frozen=True, kw_only=True, repr=False)
class View:
    """A snapshot: later moves do not change it."""

    rules: Rules
    player: int
    secret: str
    """This player's own. In the view of a `Game` there is none, and it is empty."""
    history: tuple[Turn, ...]
    """Both sides' moves, without the private part of the rival's Shuffle or Change."""
    items_left: tuple[str, ...]
    rival_items_left: tuple[str, ...]
    turn: int
    ties: str
    max_guesses: int
    outcome: Outcome | None
    _clues: Clues = field(compare=False)
    _rival_clues: Clues = field(compare=False)

    @property
    def candidates(self) -> Candidates:
        """What the rival's secret could be."""
        return self._clues.odds.left

    @property
    def rival_candidates(self) -> Candidates:
        """What this player's secret could be, as far as the rival knows."""
        return self._rival_clues.odds.left

    def to_json(self) -> str:
        return saves.to_text("view", self, {name: getattr(self, name) for name in _STORED})

    @classmethod
    def from_json(cls, text: str | bytes) -> View:
        """Checks it as far as one side can: the order of play, the items, and every answer."""
        return view_in(documents.parse_document(text, ("view",), saves.MAX_SAVE_BYTES))

    def __repr__(self) -> str:
        state = self.outcome or f"player {self.turn} to move"
        return f"<View of player {self.player}: {self.rules}; {len(self.history)} moves; {state}>"

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        clues, player = clues_by_seat(state["rules"], state["history"]), state["player"]
        vars(self).update(state, _clues=clues[1 - player], _rival_clues=clues[player])


def view_of(referee: Referee, player: int, secret: str, clues: Sequence[Clues]) -> View:
    """The clues are to each seat's own secret."""
    return View(
        rules=referee.rules,
        player=player,
        secret=secret,
        history=tuple(
            turn if turn.player == player else public_part(turn) for turn in referee.history
        ),
        items_left=referee.items[player],
        rival_items_left=referee.items[1 - player],
        turn=referee.turn,
        ties=referee.ties,
        max_guesses=referee.max_guesses,
        outcome=referee.outcome,
        _clues=clues[1 - player],
        _rival_clues=clues[player],
    )


def view_in(document: documents.Document) -> View:
    with documents.reporting_damage("view"):
        return view_of(*read_view(document))


def odds_about(view: View, owner: int, turns: int | None = None) -> Odds:
    """What is public of one player's secret: now, or after so many turns of the history."""
    if turns is not None:
        return Clues(view.rules, turns_about(view.history[:turns], owner)).odds
    return (view._rival_clues if owner == view.player else view._clues).odds  # noqa: SLF001
