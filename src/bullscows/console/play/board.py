"""The board, with fewer words on a narrow terminal, and the verdict under it."""

from itertools import zip_longest

from rich.table import Column, Table
from rich.text import Text

from ...games.referee import BROKEN, MAX_GUESSES, RESIGNED, SEATS
from ...games.view import View, items_held
from ...model.candidates import symbols_by_place
from ...model.moves import Turn, public_part, write_item_turn
from ...model.rules import Feedback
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
    for both in list(zip_longest(*sides, fillvalue=[None, None]))[-_ROUNDS_SHOWN:]:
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


def _rounds(turns: list[Turn], seat: int, theme: Theme, is_short: bool) -> list[list[Text | None]]:
    """For each turn, the row of any item, and then that of the guess, if it has been made."""
    rounds: list[list[Text | None]] = [[None, None]]
    for turn in (turn for turn in turns if turn.player == seat):
        if isinstance(turn.move, str) and isinstance(turn.answer, Feedback):
            answer = theme.answer(turn.answer, is_short=is_short)
            rounds[-1][1] = Text(f"{len(rounds):>2}. ") + theme.code(turn.move) + f"  {answer}"
            rounds.append([None, None])
        else:
            rounds[-1][0] = Text(f"    * {write_item_turn(turn)}")
    return rounds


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
