"""A computer player."""

from dataclasses import dataclass

from ..games.outcome import MAX_GUESSES
from ..games.referee import item_used_this_turn
from ..games.view import View
from ..model.items import Attack, Defence
from ..model.moves import Move
from ..support.checks import check_choice, check_type
from ..support.errors import IllegalMoveError
from ..support.streams import Stream, check_seed, storable_seed
from . import master, race, tactics
from .strategies import LEVELS, Level, Strategy


@dataclass(frozen=True, init=False, repr=False)
class Computer:
    """Its move is a pure function of its level, its seed and the view."""

    level: str
    seed: int | str

    def __init__(self, level: Level | str = "expert", *, seed: int | str | None = None) -> None:
        object.__setattr__(self, "level", check_choice("level", level, LEVELS))
        object.__setattr__(self, "seed", storable_seed(seed))

    def move(self, view: View) -> Move:
        """A guess, or an item; after an item, ask again with a new view."""
        check_type("view", view, View)
        if view.outcome or view.turn != view.player:
            raise IllegalMoveError(f"player {view.player} is not to move")
        if self.level == "master":
            return self._masters_move(view)
        if view.items_left and not item_used_this_turn(view.history) and (item := self._item(view)):
            return item
        guess = self._alone(view)(view.candidates)
        if guess not in view.candidates and master.is_last_guess(master.position_in(view)):
            return self._alone(view, "easy")(view.candidates)
        return guess

    def _alone(self, view: View, level: str | None = None) -> Strategy:
        return Strategy(level or self.level, Stream(self.seed, "guesses", view.player).bits())

    def _item_stream(self, view: View) -> Stream:
        return Stream(self.seed, "items", view.player, len(view.history))

    def _item(self, view: View) -> Attack | Defence | None:
        stream = self._item_stream(view)
        if self.level == "easy":
            return tactics.random_item(view, stream)
        return tactics.item_by_size(view, stream, _sum_of_squares if self.level == "hard" else max)

    def _masters_move(self, view: View) -> Move:
        position, alone = master.position_in(view), self._alone(view)
        if found := master.searched(position, seed=check_seed(alone.seed)):
            return master.best_item(view, found, self._item_stream(view)) or next(
                iter(found.guesses)
            )
        if master.is_last_guess(position):
            return self._alone(view, "easy")(view.candidates)
        is_race = view.secret or view.max_guesses < MAX_GUESSES
        raced = race.racing_guess(position, check_seed(alone.seed)) if is_race else None
        return raced or alone(view.candidates)

    def __repr__(self) -> str:
        """Without the seed, which is often the duel's too."""
        return f"<Computer: {self.level}>"


def _sum_of_squares(sizes: list[int]) -> int:
    return sum(size * size for size in sizes)
