"""A duel in which the person tells nobody their code, and answers the computer's guesses."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from ...assistant.conflicts import candidates_after
from ...assistant.sources import as_log
from ...games.clues import clues_by_seat
from ...games.outcome import RESIGNED
from ...games.referee import Referee
from ...games.view import View, view_of
from ...model.feedback import Feedback
from ...model.moves import Turn
from ...model.rules import is_secret, read_guess
from ...players.computer import Computer
from ...support.errors import ContradictionError, IllegalMoveError, NotationError
from ..prompt import ask
from ..status import working
from ..terminal import say
from .board import Side
from .duels import UNTOLD, AnyDuel, aim_against_computer
from .theme import Theme

_FIX = re.compile(r"fix\b\s*([0-9]{0,4})[\s.:]*(.*)", re.IGNORECASE)


class InMyHead(AnyDuel):
    """It keeps each version of the turns, so that a fix can be undone like a move."""

    commands = ("fix N ANSWER", *AnyDuel.commands)

    def __init__(
        self, theme: Theme, referee: Referee, secret: str, computer: Computer, seat: int
    ) -> None:
        super().__init__(theme)
        self._referee, self._secret, self._computer, self._seat = referee, secret, computer, seat
        self._versions: list[Sequence[Turn]] = [()]
        self._slip: ContradictionError | None = None
        self._guess = ""
        """The computer's, while it waits for an answer."""
        self._replay()
        self.aim = (
            f"{aim_against_computer(seat)} Answer its guess like {theme.short_answer.format(1, 2)} "
            "or 1 2. To mend your answer to guess 3, type fix 3 and the right one."
        )

    @property
    def view(self) -> View:
        return view_of(self._referee, self._seat, UNTOLD, self._clues)

    @property
    def is_over(self) -> bool:
        return super().is_over and self._slip is None

    def sides(self) -> list[Side]:
        return self.sides_against(self._computer)

    def news(self) -> list[str]:
        return list(self._name_slip(self._slip)) if self._slip else super().news()

    def ask(self) -> str:
        if self._slip:
            return ask("Your correction: ", is_private=True)
        if self._guess:
            say(f"The computer guesses {self.theme.rules.spell(self._guess)}.")
            return ask(f"Your answer ({', '.join(noun + 's' for noun in self.theme.nouns)}): ")
        return super().ask()

    def take(self, text: str) -> None:
        rules, code = self.theme.rules, self.theme.read_code(text)
        if fix := _FIX.fullmatch(text):
            if not (fix[1] and fix[2]):
                raise IllegalMoveError("give the guess's number and its answer, as in fix 2 1 0")
            self._mend({int(fix[1]): self.theme.read_answer(fix[2])})
        elif self._slip and is_secret(rules, code):
            self._mend_by(code)
        elif self._slip:
            self._mend({self._slip.conflict[-1]: self.theme.read_answer(text)})
        elif self._guess:
            self._add(Turn(1 - self._seat, self._guess, self.theme.read_answer(text)))
        else:
            guess = read_guess(rules, code)
            self._add(Turn(self._seat, guess, rules.score(self._secret, guess)))

    def undo(self) -> None:
        if len(self._versions) == 1:
            raise IllegalMoveError("you have no move to take back")
        self._versions.pop()
        self._replay()

    def resign(self) -> None:
        self._referee.outcome = self._slip = None
        self._referee.resign(self._seat)

    def take_back_ending(self) -> bool:
        _, reason = self._referee.outcome or (None, "")
        if reason == RESIGNED or self._referee.history[-1].player == self._seat:
            return False
        with contextlib.suppress(EOFError):
            if "undo" in ask("Type undo if that was a slip, or press Enter: ").lower():
                self.undo()
        return not self.is_over

    def reveal(self) -> None:
        self.show_code("The computer's code", self._secret)

    @property
    def _computers_view(self) -> View:
        return view_of(self._referee, 1 - self._seat, self._secret, self._clues)

    @property
    def _answered(self) -> list[Turn]:
        return [turn for turn in self._referee.history if turn.player != self._seat]

    def _add(self, turn: Turn) -> None:
        self._versions.append([*self._referee.history, turn])
        self._replay()

    def _mend(self, answers: dict[int, Feedback]) -> None:
        turns = list(self._referee.history)
        for number, answer in answers.items():
            if not 1 <= number <= len(self._answered):
                raise NotationError(f"you have not answered a guess {number}")
            index = 2 * number - 1 - self._seat
            turns[index] = turns[index]._replace(answer=answer)
        self._versions.append(turns)
        self._replay()

    def _mend_by(self, code: str) -> None:
        """The code itself is not kept, so the computer learns only the right answers."""
        answers = {}
        for number, (_, guess, given) in enumerate(self._answered, 1):
            if (right := self.theme.rules.score(code, str(guess))) != given:
                say(f"The slip: guess {number}, {guess}, gets {self.theme.answer(right)}. Mended.")
                answers[number] = right
        self._mend(answers)

    def _replay(self) -> None:
        """A mended answer may be a win, which makes the later turns void."""
        referee = self._referee
        referee.restart()
        for turn in self._versions[-1]:
            if referee.outcome is None:
                referee.record(turn)
        self._clues = clues_by_seat(self.theme.rules, referee.history)
        self._slip, self._guess = None, ""
        with working("Thinking"):
            try:
                candidates_after(as_log(self._computers_view))
            except ContradictionError as error:
                self._slip = error
            if not self._slip and not referee.outcome and referee.turn != self._seat:
                self._guess = str(self._computer.move(self._computers_view))

    def _name_slip(self, slip: ContradictionError) -> Iterator[str]:
        *others, last = map(str, slip.conflict)
        which = f"answers to guesses {', '.join(others)} and" if others else "answer to guess"
        yield f"No code fits your {which} {last}."
        if slip.corrections:
            yield "Any one of these would mend it:"
        for number, rows in groupby(slip.corrections, key=lambda correction: correction[0]):
            answers = (self.theme.read_answer(row.split()[-1]) for _, row in rows)
            form = self.theme.short_answer.replace(" ", "")
            choices = ", ".join(form.format(*answer) for answer in answers)
            yield f"  guess {number} ({self._answered[number - 1].move}): {choices}"
        yield f"Type fix {last} and the right answer, or undo, or your code to have the slip found."
