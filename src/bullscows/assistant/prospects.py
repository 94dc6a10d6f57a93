"""What each move of one turn does to the chance to win."""

from typing import Protocol

from ..model.items import Attack, Defence
from ..players.master import suits_duel_search, work_allowed
from ..players.race import Race
from ..search.duel_search import MOST_TURNS_AHEAD, Analysis, DuelPosition, DuelSearch
from ..search.report import Figure


class Prospects(Protocol):
    """Two of its figures can be compared, since they are made in the same way."""

    @property
    def chance(self) -> Figure:
        """The chance with the best move."""

    @property
    def favourites(self) -> list[str]:
        """The guesses that win most often. There are none where the quickest is as good."""

    @property
    def work(self) -> int: ...

    def chance_after(self, guess: str) -> Figure: ...


class SearchedProspects:
    """The prospects of a position that the search of the duel can value."""

    def __init__(
        self, position: DuelPosition, search: DuelSearch, analysis: Analysis, work: int
    ) -> None:
        self._position = position
        self._search = search
        self._analysis = analysis
        self._work_a_guess = work
        self.chance = analysis.chance
        self.favourites = list(analysis.guesses)
        self.item_chances: dict[Attack | Defence, float] = analysis.items

    @property
    def work(self) -> int:
        return self._search.work

    def chance_after(self, guess: str) -> Figure:
        analysis = self._analysis
        if guess in analysis.guesses:
            return Figure(analysis.guesses[guess], self.chance.proven)
        # An estimate is compared with one of the same depth, and an exact value with the best.
        deepest = MOST_TURNS_AHEAD if self.chance.proven else analysis.depth
        found = self._search.analyse(
            self._position, self._work_a_guess, deepest=deepest, only_guess=guess
        )
        return found.chance if found else self._by_race(guess)

    def _by_race(self, guess: str) -> Figure:
        race = Race(self._position)
        lost = race.chance_after(self.favourites[0]).value - race.chance_after(guess).value
        return Figure(self.chance.value - max(0.0, lost), False)


def prospects_in(position: DuelPosition, usual_work: int) -> Prospects:
    if suits_duel_search(position):
        search, work = DuelSearch(position), work_allowed(position, usual_work)
        if analysis := search.analyse(position, work):
            return SearchedProspects(position, search, analysis, work)
    return Race(position)
