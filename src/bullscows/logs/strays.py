"""Accounts for the lines that gave no row: each is harmless, worth a warning, or an error."""

import re
from collections import Counter
from collections.abc import Iterator

from ..model.answer_phrases import without_asides
from ..model.answer_text import Written, parse_answer
from ..model.rules import Rules
from ..model.vocabulary.words import BROKEN_CELL, words_in
from ..support.checks import quote
from . import faults
from .item_rows import mentions_item
from .remarks import Remark
from .rows import LONGEST_LINE, Reading, is_harmless, is_year, without_noise
from .transcript import Stray, Transcript, is_title

_DECORATION = " \t-=_*+|/:,;.>~\"'`─═"
_COUNT_AND_LABEL = re.compile("n[BCb]|[BCP][?T]*:n|[BC]n")
_COUNT_IN_WORDS = re.compile("w[BC]|[nw]T?[RrW]+T?P")


def remarks_on(transcript: Transcript, rules: Rules) -> Iterator[Remark]:
    shapes = Counter(map(_shape, transcript.strays))
    echoes, errors = _echoes(transcript), 0
    for stray in transcript.strays:
        if stray.line.number in echoes:
            continue
        line = _StrayLine(stray, rules)
        if fault := stray.fault or line.fault():
            is_bare = stray.codes and is_harmless(stray.guess.rest)
            yield Remark(stray.line.number, fault, True, "no_answer" if is_bare else None)
            if (errors := errors + 1) > 1:  # the second may be the cause of the first
                return
        elif reason := line.reason_to_skip(is_repeated=shapes[_shape(stray)] > 1):
            yield Remark(stray.line.number, f"skipped {quote(line.text)}, which {reason}")


def _shape(stray: Stray) -> str:
    return re.sub("[0-9]+", "", stray.line.text[:LONGEST_LINE])


def _echoes(transcript: Transcript) -> set[int]:
    """The lines that only repeat the guess of the row before or after them."""
    loose = {
        stray.line.number: [*stray.guess.code]
        for stray in transcript.strays
        if stray.codes and is_harmless(stray.guess.rest)
    }
    if not loose:
        return set()
    guesses = {row.line.number: [*row.readings[0].code] for row in transcript.rows if row.readings}
    echoes, in_order = set(), sorted(guesses | loose)
    for numbers in in_order, in_order[::-1]:
        code = None
        for number in numbers:
            code = guesses.get(number, code)
            if number in loose and loose[number] == code:
                echoes.add(number)
    return echoes


class _StrayLine:
    def __init__(self, stray: Stray, rules: Rules) -> None:
        self.text = stray.line.text.strip()
        self._stray, self._rules = stray, rules
        self._bare = without_noise(self.text[:LONGEST_LINE])
        self._kinds = without_asides(words_in(self._bare)).kinds

    def _has(self, pattern: str | re.Pattern[str]) -> bool:
        return re.search(pattern, self._kinds) is not None

    def _answer(self) -> Written | None:
        is_prose = self._kinds.count("?") > 3 and not self._has("[nwZBCM]")
        written = (
            parse_answer(self._bare) if self.text.strip(_DECORATION) and not is_prose else None
        )
        return written if written and written.form != "win" else None

    def reason_to_skip(self, *, is_repeated: bool) -> str | None:
        """For a line that is no fault. None if that goes without saying."""
        stray = self._stray
        if stray.codes:
            if self._was_refused():
                return "the game refused"
            if self._has("[SVL]"):
                return "seems to give the secret"
            is_plain = (
                is_title(stray) or self._has("E") or len(stray.guess.code) != self._rules.length
            )
            return None if is_plain and stray.is_before_rows else "has no answer"
        if stray.is_before_rows and not stray.awaited:
            written = self._answer()
            is_silent = not written or written.strange_words or self._has("H|^BC$|^CB$")
        else:
            is_prompt = (is_repeated or not self._has(r"\?")) and any(map(str.isalpha, self.text))
            is_silent = not self.text.strip(_DECORATION) or (is_prompt and not self._has("[nD]"))
        return None if is_silent else "is not a move"

    def _was_refused(self) -> bool:
        code, rules = self._stray.guess.code, self._rules
        may_repeat = rules.repeats or rules.free_guesses
        is_legal = len(code) == rules.length and (may_repeat or len({*code}) == len(code))
        return self._stray.is_refused or (self._stray.has_reply and not is_legal)

    def fault(self) -> str | None:
        stray, text = self._stray, self.text
        if len(text) > LONGEST_LINE and re.search("[0-9]", text):
            return faults.TOO_LONG
        if stray.header and stray.header.delimiter and stray.header.delimiter in text:
            if self._has("Q"):
                return None
            if self._has("[nD]") or BROKEN_CELL in text:
                return faults.does_not_fit(text, stray.header, self._rules)
        if (
            mentions_item(text)
            and len(self._kinds) < 12
            and (not stray.is_before_rows or self._has("[nD]"))
        ):
            return faults.names_an_item(text)
        if stray.codes:
            return self._fault_of_a_guess()
        is_terse = self._kinds.count("?") < 3 and not self._has("[GNTUI]")
        if stray.awaited and (self._has(_COUNT_AND_LABEL) or (is_terse and self._has("[nDBCbMZ]"))):
            return faults.unreadable(text)
        if self._kinds.count("D") > 1:
            is_prose = self._has("([E?].*){3}") and not self._has(_COUNT_AND_LABEL)
            return None if is_prose else faults.two_codes(text)
        return faults.no_guess(text, self._rules) if self._holds_an_answer() else None

    def _fault_of_a_guess(self) -> str | None:
        guess = max(self._stray.codes, key=lambda each: len(each.code) == self._rules.length)
        is_excused = self._was_refused() or self._has("[SVLE]") or self._is_prose(guess)
        if is_excused and not _COUNT_AND_LABEL.search(words_in(guess.rest).kinds):
            return None
        return faults.no_answer(self.text, guess)

    def _is_prose(self, guess: Reading) -> bool:
        around = guess.lead.kinds + words_in(guess.rest).kinds
        is_word = isinstance(guess.code, str) and guess.code.isalpha() and not guess.code.isupper()
        if is_title(self._stray):
            return True
        if len(guess.code) != self._rules.length or is_word:
            return bool(re.search("[?HTU]", around)) and "G" not in guess.lead.kinds[-3:]
        is_named = re.search("[?H]", around if is_year(guess.code) else guess.lead.kinds)
        is_above = self._stray.is_before_rows and "G" not in around
        return bool(is_above and is_named and is_harmless(guess.rest))

    def _holds_an_answer(self) -> bool:
        if re.fullmatch("[nD]{2,}", self._kinds.replace(",", "")):
            return True
        written = self._answer()
        if not self._stray.is_before_rows:
            return bool(written) or self._has(_COUNT_AND_LABEL) or self._has(_COUNT_IN_WORDS)
        if re.search(r"\b1A2B\b", self.text, re.IGNORECASE) and self._has("H|^n[^n]*n[^n]{2}"):
            return False  # the game's Chinese name
        is_pair = written is not None and written.form == "pair" and not self._has("H")
        return is_pair or (self._has(_COUNT_AND_LABEL) and self._kinds.count("?") < 4)
