"""Guesses and attack items alike ask something of a secret. The core replies with a number."""

from functools import lru_cache
from itertools import combinations

from .. import _core
from ..support.errors import IllegalMoveError
from .answers import Answer
from .code_text import Code
from .items import Attack, Defence, check_allows_items
from .rules import Rules, read_answer, read_guess


class Question:
    """Translates between a move's answers and the replies of `native`."""

    def __init__(self, rules: Rules, move: Code | Attack) -> None:
        self.rules = rules
        self.move: str | Attack
        if isinstance(move, Attack):
            self.move = move
            check_allows_items(rules)
            self.native = _tabulate(rules, move)
        elif isinstance(move, Defence):
            raise IllegalMoveError(f"a {move.name} asks nothing: see Candidates.after_{move.name}")
        else:
            self.move = read_guess(rules, move)
            self.native = _core.Question.of_guess(rules._space, self.move)

    def ask(self, secret: str) -> Answer:
        return self.answer_for(self.native.reply(secret))

    def answer_for(self, reply: int) -> Answer:
        if isinstance(self.move, str):
            return self.rules._space.feedbacks[reply]
        return self.move._answer_for(self.rules.length, reply)

    def reply_for(self, answer: object) -> int:
        if isinstance(self.move, str):
            return self.rules._space.feedbacks.index(read_answer(self.rules, answer))
        return self.move._reply_for(self.rules.length, answer)


@lru_cache(maxsize=64)
def _tabulate(rules: Rules, attack: Attack) -> _core.Question:
    length, symbols = rules.length, rules.symbols
    by_place = [[attack._reply_to_place(length, i, d) for d in symbols] for i in range(length)]
    sets = map("".join, combinations(symbols, length))
    by_symbols = {digits: attack._reply_to_digits(digits) for digits in sets}
    return _core.Question.of_tables(rules._space, by_place, by_symbols)
