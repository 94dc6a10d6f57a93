"""All that one side of a duel may know, and no more."""

from dataclasses import dataclass, field

from ..model import documents
from ..model.candidates import Candidates
from ..model.items import ITEM_NAMES
from ..model.moves import Turn, public_part
from ..model.odds import Clues, Odds, turns_about
from ..model.rules import Rules
from . import saves
from .referee import Outcome, Referee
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
    _clues: tuple[Clues, ...] = field(compare=False)

    @property
    def candidates(self) -> Candidates:
        """What the rival's secret could be."""
        return odds_about(self, 1 - self.player).left

    @property
    def rival_candidates(self) -> Candidates:
        """What this player's secret could be, as far as the rival knows."""
        return odds_about(self, self.player).left

    def to_json(self) -> str:
        return saves.to_text("view", self, {name: getattr(self, name) for name in _STORED})

    @classmethod
    def from_json(cls, text: str | bytes) -> "View":
        """Checks it as far as one side can: the order of play, the items, and every answer."""
        return view_in(documents.parse_document(text, ("view",), saves.MAX_SAVE_BYTES))

    def __repr__(self) -> str:
        state = self.outcome or f"player {self.turn} to move"
        return f"<View of player {self.player}: {self.rules}; {len(self.history)} moves; {state}>"


def view_of(referee: Referee, player: int, secret: str) -> View:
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
        _clues=tuple(referee.clues),
    )


def view_in(document: documents.Document) -> View:
    with documents.reporting_damage("view"):
        return view_of(*read_view(document))


def odds_about(view: View, owner: int, turns: int | None = None) -> Odds:
    """What is public of one player's secret: now, or after so many turns of the history."""
    if turns is not None:
        return Clues(view.rules, turns_about(view.history[:turns], owner)).odds
    return view._clues[owner].odds  # noqa: SLF001


def items_held(view: View, turns: int = 0) -> dict[int, tuple[str, ...]]:
    """By each player after so many turns of the history, and so by default as they were dealt."""
    held = {view.player: view.items_left, 1 - view.player: view.rival_items_left}
    for player, move, _ in view.history[turns:]:
        held[player] += () if isinstance(move, str) else (move.name,)
    return {seat: tuple(sorted(held[seat], key=ITEM_NAMES.index)) for seat in held}
