"""Gives written answers their meaning. Where one alone is unclear, the rest of its log decides."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from ..support.checks import as_integer, quote
from ..support.errors import NotationError
from .answer_phrases import ALL, REST
from .answer_text import Side, Written, parse_answer
from .feedback import Feedback
from .rules import Rules
from .vocabulary.marks import SCHEMES, Scheme

Doubt = Callable[[str], object]
NOT_PLAYED = "which is a game that bullscows does not play"


class Style:
    """What the answers of one log have in common."""

    def __init__(self, answers: Iterable[Written], length: int) -> None:
        answers = list(answers)
        self._length = length
        meanings = {meaning for answer in answers if (meaning := _meaning_of_b(answer))}
        self._meaning_of_b = meanings.pop() if len(meanings) == 1 else None
        self._pegs = _Pegs({answer.marks for answer in answers if answer.form == "marks"}, length)
        self._peg_words = _Pegs({a.marks for a in answers if a.form == "peg words"}, length)
        parts = [
            (answer.counts["right"], answer.counts.get("bulls", answer.counts.get("cows", 0)))
            for answer in answers
            if answer.counts.get("right", ALL) >= 0
        ]
        whole = [answer for answer in answers if answer.form == "labels" and answer.is_whole]
        self._has_whole_answers = bool(whole)
        self._writes_zeros = any(0 in answer.counts.values() for answer in whole)
        self._right_is_a_part = any(right < other for right, other in parts)
        self._right_is_the_sum = any(right + other > length for right, other in parts)

    def feedback(
        self, written: Written, text: str, doubt: Doubt, *, cows_first: bool = False
    ) -> Feedback:
        """`doubt` is told of a reading that could be wrong."""
        if written.marks:
            pegs = self._pegs if written.form == "marks" else self._peg_words
            return pegs.feedback(written.marks, text, doubt)
        counts = {
            k: self._length if n == ALL else n for k, n in written.counts.items() if n != REST
        }
        if "first" in counts:
            pair = counts["first"], counts["second"]
            counts["bulls"], counts["cows"] = pair[::-1] if cows_first else pair
        if "b" in counts:
            side = _meaning_of_b(written) or self._meaning_of_b
            if (side is None and counts["b"]) or side in counts:
                raise NotationError(
                    f"{quote(text)} is ambiguous: write {counts['b']}B0C for bulls, or "
                    f"0A{counts['b']}B for cows"
                )
            counts[side or "bulls"] = counts["b"]
        found = Feedback(counts.get("bulls", 0), counts.get("cows", 0))
        if "right" in counts:
            found = self._with_right(counts, found, text, doubt)
        elif not written.is_whole and found.bulls < self._length and self._expects_both(written):
            doubt("read {} as {}A{}B, but its other count may be lost".format(quote(text), *found))
        if "misses" in counts and sum(found) + counts["misses"] != self._length:
            raise NotationError(f"the counts in {quote(text)} do not add up to {self._length}")
        return found

    def _expects_both(self, written: Written) -> bool:
        is_zero = self._has_whole_answers and 0 in written.counts.values()
        return self._writes_zeros or written.may_lack_half or is_zero

    def _with_right(
        self, counts: dict[Any, int], found: Feedback, text: str, doubt: Doubt
    ) -> Feedback:
        right, sides = counts["right"], [side for side in ("bulls", "cows") if side in counts]
        if not sides and right:
            raise NotationError(
                f"{quote(text)} gives one count, but an answer needs both bulls and cows; if only "
                f"bulls are told, that is a game that bullscows does not play"
            )
        if len(sides) != 1:
            if right != sum(found):
                raise NotationError(f"the counts in {quote(text)} do not add up")
            return found
        other = sum(found)
        is_usual_sum = sides == ["bulls"] and next(iter(counts)) == "right"
        is_sum = self._right_is_the_sum or (is_usual_sum and not self._right_is_a_part)
        if is_sum and right < other:
            raise NotationError(
                f"in {quote(text)}, the right symbols are fewer than a part of them"
            )
        rest = right - other if is_sum else right
        found = Feedback(other, rest) if sides == ["bulls"] else Feedback(rest, other)
        is_settled = self._right_is_the_sum != self._right_is_a_part
        if other and (is_usual_sum != is_sum if is_usual_sum else not is_settled):
            doubt(
                "read {} as {}A{}B, but one count may include the other".format(quote(text), *found)
            )
        return found


def _meaning_of_b(answer: Written) -> Side | None:
    if "b" in answer.counts and (sides := answer.counts.keys() & {"bulls", "cows"}):
        return "cows" if "bulls" in sides else "bulls"
    return answer.meaning_of_b


@dataclass
class _Pegs:
    rows: set[str]
    length: int

    def __post_init__(self) -> None:
        self._dash_is_a_peg = not all(row.startswith("- ") for row in self.rows)
        rows = {self._bare(row) for row in self.rows}
        fitting = [scheme for scheme in SCHEMES if self._fits(scheme, rows)]
        fitting = [scheme for scheme in fitting if scheme.is_usual] or fitting[:1]
        readings = {tuple(_count(scheme, row) for row in rows) for scheme in fitting}
        self._scheme = fitting[0] if fitting else None
        self._is_unclear = len(readings) > 1
        self._is_by_place = self._scheme is not None and self._goes_by_place(self._scheme, rows)

    def _bare(self, row: str) -> str:
        return row.replace(" ", "") if self._dash_is_a_peg else row[2:]

    def _fits(self, scheme: Scheme, rows: set[str]) -> bool:
        seen = set("".join(rows))
        misses = seen - set(scheme.bulls + scheme.cows)
        is_padded = all(len(row) == self.length or set(row) <= misses for row in rows)
        is_wanted = not scheme.needs or bool(seen & set(scheme.needs))
        return (
            is_wanted
            and misses <= set(scheme.misses)
            and (not misses or (len(misses) == 1 and is_padded))
        )

    def _goes_by_place(self, scheme: Scheme, rows: set[str]) -> bool:
        """Pegs that only count are laid out in one order."""
        kinds = [[(m in scheme.bulls) + 2 * (m in scheme.cows) for m in row] for row in rows]
        return any(0 in row and any(row) for row in kinds) and not any(
            all(row == sorted(row, key=order.index) for row in kinds)
            for order in permutations(range(3))
            if order[1]
        )

    def feedback(self, marks: str, text: str, doubt: Doubt) -> Feedback:
        if self._is_by_place:
            raise NotationError(
                f"marks such as {quote(text)} answer for each place, as in Wordle, {NOT_PLAYED}"
            )
        if self._scheme is None or self._is_unclear:
            raise NotationError(
                f"cannot tell which marks in {quote(text)} are bulls, cows and misses; write the "
                f"answers like 1A2B, unless only bulls are told, {NOT_PLAYED}"
            )
        found = _count(self._scheme, self._bare(marks))
        if not self._scheme.is_usual or (" " in marks and set("".join(self.rows)) == {"-", " "}):
            doubt("read {} as {}A{}B, but games differ in such marks".format(quote(text), *found))
        return found


def _count(scheme: Scheme, marks: str) -> Feedback:
    return Feedback(*(sum(mark in side for mark in marks) for side in (scheme.bulls, scheme.cows)))


def read_answer(rules: Rules, answer: Any) -> Feedback:
    """A pair of numbers or a text, as an answer that can occur under the rules."""
    if type(answer) is Feedback and answer in rules.feedbacks:
        return answer
    if not isinstance(answer, str):
        return check_can_occur(rules, _read_pair(answer), answer)
    if (written := parse_answer(answer)) is None:
        raise NotationError(
            f"{quote(answer)} is not an answer: write it like 1A2B, '1 bull 2 cows' or '1 2'"
        )

    def refuse(doubt: str) -> None:
        raise NotationError(f"{quote(answer)} is ambiguous: write it like 1A2B")

    feedback = Style([written], rules.length).feedback(written, answer, refuse)
    return check_can_occur(rules, feedback, answer)


def check_can_occur(rules: Rules, feedback: Feedback, written: object) -> Feedback:
    if feedback not in rules.feedbacks:
        swapped = feedback[::-1] in rules.feedbacks
        raise NotationError(
            f"the answer {quote(written)} cannot occur under these rules ({rules})"
            + ("; bulls and cows may be swapped" if swapped else ""),
            cause="cows_first" if swapped else None,
        )
    return feedback


def _read_pair(answer: Any) -> Feedback:
    try:
        bulls, cows = map(as_integer, () if isinstance(answer, set | dict | bytes) else answer)
    except (TypeError, ValueError):
        bulls = cows = None
    if bulls is None or cows is None:
        raise NotationError(
            f"an answer is (bulls, cows) or a text such as 1A2B, not {quote(answer)}"
        )
    return Feedback(bulls, cows)
