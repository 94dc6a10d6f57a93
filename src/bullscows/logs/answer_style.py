"""Gives written answers their meaning. Where one alone is unclear, the rest of its log decides."""

from collections.abc import Iterable
from itertools import permutations

from ..model.answers import Feedback
from ..model.rules import Rules, check_can_occur
from ..support.errors import NotationError
from ..support.wording import quote
from .answer_text import ALL, REST, Written, parse_answer
from .vocabulary import SCHEMES, Scheme

NOT_PLAYED = "which is a game that bullscows does not play"


class Style:
    """What the answers of one log have in common."""

    def __init__(self, answers: Iterable[Written], length: int) -> None:
        answers = list(answers)
        self._length = length
        meanings = {meaning for answer in answers if (meaning := _meaning_of_b(answer))}
        self._meaning_of_b = meanings.pop() if len(meanings) == 1 else None
        self._pegs = {
            form: _Pegs({answer.marks for answer in answers if answer.form == form}, length)
            for form in ("marks", "peg words")
        }
        parts = [
            (answer.counts["right"], answer.counts.get("bull", answer.counts.get("cow", 0)))
            for answer in answers
            if answer.counts.get("right", ALL) >= 0
        ]
        whole = [answer for answer in answers if answer.form == "labels" and answer.is_whole]
        self._has_pairs = any(answer.form == "pair" for answer in answers)
        self._has_whole_answers = bool(whole)
        self._writes_zeros = any(0 in a.counts.values() and "right" not in a.counts for a in whole)
        self._right_is_a_part = any(right < other for right, other in parts)
        self._right_is_the_sum = any(right + other > length for right, other in parts)

    def feedback(self, written: Written, text: str, *, cows_first: bool = False) -> Feedback:
        if written.marks:
            return self._pegs[written.form].feedback(written.marks, text)
        if self._has_pairs and text.strip("[]() ") == "0":
            raise NotationError("the answer '0' is cut off; give both its counts")
        whole = max(0, written.counts.get("right", 0)) or self._length
        counts = {k: whole if n == ALL else n for k, n in written.counts.items() if n != REST}
        if "first" in counts:
            pair = counts["first"], counts["second"]
            counts["bull"], counts["cow"] = pair[::-1] if cows_first else pair
        if "either" in counts:
            side, count = _meaning_of_b(written) or self._meaning_of_b, counts["either"]
            if (side is None and count) or side in counts:
                raise NotationError(
                    f"{quote(text)} is ambiguous: write {count}B0C for bulls, or 0A{count}B for "
                    "cows, or name the labels",
                    cause="labels",
                )
            counts[side or "bull"] = count
        found = Feedback(counts.get("bull", 0), counts.get("cow", 0))
        if "right" in counts:
            found = self._with_right(written, counts, text)
        elif not written.is_whole and found.bulls < self._length:
            is_zero = self._has_whole_answers and 0 in counts.values()
            if self._writes_zeros or written.may_lack_half or is_zero:
                raise NotationError(f"the answer {quote(text)} is cut off; give both its counts")
        if "miss" in counts and sum(found) + counts["miss"] != self._length:
            message = f"the counts in {quote(text)} do not add up to {self._length}"
            raise NotationError(message, cause="labels")
        return found

    def _with_right(self, written: Written, counts: dict[str, int], text: str) -> Feedback:
        right, sides = counts["right"], [side for side in ("bull", "cow") if side in counts]
        other = sum(counts[side] for side in sides)
        if not sides and right:
            raise NotationError(
                f"{quote(text)} gives one count, but an answer needs both bulls and cows, unless "
                f"only bulls are told, {NOT_PLAYED}"
            )
        if len(sides) != 1:
            if right != other:
                raise NotationError(f"the counts in {quote(text)} do not add up")
            return Feedback(counts.get("bull", 0), counts.get("cow", 0))
        if sides == ["bull"] and counts.get("miss") == right - other:
            del counts["miss"]  # "two are right, one well placed and one wrongly"
        is_usual_sum = sides == ["bull"] and next(iter(counts)) == "right"
        is_plain_sum = min(written.counts.values()) < 0  # "two are right, but all are misplaced"
        is_settled = self._right_is_the_sum != self._right_is_a_part
        is_usual_sum = is_usual_sum and not self._right_is_a_part
        if other and not (is_plain_sum or is_settled or is_usual_sum):
            raise NotationError(
                f"in {quote(text)}, one count may include the other; write it like 1A2B, or name "
                "the labels",
                cause="labels",
            )
        is_sum = is_plain_sum or self._right_is_the_sum or not self._right_is_a_part
        rest = right - other if is_sum else right
        return Feedback(other, rest) if sides == ["bull"] else Feedback(rest, other)


def _meaning_of_b(answer: Written) -> str | None:
    if "either" in answer.counts and (sides := answer.counts.keys() & {"bull", "cow"}):
        return "cow" if "bull" in sides else "bull"
    return answer.meaning_of_b


class _Pegs:
    def __init__(self, written: set[str], length: int) -> None:
        self.length, self._dash_is_a_peg = length, not all(row.startswith("- ") for row in written)
        rows = {self._bare(row) for row in written}
        fitting = [scheme for scheme in SCHEMES if self._fits(scheme, rows) and scheme.is_usual]
        readings = {tuple(_count(scheme, row) for row in rows) for scheme in fitting}
        self._scheme = fitting[0] if fitting else None
        is_dash = set("".join(written)) == {"-", " "}
        self._is_unclear = len(readings) != 1 or is_dash
        self._is_by_place = self._scheme is not None and self._goes_by_place(self._scheme, rows)

    def _bare(self, row: str) -> str:
        return row.replace(" ", "") if self._dash_is_a_peg else row[2:]

    def _fits(self, scheme: Scheme, rows: set[str]) -> bool:
        seen = set("".join(rows))
        misses = seen - set(scheme.bulls + scheme.cows)
        is_padded = all(len(row) == self.length or set(row) <= misses for row in rows)
        if (scheme.needs and seen.isdisjoint(scheme.needs)) or not misses <= set(scheme.misses):
            return False
        return not misses or (len(misses) == 1 and is_padded)

    def _goes_by_place(self, scheme: Scheme, rows: set[str]) -> bool:
        """Pegs that only count are laid out in one order."""
        kinds = [[(m in scheme.bulls) + 2 * (m in scheme.cows) for m in row] for row in rows]
        orders = (order.index for order in permutations(range(3)) if order[1])
        is_sorted = any(all(row == sorted(row, key=key) for row in kinds) for key in orders)
        return not is_sorted and any(0 in row and any(row) for row in kinds)

    def feedback(self, marks: str, text: str) -> Feedback:
        if self._is_by_place:
            raise NotationError(f"{quote(text)} marks each place, as in Wordle, {NOT_PLAYED}")
        if self._scheme is None or self._is_unclear:
            raise NotationError(
                f"cannot tell which marks in {quote(text)} are bulls, cows and misses; name the "
                f"labels, unless only bulls are told, {NOT_PLAYED}",
                cause="labels",
            )
        return _count(self._scheme, self._bare(marks))


def _count(scheme: Scheme, marks: str) -> Feedback:
    return Feedback(*(sum(mark in side for mark in marks) for side in (scheme.bulls, scheme.cows)))


def read_written_answer(rules: Rules, text: str) -> Feedback:
    """One answer in any of the ways that a log may have it, if it can occur under the rules."""
    written = parse_answer(text)
    if written is None:
        raise NotationError(f"{quote(text)} is not an answer such as 1A2B or '1 bull 2 cows'")
    return check_can_occur(rules, Style([written], rules.length).feedback(written, text), text)
