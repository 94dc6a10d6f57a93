"""What `help` says during a game."""

from collections.abc import Sequence

from ...model.move_text import usage_of
from ...model.rules import secret_at
from ..terminal import count_of, explain, say, show, width
from ..widths import wrap
from .theme import Theme

_TIPS = (
    "a guess that scores nothing rules out all its symbols; prefer a guess that fits every answer",
    "among a few similar codes, a guess that cannot win may tell them apart",
)


def show_legend(theme: Theme) -> None:
    if legend := theme.legend():
        show(*wrap(legend, width(), "  "))


def show_help(theme: Theme, aim: str, items: Sequence[str], commands: Sequence[str]) -> None:
    rules, (bull, cow) = theme.rules, theme.nouns
    secret, guess = (secret_at(rules, rank * rules.size // 9) for rank in (1, 2))
    bulls, cows = rules.score(secret, guess)
    say(f"{aim} Codes are {rules}.")
    show_legend(theme)
    say(
        f"A {bull} is a right symbol in the right place, and a {cow} is a right symbol in another "
        f"place. If the code is {secret}, the guess {guess} gets {count_of(bulls, bull)} and "
        f"{count_of(cows, cow)}."
    )
    if items:
        say("Once a turn, before you guess, you may use up one item:")
        explain(dict(map(usage_of, items)))
    say(f"Tips: {'; '.join(_TIPS)}.")
    show_commands(commands)


def show_commands(commands: Sequence[str]) -> None:
    say(f"Commands: {', '.join(commands)}.")
