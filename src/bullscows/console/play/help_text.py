"""What the first screen and `help` say."""

from collections.abc import Sequence

from ...model.move_text import usage_of
from ...model.rules import secret_at
from ...support.wording import count_of
from ..save_file import Save
from ..terminal import explain, say
from .commands import FIX
from .theme import Theme

_TIPS = (
    "a guess that scores nothing rules out all its symbols; prefer a guess that fits every answer",
    "among a few similar codes, a guess that cannot win may tell them apart",
)


def show_title(theme: Theme) -> None:
    say(theme.title, style="bold")
    _show_rules(theme)
    say("Type help for more, or quit.")


def _show_rules(theme: Theme) -> None:
    bull, cow = theme.nouns
    noun = theme.symbol_noun
    say(f"Find the hidden code by guessing. Codes are {theme.rules}.")
    say(f"A {bull} is a right {noun} in the right place; a {cow} is one in the wrong place.")
    if legend := theme.legend():
        say(legend, "  ")


def show_help(theme: Theme, save: Save, items: Sequence[str], commands: Sequence[str]) -> None:
    _show_rules(theme)
    secret = secret_at(theme.rules, theme.rules.size // 9)
    guess = secret_at(theme.rules, 2 * theme.rules.size // 9)
    answer = " and ".join(map(count_of, theme.rules.score(secret, guess), theme.nouns))
    say(f"If the code is {secret}, the guess {guess} gets {answer}.")
    if save.computer:
        order = "it moves first" if save.people[0] else "you move first"
        say(f"Find the computer's code before it finds yours; {order}.")
        say("For an easier or a harder rival, start with --level beginner or --level master.")
    elif save.is_shared:
        say("Find the other player's code first. A defence item asks for its digits in private.")
    if FIX in commands:
        say(f"Answer its guess like {theme.short_answer.format(1, 2)} or 1 2.")
    if items:
        say("Once a turn, before you guess, you may use up one item:")
        explain(dict(map(usage_of, items)))
    say(f"Tips: {'; '.join(_TIPS)}.")
    show_commands(commands)


def show_commands(commands: Sequence[str]) -> None:
    say(f"Commands: {', '.join(commands)}.")
