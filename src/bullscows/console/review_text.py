"""A review, as a table."""

import sys
from collections.abc import Sequence

from ..assistant.reviews import ReviewRow
from ..logs.log import Log
from ..model.move_text import write_row
from .hint_text import chance_bar
from .terminal import printable, say, show, width
from .widths import padding, width_of


def show_review(
    rows: Sequence[ReviewRow],
    log: Log,
    *,
    is_judged: bool = True,
    with_lines: bool = False,
    answer_form: str = "{}A{}B",
) -> None:
    """Guesses are numbered as on the board, and items stand between them without a number."""
    if not rows:
        say("There are no guesses to review.")
        return
    by_line = {row.line: row for row in rows}
    cited = {
        line: f"guess {by_line[line].number}" if line in by_line else write_row(turn)
        for line, turn in zip(log.lines, log.turns, strict=True)
    }
    names = ["", "guess", "answer", "before", "after", *["lost", "best"] * is_judged, "possible"]
    table = [[*["line"] * with_lines, *names]]
    for line in log.lines:
        row = by_line.get(line)
        cells = _cells(row, log, cited, is_judged, answer_form) if row else ["", cited[line]]
        table.append([*[str(line)] * with_lines, *map(printable, cells)])
    lines = _aligned(table)
    if sys.stdout.isatty() and max(map(width_of, lines)) > width():
        _show_as_sentences(table)
    else:
        show(*lines)
    if is_judged:
        lost, proven = sum(row.loss for row in rows), all(row.proven for row in rows)
        total = f"{lost:.3f}" if proven else f"about {lost:.1f} (~ marks an estimate)"
        say(f"Expected guesses lost against the best play: {total}")
    if any(row.win_chance not in (None, 1) for row in rows):
        say("Chance to win before each turn, and what the choices in it lost:")
        for row in rows:
            if row.win_chance is not None:
                say(f"{row.number:>3}. {chance_bar(row.win_chance):<17}  {row.chance_lost:.1%}")


def _cells(
    row: ReviewRow, log: Log, cited: dict[int, str], is_judged: bool, answer_form: str
) -> list[str]:
    spell, loss = log.rules.spell, f"{row.loss:.3f}" if row.proven else f"~{row.loss:.1f}"
    ruled_out = f"no, by {cited[row.ruled_out_by]}" if row.ruled_out_by else "no"
    return [
        f"{row.number}.",
        spell(row.guess),
        answer_form.format(*row.answer),
        str(row.before),
        str(row.after),
        *[loss, spell(row.best)] * is_judged,
        "yes" if row.possible else ruled_out,
    ]


def _aligned(table: list[list[str]]) -> list[str]:
    whole_rows = [cells for cells in table if len(cells) == len(table[0])]
    widths = [max(map(width_of, column)) for column in zip(*whole_rows, strict=True)]
    return [
        "".join(f"{padding(cell, room)}{cell}  " for cell, room in zip(first, widths, strict=False))
        + last
        for *first, last in table
    ]


def _show_as_sentences(table: list[list[str]]) -> None:
    """For a terminal that is too narrow for the table."""
    for cells in table[1:]:
        row = dict(zip(table[0], cells, strict=False))
        place = f" (line {row['line']})" if "line" in row else ""
        if "answer" not in row:
            say(f"* {row['guess']}{place}", "   ")
            continue
        counts = f"{row['before']} to {row['after']} codes"
        say(f"{row['']} {row['guess']} {row['answer']}{place}: {counts}", "   ")
        if "lost" in row:
            say(f"   lost {row['lost']}; best {row['best']}", "   ")
        if row["possible"] != "yes":
            say(f"   possible: {row['possible']}", "   ")
