"""A computer player."""

from dataclasses import dataclass

from ..games.referee import item_used_this_turn
from ..games.view import View
from ..model.items import Attack, Defence
from ..model.moves import Move
from ..support.checks import check_choice, check_type
from ..support.errors import IllegalMoveError
from ..support.streams import Stream, storable_seed
from . import race, tactics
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
        if view.items_left and not item_used_this_turn(view.history) and (item := self._item(view)):
            return item
        alone = Strategy(self.level, Stream(self.seed, "guesses", view.player).bits())
        is_race = self.level == "master" and view.secret
        return race.racing_guess(view, alone) if is_race else alone(view.candidates)

    def _item(self, view: View) -> Attack | Defence | None:
        stream = Stream(self.seed, "items", view.player, len(view.history))
        if self.level == "easy":
            return tactics.random_item(view, stream)
        if self.level == "master":
            return tactics.item_by_race(view, stream)
        return tactics.item_by_size(view, stream, _sum_of_squares if self.level == "hard" else max)

    def __repr__(self) -> str:
        """Without the seed, which is often the duel's too."""
        return f"<Computer: {self.level}>"


def _sum_of_squares(sizes: list[int]) -> int:
    return sum(size * size for size in sizes)
