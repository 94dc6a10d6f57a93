"""A computer player."""

from dataclasses import dataclass
from numbers import Real

from ..games.referee import MAX_GUESSES, item_used_this_turn
from ..games.view import View
from ..model.moves import Move
from ..support.errors import IllegalMoveError, RulesError, check_type, quote
from ..support.streams import Stream, check_seed, storable_seed
from . import master, tactics
from .race import Race
from .strategies import LEVELS, Level, Strategy

NAMED_LEVELS = ("beginner", *LEVELS)
_ON_THE_DIAL: dict[str | float, float] = {"beginner": tactics.BEGINNER, "master": 1.0}
_CLEAR_GAIN = 0.04
"""Expert keeps an item for less, which puts it halfway between Hard and Master."""


@dataclass(frozen=True, init=False, repr=False)
class Computer:
    """Its move is a pure function of its level, its seed and the view."""

    level: str | float
    seed: int | str

    def __init__(
        self, level: Level | str | float = "expert", *, seed: int | str | None = None
    ) -> None:
        object.__setattr__(self, "level", check_level(level))
        object.__setattr__(self, "seed", storable_seed(seed))

    def move(self, view: View) -> Move:
        """A guess, or an item; after an item, ask again with a new view."""
        check_type("view", view, View)
        if view.outcome or view.turn != view.player:
            raise IllegalMoveError(f"player {view.player} is not to move")
        level = _ON_THE_DIAL.get(self.level, self.level)
        if not isinstance(level, str):
            return self._dialled_move(view, level)
        if view.items_left and not item_used_this_turn(view.history) and (item := self._item(view)):
            return item
        guess = self._alone(view, level)(view.candidates)
        if guess not in view.candidates and master.position_in(view).is_last_guess:
            return self._alone(view, "easy")(view.candidates)
        return guess

    def _alone(self, view: View, level: str) -> Strategy:
        return Strategy(level, Stream(self.seed, "guesses", view.player).bits())

    def _item_stream(self, view: View) -> Stream:
        return Stream(self.seed, "items", view.player, len(view.history))

    def _item(self, view: View) -> Move | None:
        stream = self._item_stream(view)
        if self.level == "easy":
            return tactics.random_item(view, stream)
        if self.level == "hard":
            return tactics.item_by_size(view, stream)
        found = master.seeded_analysis(master.position_in(view), 0, stream)
        assert found  # A position with items always has an analysis.
        to_beat = max(found.guesses.values()) + _CLEAR_GAIN
        return master.best_item(view, found.items, to_beat, stream)

    def _dialled_move(self, view: View, level: float) -> Move:
        stream = Stream(self.seed, "dial", view.player, len(view.history))
        if tactics.plays_as_master(level, stream):
            return self._masters_move(view)
        if not item_used_this_turn(view.history) and (item := tactics.random_item(view, stream)):
            return item
        if master.position_in(view).is_last_guess:
            return stream.choice(view.candidates)
        return tactics.forgetful_guess(view, level, stream)

    def _masters_move(self, view: View) -> Move:
        position, alone = master.position_in(view), self._alone(view, "master")
        stream = self._item_stream(view)
        if found := master.seeded_analysis(position, master.DUEL_WORK, stream):
            guess, chance = next(iter(found.guesses.items()))
            return master.best_item(view, found.items, chance, stream) or guess
        if position.is_last_guess:
            return self._alone(view, "easy")(view.candidates)
        is_race = view.secret or view.max_guesses < MAX_GUESSES
        raced = Race(position).guess(check_seed(alone.seed)) if is_race else None
        return raced or alone(view.candidates)

    def __repr__(self) -> str:
        """Without the seed, which is often the duel's too."""
        return f"<Computer: {self.level}>"


def check_level(level: object) -> str | float:
    if isinstance(level, Real) and not isinstance(level, bool) and level <= 1 and not level < 0:
        return float(level)
    if isinstance(level, str) and level in NAMED_LEVELS:
        return level
    names = ", ".join(NAMED_LEVELS)
    raise RulesError(f"level must be one of {names}, or a number from 0 to 1, not {quote(level)}")
