"""The course of a game, which needs no secret: whose turn it is, the items, and the end."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..model.items import Item, ItemName, check_allows_items, read_item_names
from ..model.moves import Turn, public_part
from ..model.odds import Clues
from ..model.rules import Rules, is_win
from ..support.checks import as_integer, check_choice, check_integer
from ..support.errors import IllegalMoveError
from ..support.wording import quote

MAX_GUESSES = 1000

BROKEN = "broken"
RESIGNED = "resigned"
OUT_OF_GUESSES = "out of guesses"
SEATS = (0, 1)
Ties: TypeAlias = Literal["first", "draw"] | str
Deal: TypeAlias = Iterable[ItemName] | Mapping[int, Iterable[ItemName]]


class Outcome(NamedTuple):
    """How a game or a duel has ended. It is a named tuple.

    Attributes:
        winner: The player who has won, 0 or 1, or None if nobody has.
        reason: "broken" if a code was found, or else "resigned" or "out of guesses".
    """

    winner: int | None
    reason: str


class Referee:
    """In a game of one player, player 0 guesses at a secret of seat 1."""

    def __init__(
        self,
        rules: Rules,
        max_guesses: int | None,
        ties: Ties = "first",
        items: Deal = (),
        *,
        is_solo: bool = False,
    ) -> None:
        self.rules = rules
        self.is_solo = is_solo
        self.ties = check_choice("ties", ties, ("first", "draw"))
        limit = MAX_GUESSES if max_guesses is None else max_guesses
        self.max_guesses = check_integer("max_guesses", limit, 1, MAX_GUESSES)
        self.dealt_items = _deal_items(rules, items)
        self._players = 1 if is_solo else 2
        self.replay(())

    def replay(self, turns: Iterable[Turn]) -> None:
        """Starts again, and records these turns. Any that come after the end are void."""
        self.items = list(self.dealt_items)
        self.history: tuple[Turn, ...] = ()
        self.outcome: Outcome | None = None
        self.clues = [Clues(self.rules) for _ in SEATS]
        """These are the clues to each seat's own secret."""
        self._guesses_made = 0
        self._awaits_last_guess = False
        for turn in turns:
            if self.outcome is None:
                self.record(turn)

    @property
    def turn(self) -> int:
        return self._guesses_made % self._players

    def check_may_move(self, player: object = None) -> None:
        """Refuses any move after the end, and one of a given player out of turn."""
        if self.outcome:
            raise IllegalMoveError(f"the {'game' if self.is_solo else 'duel'} is over")
        if player is not None and check_seat(player) != self.turn:
            raise IllegalMoveError(f"it is player {self.turn}'s turn, not player {player}'s")

    def check_holds(self, move: object) -> None:
        """Refuses an item that the mover may not use now."""
        if not isinstance(move, Item):
            return
        if move.name not in self.items[self.turn]:
            check_allows_items(self.rules, IllegalMoveError)
            state = "used up" if move.name in self.dealt_items[self.turn] else "not held"
            raise IllegalMoveError(f"the {move.name} item is {state}")
        check_no_item_used(self.history)

    def record(self, turn: Turn) -> None:
        self.history += (turn,)
        owner = turn.player if turn.is_defence else 1 - turn.player
        self.clues[owner] = self.clues[owner].with_turn(public_part(turn))
        if isinstance(turn.move, Item):
            held = self.items[turn.player]
            self.items[turn.player] = tuple(name for name in held if name != turn.move.name)
        else:
            self._end_turn(is_hit=is_win(self.rules, turn.answer))

    def undo(self) -> Turn | None:
        if self.outcome and self.outcome.reason == RESIGNED:
            self.outcome = None
            return None
        if not self.history:
            raise IllegalMoveError("there is no move to take back")
        *earlier, last = self.history
        self.replay(earlier)
        return public_part(last)

    def resign(self, player: object) -> None:
        self.check_may_move()
        winner = None if self.is_solo else 1 - check_seat(player)
        self.outcome = Outcome(winner, RESIGNED)

    def _end_turn(self, *, is_hit: bool) -> None:
        mover = self.turn
        self._guesses_made += 1
        if is_hit and mover == 0 and self.ties == "draw":
            self._awaits_last_guess = True
        elif self._awaits_last_guess:
            self.outcome = Outcome(None if is_hit else 0, BROKEN)
        elif is_hit:
            self.outcome = Outcome(mover, BROKEN)
        elif self._guesses_made == self._players * self.max_guesses:
            self.outcome = Outcome(None, OUT_OF_GUESSES)


class Refereed:
    """What a `Game` and a `Duel` have in common."""

    _referee: Referee

    @property
    def rules(self) -> Rules:
        """The rules that the codes follow."""
        return self._referee.rules

    @property
    def history(self) -> tuple[Turn, ...]:
        """Every `Turn` so far. In a duel it is for the host: it has each defence's new digits."""
        return self._referee.history

    @property
    def outcome(self) -> Outcome | None:
        """How it has ended, or None while it is in play."""
        return self._referee.outcome

    def undo(self) -> Turn | None:
        """Takes back the last move, or a resignation.

        Returns:
            The public `Turn` that was taken back, or None for a resignation.

        Raises:
            IllegalMoveError: There is nothing to take back.
        """
        return self._referee.undo()


def item_used_this_turn(history: Sequence[Turn]) -> bool:
    return bool(history) and not history[-1].is_guess


def check_no_item_used(history: Sequence[Turn]) -> None:
    if item_used_this_turn(history):
        raise IllegalMoveError("only one item may be used in a turn; a guess comes next")


def check_seat(player: object) -> int:
    seat = as_integer(player)
    if seat is None or seat not in SEATS:
        raise IllegalMoveError(f"a player is 0 or 1, not {quote(player)}")
    return seat


def _deal_items(rules: Rules, items: Deal) -> tuple[tuple[str, ...], ...]:
    if not isinstance(items, Mapping):
        names = read_item_names(rules, items)
        return names, names
    for seat in items:
        check_integer("a seat in items", seat, 0, 1)
    return tuple(read_item_names(rules, items.get(seat, ())) for seat in SEATS)
