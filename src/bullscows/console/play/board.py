"""The board. As the terminal narrows it uses fewer words, then puts one side above the other."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from ...games.outcome import MAX_GUESSES
from ...model.candidates import Candidates, symbols_by_place
from ...model.feedback import Feedback
from ...model.move_text import write_item_turn
from ...model.moves import Turn
from .. import terminal
from ..styles import BOLD, DIM, styled
from ..terminal import count_of
from ..widths import padding, width_of, wrap
from .theme import Theme

_USUAL_COLUMN, _GAP = 40, 2
_ROUNDS_SHOWN = 24


class Side(NamedTuple):
    """One player's attempt on the other's code."""

    name: str
    whose_code: str
    code: str | None
    """None while it is hidden."""
    turns: Sequence[Turn]
    max_guesses: int
    items: Sequence[str] | None
    """None in a game without any."""
    notes: Sequence[str]


def notes_on(left: Candidates, theme: Theme) -> list[str]:
    possible = "".join(symbols_by_place(left)) if left else ""
    symbols = "".join(symbol for symbol in left.rules.symbols if symbol in possible)
    return [f"{count_of(len(left), 'code')} left", f"Possible: {theme.symbols(symbols) or 'none'}"]


def show_board(sides: Sequence[Side], theme: Theme) -> None:
    room = terminal.width()
    terminal.show()
    if len(sides) == 1:
        _show_alone(sides[0], theme, room)
        terminal.show()
        return
    most = (room + 1) // 2
    for is_short in (False, True):
        needed = max(_width_needed(side, theme, is_short) for side in sides) + _GAP
        if needed <= most:
            _show_beside(sides, theme, is_short, min(most, max(needed, _USUAL_COLUMN)))
            break
    else:
        _show_alone(sides[1], theme, room)
        terminal.show()
        _show_alone(sides[0], theme, room)
    terminal.show()


def _show_alone(side: Side, theme: Theme, room: int) -> None:
    is_short = _width_needed(side, theme, False) > room
    rows = [row for rows in _rounds(side, theme, is_short)[-_ROUNDS_SHOWN:] for row in rows]
    lines = [styled(line, BOLD) for line in _wrapped([_count(side)], room)]
    code = [f"{side.whose_code}: {theme.code(side.code)}"] if side.code else []
    terminal.show(*lines, *_wrapped([*code, *_items(side), *rows, *side.notes], room))


def _show_beside(sides: Sequence[Side], theme: Theme, is_short: bool, column: int) -> None:
    def show_pair(cells: Iterable[Sequence[str]], style: str = "") -> None:
        wrapped = [_wrapped(cell, column - _GAP) for cell in cells]
        for left, right in zip_longest(*wrapped, fillvalue=""):
            if left or right:
                line = f"{styled(left, style)}{padding(left, column)}{styled(right, style)}"
                terminal.show(line.rstrip())

    titles, *others = zip(*(_headings(side, theme, is_short) for side in sides), strict=True)
    show_pair(([title] for title in titles), BOLD)
    for pair in others:
        show_pair([text] for text in pair)
    show_pair(map(_items, sides))
    rule = [["-" * (column - 3)]] * 2
    show_pair(rule, DIM)
    rounds = zip_longest(*(_rounds(side, theme, is_short) for side in sides), fillvalue=[""])
    for both in list(rounds)[-_ROUNDS_SHOWN:]:
        show_pair(rows[:-1] for rows in both)
        show_pair(rows[-1:] for rows in both)
    if any(side.notes for side in sides):
        show_pair(rule, DIM)
        show_pair(side.notes for side in sides)


def _headings(side: Side, theme: Theme, is_short: bool) -> list[str]:
    code = theme.code(side.code, is_short=is_short) if side.code else "?" * theme.rules.length
    if not is_short:
        return [f"{side.whose_code}: {code}", _count(side)]
    spare = side.max_guesses - _guesses_made(side)
    limit = [f"{count_of(spare, 'guess')} left"] if side.max_guesses < MAX_GUESSES else []
    return [side.name, f"To find: {code}", *limit]


def _count(side: Side) -> str:
    made = _guesses_made(side)
    if side.max_guesses < MAX_GUESSES:
        return f"{side.name}: {made} of {count_of(side.max_guesses, 'guess')}"
    return f"{side.name}: {count_of(made, 'guess')}"


def _guesses_made(side: Side) -> int:
    return sum(isinstance(turn.move, str) for turn in side.turns)


def _items(side: Side) -> list[str]:
    return [] if side.items is None else [f"[{' '.join(side.items) or 'no items left'}]"]


def _rounds(side: Side, theme: Theme, is_short: bool) -> list[list[str]]:
    """For each turn, the row of any item, and then that of the guess, which may be empty."""
    rounds: list[list[str]] = [[""]]
    for turn in side.turns:
        if isinstance(turn.move, str) and isinstance(turn.answer, Feedback):
            rounds[-1][-1] = _row(len(rounds), turn.move, turn.answer, theme, is_short)
            rounds.append([""])
        else:
            rounds[-1].insert(0, f"{' ' * (2 if is_short else 4)}* {write_item_turn(turn)}")
    return rounds


def _row(number: int, guess: str, answer: Feedback, theme: Theme, is_short: bool) -> str:
    code = theme.code(guess, is_short=is_short)
    return f"{number:>2}. {code}  {theme.answer(answer, is_short=is_short)}"


def _width_needed(side: Side, theme: Theme, is_short: bool) -> int:
    """Of the widest row that could come, so that the layout holds for a whole game."""
    codes = [symbol * theme.rules.length for symbol in theme.rules.symbols]
    widest = max(width_of(theme.code(code, is_short=is_short)) for code in codes)
    answer = theme.answer(Feedback(theme.rules.length, 0), is_short=is_short)
    row = len(" 1.   ") + widest + len(answer)
    return row if is_short else max(row, *map(width_of, _headings(side, theme, is_short)))


def _wrapped(texts: Iterable[str], room: int) -> list[str]:
    lines = (
        wrap(text, room, "    " if text[:1] == " " else " ") if width_of(text) > room else [text]
        for text in texts
        if text
    )
    return [line for each in lines for line in each]
