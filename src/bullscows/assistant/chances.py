"""The chance to win."""

from functools import cache
from itertools import chain, combinations

from ..games.view import View
from ..players.master import work_allowed
from ..players.positions import position_in
from ..search.duel_search import DuelPosition, DuelSearch
from ..search.report import Figure
from ..search.work_limits import DUEL_WORK
from ..support.checks import check_type
from .prospects import prospects_in

_Items = tuple[str, ...]


def win_chance(view: View) -> float:
    """Gives a player's chance to win, whoever is to move.

    It is that of the best play by both sides, each judging by what is public. A draw counts as
    half. In the view of a `Game`, it is the chance to find the code within the limit. It is exact
    in small positions and an estimate elsewhere; a `Hint` says which.

    Args:
        view: What the player may know.

    Returns:
        A number from 0 to 1.

    Raises:
        LimitError: The rules have more than 2**24 secrets.

    Example:
        >>> round(win_chance(Duel().view(0)), 2)
        0.68
    """
    return chance_for(check_type("view", view, View), DUEL_WORK).value


def chance_for(view: View, work: int) -> Figure:
    if view.outcome and view.outcome.winner is None:
        return Figure(0.0 if view.is_solo else 0.5, True)
    if view.outcome:
        return Figure(float(view.outcome.winner == view.player), True)
    position = position_in(view)
    if position.items_in_play:
        movers = ItemChances(position, work).chance()
    else:
        movers = prospects_in(position, work).chance
    return movers if view.turn == view.player else movers._replace(value=1 - movers.value)


class ItemChances:
    """The mover's chance in a position with items, such that no item lowers its holder's.

    Two estimates may come out in the wrong order. But a player is free to leave an item unused. So
    the chance is the best that the mover can get with any part of its items, against the part of
    the rival's items that hurts most. One more item is then only one more choice.
    """

    def __init__(self, position: DuelPosition, usual_work: int) -> None:
        self._position = position
        self._usual_work = usual_work
        self._shared_search = DuelSearch(position)
        self._known: dict[tuple[_Items, _Items], Figure] = {}
        self._too_hard: list[tuple[set[str], set[str]]] = []
        """An exact search has failed for these deals of items, and so would for any larger."""
        self.work = 0

    def chance(self) -> Figure:
        all_own, all_rivals = self._position.items, self._position.rival_items
        with_all = self._figure(all_own, all_rivals)
        if with_all.proven:
            return with_all
        best = min(self._figure(all_own, part).value for part in _parts_of(all_rivals))
        for own in _parts_of(all_own):
            worst = 1.0
            for rivals in reversed(_parts_of(all_rivals)):
                worst = min(worst, self._figure(own, rivals).value)
                if worst <= best:
                    break
            best = max(best, worst)
        self.work += self._shared_search.work
        return Figure(best, False)

    def _figure(self, own: _Items, rivals: _Items) -> Figure:
        if (own, rivals) not in self._known:
            position = self._position._replace(items=own, rival_items=rivals)
            self._known[own, rivals] = self._work_out(position)
        return self._known[own, rivals]

    def _work_out(self, position: DuelPosition) -> Figure:
        """An estimate looks one turn ahead, so it does not depend on how the work is shared."""
        if not position.items_in_play:
            prospects = prospects_in(position, self._usual_work)
            chance = prospects.chance
            self.work += prospects.work
            return chance
        if exact := self._exact_figure(position):
            return exact
        estimate = self._shared_search.analyse(position, 0, deepest=1)
        assert estimate  # With items, the search always finishes one turn.
        return estimate.chance

    def _exact_figure(self, position: DuelPosition) -> Figure | None:
        own, rivals = set(position.items), set(position.rival_items)
        if any(fewer <= own and fewer_rivals <= rivals for fewer, fewer_rivals in self._too_hard):
            return None
        search = DuelSearch(position)
        found = search.analyse(position, work_allowed(position, self._usual_work), deepest=1)
        self.work += search.work
        if found and found.chance.proven:
            return found.chance
        self._too_hard.append((own, rivals))
        return None


@cache
def _parts_of(items: _Items) -> list[_Items]:
    """Lists every part of the items, the smallest first."""
    sizes = range(len(items) + 1)
    return list(chain.from_iterable(combinations(items, size) for size in sizes))
