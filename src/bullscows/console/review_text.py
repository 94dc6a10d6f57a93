"""A review, as a table."""

from collections.abc import Sequence

from ..assistant.reviews import ReviewRow
from ..logs.log import Log
from ..model.items import Defence
from .hint_text import chance_bar
from .terminal import draw, printable, say


def show_review(
    rows: Sequence[ReviewRow],
    log: Log,
    *,
    is_judged: bool = True,
    with_lines: bool = False,
    answer_form: str = "{}A{}B",
) -> None:
    """Guesses are numbered as on the board, and items stand between them without a number."""
    from rich.table import Column, Table

    if not rows:
        say("There are no guesses to review.")
        return
    by_line, spell = {row.line: row for row in rows}, log.rules.spell
    cited = {
        line: f"guess {by_line[line].number}"
        if line in by_line
        else "rival's " * isinstance(turn.move, Defence) + str(turn)
        for line, turn in zip(log.lines, log.turns, strict=True)
    }
    names = ["", "guess", "answer", "before", "after", *["lost", "best"] * is_judged, "possible"]
    columns = (Column(name, overflow="fold") for name in ["line"] * with_lines + names)
    table = Table(*columns, box=None, pad_edge=False, collapse_padding=True)
    for line in log.lines:
        cells = ["", cited[line]]
        if row := by_line.get(line):
            loss = f"{row.loss:.3f}" if row.proven else f"~{row.loss:.1f}"
            ruled_out = f"no, by {cited[row.ruled_out_by]}" if row.ruled_out_by else "no"
            cells = [f"{row.number}.", spell(row.guess), answer_form.format(*row.answer)]
            cells += [str(row.before), str(row.after), *[loss, spell(row.best)] * is_judged]
            cells.append("yes" if row.possible else ruled_out)
        table.add_row(*[str(line)] * with_lines, *map(printable, cells))
    draw(table)
    say("Before and after count the codes left. A possible guess could have been the code.")
    if is_judged:
        lost, proven = sum(row.loss for row in rows), all(row.proven for row in rows)
        total = f"{lost:.3f}" if proven else f"about {lost:.1f} (~ marks an estimate)"
        say(f"Expected guesses lost against the best play: {total}")
    if any(row.win_chance not in (None, 1) for row in rows):
        say("Chance to win before each turn, and what its item and guess lost:")
        for row in rows:
            if row.win_chance is not None:
                say(f"{row.number:>3}. {chance_bar(row.win_chance):<17} {row.chance_lost:.1%}")
