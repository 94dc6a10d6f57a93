"""A duel in which the person tells nobody their code, and answers the computer's guesses."""

import contextlib
import re
from collections.abc import Sequence
from itertools import groupby

from ...assistant.conflicts import odds_after
from ...assistant.sources import as_log
from ...games.duel import Duel
from ...games.referee import RESIGNED, Referee
from ...games.view import View, view_of
from ...model.answers import Feedback
from ...model.moves import Move, Turn
from ...model.rules import is_secret, read_guess
from ...support.errors import ContradictionError, IllegalMoveError, NotationError
from ..prompt import ask
from ..terminal import say
from .board import UNTOLD
from .theme import Theme

_FIX = re.compile(r"fix\b\s*([0-9]{0,4})[\s.:]*(.*)", re.IGNORECASE)


class InMyHead:
    """It is played as a `Duel` is. It keeps each version of the turns, so a fix can be undone."""

    def __init__(self, theme: Theme, model: Duel, seat: int) -> None:
        view = model.view(seat)
        self._referee = Referee(view.rules, view.max_guesses, view.ties)
        self._theme, self._seat, self._secret = theme, seat, model.secrets[1 - seat]
        self._versions: list[Sequence[Turn]] = [()]
        self.slip: ContradictionError | None = None
        self._guess = ""
        """The computer's, while it waits for an answer."""

    @property
    def question(self) -> bool:
        return bool(self.slip or self._guess)

    def view(self, seat: int) -> View:
        return view_of(self._referee, seat, UNTOLD if seat == self._seat else self._secret)

    def ask(self) -> str:
        if self.slip:
            return ask("Your correction: ")
        say(f"The computer guesses {self._theme.rules.spell(self._guess)}.")
        return ask(f"Your answer ({', '.join(noun + 's' for noun in self._theme.nouns)}): ")

    def play(self, move: Move) -> None:
        rules = self._theme.rules
        guess = read_guess(rules, move)
        if self._referee.turn == self._seat:
            self._add(Turn(self._seat, guess, rules.score(self._secret, guess)))
        else:
            self._guess = guess

    def takes(self, text: str) -> bool:
        """Whether it was an answer or a correction."""
        read_answer, code = self._theme.read_answer, self._theme.read_code(text)
        if fix := _FIX.fullmatch(text):
            if not (fix[1] and fix[2]):
                raise IllegalMoveError("give the guess's number and its answer, as in fix 2 1 0")
            self._mend({int(fix[1]): read_answer(fix[2])})
        elif self.slip and is_secret(self._theme.rules, code):
            self._mend_by(code)
        elif self.slip:
            self._mend({self.slip.conflict[-1]: read_answer(text)})
        elif self._guess:
            self._add(Turn(1 - self._seat, self._guess, read_answer(text)))
        else:
            return False
        return True

    def undo(self) -> None:
        if len(self._versions) == 1:
            raise IllegalMoveError("you have no move to take back")
        self._versions.pop()
        self._replay()

    def resign(self, seat: int) -> None:
        self._referee.outcome, self.slip, self._guess = None, None, ""
        self._referee.resign(seat)

    def takes_back_ending(self) -> bool:
        """Whether the person did, which is only fair before a secret is shown."""
        _, reason = self._referee.outcome or (None, "")
        if reason == RESIGNED or self._referee.history[-1].player == self._seat:
            return False
        with contextlib.suppress(EOFError):
            if "undo" in ask("Type undo if that was a slip, or press Enter: ").lower():
                self.undo()
        return not self._referee.outcome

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
            if (right := self._theme.rules.score(code, str(guess))) != given:
                say(f"The slip: guess {number}, {guess}, gets {self._theme.answer(right)}. Mended.")
                answers[number] = right
        self._mend(answers)

    def _replay(self) -> None:
        self._referee.replay(self._versions[-1])
        self.slip, self._guess = None, ""
        try:
            odds_after(as_log(self.view(1 - self._seat)))
        except ContradictionError as error:
            self.slip = error

    def name_slip(self) -> None:
        slip = self.slip
        assert slip
        *others, last = map(str, slip.conflict)
        which = f"answers to guesses {', '.join(others)} and" if others else "answer to guess"
        say(f"No code fits your {which} {last}.")
        if slip.corrections:
            say("Any one of these would mend it:")
        for number, rows in groupby(slip.corrections, key=lambda correction: correction[0]):
            answers = (self._theme.read_answer(row.split()[-1]) for _, row in rows)
            form = self._theme.short_answer.replace(" ", "")
            choices = ", ".join(form.format(*answer) for answer in answers)
            say(f"  guess {number} ({self._answered[number - 1].move}): {choices}", "    ")
        say(f"Type fix {last} and the right answer, or undo, or your code to have the slip found.")
