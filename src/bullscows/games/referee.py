"""The course of a game, which needs no secret: whose turn it is, the items, and the end."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from ..model.items import Attack, Defence, ItemName, check_allows_items, read_item_names
from ..model.moves import Turn, public_part
from ..model.odds import Clues
from ..model.rules import Rules, is_win
from ..support.errors import IllegalMoveError, as_integer, check_choice, check_integer, quote

MAX_GUESSES = 1000

BROKEN = "broken"
RESIGNED = "resigned"
OUT_OF_GUESSES = "out of guesses"
SEATS = (0, 1)
Ties: TypeAlias = Literal["first", "draw"] | str
Deal: TypeAlias = Iterable[ItemName] | Mapping[int, Iterable[ItemName]]


class Outcome(NamedTuple):
    winner: int | None
    reason: str
    """One of "broken", "resigned" and "out of guesses"."""


class Referee:
    def __init__(
        self,
        rules: Rules,
        max_guesses: int | None,
        ties: Ties = "first",
        items: Deal = (),
        seats: int = 2,
    ) -> None:
        self.rules, self._seats = rules, seats
        self.ties = check_choice("ties", ties, ("first", "draw"))
        limit = MAX_GUESSES if max_guesses is None else max_guesses
        self.max_guesses = check_integer("max_guesses", limit, 1, MAX_GUESSES)
        self.first_items = _deal_items(rules, items)
        self.replay(())

    def replay(self, turns: Iterable[Turn]) -> None:
        """From the start. Any turns after a win are void."""
        self.items = list(self.first_items)
        self.history: tuple[Turn, ...] = ()
        self.outcome: Outcome | None = None
        self.clues = [Clues(self.rules), Clues(self.rules)]  # to each seat's own secret
        self._guesses, self._first_has_hit = 0, False
        for turn in turns:
            if self.outcome is None:
                self.record(turn)

    @property
    def turn(self) -> int:
        return self._guesses % self._seats

    def check_move(self, move: object, player: object = None) -> None:
        self._check_not_over()
        if player is not None and check_seat(player) != self.turn:
            raise IllegalMoveError(f"it is player {self.turn}'s turn, not player {player}'s")
        if not isinstance(move, str) and isinstance(move, Attack | Defence):
            self._check_item(move.name)

    def record(self, turn: Turn) -> None:
        self.history += (turn,)
        owner = turn.player if turn.is_defence else 1 - turn.player
        old = self.clues[owner]  # which a view may hold
        self.clues[owner] = Clues(self.rules, (*old.turns, public_part(turn)), old.known)
        if isinstance(turn.move, str):
            self._end_turn(hit=is_win(self.rules, turn.answer))
        else:
            held = self.items[turn.player]
            self.items[turn.player] = tuple(name for name in held if name != turn.move.name)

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
        self._check_not_over()
        self.outcome = Outcome(1 - check_seat(player) if self._seats > 1 else None, RESIGNED)

    def _check_not_over(self) -> None:
        if self.outcome:
            raise IllegalMoveError(f"the {'duel' if self._seats > 1 else 'game'} is over")

    def _check_item(self, name: str) -> None:
        if name not in self.items[self.turn]:
            check_allows_items(self.rules, IllegalMoveError)
            used = name in self.first_items[self.turn]
            raise IllegalMoveError(f"the {name} item is {'used up' if used else 'not held'}")
        check_no_item_used(self.history)

    def _end_turn(self, *, hit: bool) -> None:
        mover = self.turn
        self._guesses += 1
        if hit and mover == 0 and self.ties == "draw":
            self._first_has_hit = True
        elif self._first_has_hit:
            self.outcome = Outcome(None if hit else 0, BROKEN)
        elif hit:
            self.outcome = Outcome(mover, BROKEN)
        elif self._guesses == self._seats * self.max_guesses:
            self.outcome = Outcome(None, OUT_OF_GUESSES)


class Refereed:
    """What a `Game` and a `Duel` have in common."""

    _referee: Referee

    @property
    def rules(self) -> Rules:
        return self._referee.rules

    @property
    def history(self) -> tuple[Turn, ...]:
        """In a duel it is for the host: it holds the private part of each Shuffle and Change."""
        return self._referee.history

    @property
    def outcome(self) -> Outcome | None:
        return self._referee.outcome

    def undo(self) -> Turn | None:
        """Takes back the last move, and returns its public turn; for a resignation, None."""
        return self._referee.undo()


def item_used_this_turn(history: tuple[Turn, ...]) -> bool:
    return bool(history) and not isinstance(history[-1].move, str)


def check_no_item_used(history: tuple[Turn, ...]) -> None:
    if item_used_this_turn(history):
        raise IllegalMoveError("only one item may be used in a turn; a guess comes next")


def check_seat(player: object) -> int:
    seat = as_integer(player)
    if seat is None or seat not in SEATS:
        raise IllegalMoveError(f"a player is 0 or 1, not {quote(player)}")
    return seat


def _deal_items(rules: Rules, items: Deal) -> tuple[tuple[str, ...], ...]:
    if not isinstance(items, Mapping):
        return (read_item_names(rules, items),) * 2
    for seat in items:
        check_integer("a seat in items", seat, *SEATS)
    return tuple(read_item_names(rules, items.get(seat, ())) for seat in SEATS)
