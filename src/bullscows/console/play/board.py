"""The board, with fewer words on a narrow terminal, and the verdict under it."""

from itertools import zip_longest
from typing import NamedTuple

from rich.table import Column, Table
from rich.text import Text

from ...games.referee import BROKEN, MAX_GUESSES, RESIGNED, SEATS
from ...games.view import View, items_held
from ...model.answers import Feedback
from ...model.candidates import symbols_by_place
from ...model.items.change import Change
from ...model.items.digits import HALF_NAMES
from ...model.move_text import write_item_turn
from ...model.moves import Turn, public_part, turns_about
from ...support.errors import LimitError
from .. import terminal
from ..save_file import Save
from ..terminal import count_of
from .theme import Theme

UNTOLD = "?"
"""Stands for a code that its owner keeps in their head."""
_COLUMN, _GAP = 40, 3
_ROUNDS_SHOWN = 24


def show_board(view: View, save: Save, theme: Theme, with_notes: bool) -> None:
    is_shared, width = len(save.people) > 1, terminal.console().width
    seats = SEATS if is_shared else (view.player, 1 - view.player)[: 1 + bool(view.secret)]
    widest = max(theme.code(each * view.rules.length).cell_len for each in view.rules.symbols)
    needed = len(" 1.   ") + widest + len(theme.answer(Feedback(0, 0)))
    room = min(max(_COLUMN - _GAP, needed), (width + _GAP) // len(seats) - _GAP)
    is_short = room < needed
    columns = (Column(width=room, overflow="fold") for _ in seats)
    table = Table.grid(*columns, padding=(0, _GAP, 0, 0))
    history = [public_part(turn) if is_shared else turn for turn in view.history]
    if view.secret:
        table.add_row(*(_code(view, seat, save, theme, is_short) for seat in seats), style="bold")
    table.add_row(*(_count(view, seat, save) for seat in seats))
    if any(items_held(view).values()):
        held = (view.items_left if seat == view.player else view.rival_items_left for seat in seats)
        table.add_row(*(f"[{' '.join(items) or 'no items left'}]" for items in held))
    table.add_row(*["-" * room] * len(seats), style="dim")
    sides = (_rounds(history, seat, theme, is_short) for seat in seats)
    for both in list(zip_longest(*sides, fillvalue=_Round()))[-_ROUNDS_SHOWN:]:
        for cells in filter(any, zip(*both, strict=True)):
            table.add_row(*cells)
    if with_notes:
        table.add_row(*(_notes(view, seat, theme) for seat in seats))
    terminal.show()
    terminal.draw(table)
    terminal.show()


def _code(view: View, seat: int, save: Save, theme: Theme, is_short: bool) -> Text:
    """The one that this seat is to find."""
    is_shared = len(save.people) > 1
    is_own = seat != view.player and not is_shared
    whose = f"Player {2 - seat}'s" if is_shared else "Your" if is_own else "Computer's"
    code = theme.code(view.secret) if is_own and view.secret != UNTOLD else "?" * view.rules.length
    return Text.assemble("To find: " if is_short else f"{whose} code: ", code)


def _count(view: View, seat: int, save: Save) -> str:
    name = f"Player {seat + 1}" if len(save.people) > 1 else "You"
    if save.computer and seat not in save.people:
        name = f"Computer ({save.computer.level})"
    if view.max_guesses < MAX_GUESSES:
        return f"{name}: {_guesses(view, seat)} of {count_of(view.max_guesses, 'guess')}"
    return f"{name}: {count_of(_guesses(view, seat), 'guess')}"


def _guesses(view: View, seat: int) -> int:
    return sum(turn.player == seat and isinstance(turn.move, str) for turn in view.history)


class _Round(NamedTuple):
    """One turn of a column, as up to three lines, in the order in which they happened."""

    defence: Text | None = None
    attack: Text | None = None
    guess: Text | None = None


def _rounds(turns: list[Turn], seat: int, theme: Theme, is_short: bool) -> list[_Round]:
    """A column is the story of one code, so it has its owner's defences between the guesses."""
    rounds = [_Round()]
    for turn in turns_about(tuple(turns), 1 - seat):
        if isinstance(turn.move, str) and isinstance(turn.answer, Feedback):
            answer = theme.answer(turn.answer, is_short=is_short)
            line = Text(f"{len(rounds):>2}. ") + theme.code(turn.move) + f"  {answer}"
            rounds[-1:] = [rounds[-1]._replace(guess=line), _Round()]
        elif turn.is_defence:
            line = Text(f" == {write_item_turn(turn)} ==", "bold")
            rounds[-1] = rounds[-1]._replace(defence=line)
        else:
            rounds[-1] = rounds[-1]._replace(attack=Text(f"    * {write_item_turn(turn)}"))
    return rounds


def announce_defence(view: View, save: Save) -> None:
    """If the rival has altered its code since this player's last move."""
    clues = turns_about(view.history, 1 - view.player)
    if view.outcome or not clues or not clues[-1].is_defence:
        return
    _, move, half = clues[-1]
    rival = "The computer" if save.computer else f"Player {2 - view.player}"
    if isinstance(move, Change):
        news = f"place {move.position + 1} now has another {HALF_NAMES[str(half)]} digit"
    else:
        news = "the same digits may now be in another order"
    item = type(move).__name__
    warning = "The answers above the == line are about the old code."
    terminal.say(f"{rival} used {item}: {news}. {warning}", style="bold")


def _notes(view: View, seat: int, theme: Theme) -> Text:
    try:
        left = view.candidates if seat == view.player else view.rival_candidates
    except LimitError:
        return Text("There are too many codes to count.")
    possible = "".join(symbols_by_place(left)) if left else ""
    symbols = "".join(symbol for symbol in left.rules.symbols if symbol in possible)
    return Text(f"{count_of(len(left), 'code')} left\nPossible: ") + (theme.code(symbols) or "none")


def show_verdict(view: View, save: Save) -> None:
    winner, reason = view.outcome or (None, "")
    guesses = count_of(_guesses(view, winner or 0), "guess")
    how = "by resignation" if reason == RESIGNED else f"in {guesses}"
    if winner in save.people:
        who = f"Player {winner + 1} wins" if len(save.people) > 1 else "You win"
        terminal.say(f"{who} {how}!", style="green")
    elif winner is not None:
        terminal.say(f"The computer wins {how}.", style="bold")
    else:
        verdicts = {BROKEN: f"A draw: both codes were found {how}.", RESIGNED: "You resign."}
        terminal.say(verdicts.get(reason, f"Nobody wins ({reason})."), style="bold")
