"""The ways to take one line as a guess, with or without its answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ..model.moves import Turn
from .answer_text import REMARK, Written, parse_answer
from .lines import Line, without_noise
from .spelling import Spelling
from .tokens import SIDES, Labels, Tokens, has, kinds_of, tokens_in, without_asides

_CLOSING = re.compile(r"^[\"'`\])}]*(?:[.?!](?=\s|$))?")


class Reading(NamedTuple):
    code: Sequence[str]
    rest: str
    """What follows the code."""
    written: Written | None
    lead: Tokens = ()
    """What stands before it."""
    is_cut: bool = False
    """Whether symbols that follow it were taken for the start of its answer."""

    @property
    def form(self) -> str | None:
        return self.written.form if self.written else None


@dataclass
class Row:
    line: Line
    readings: list[Reading] = field(default_factory=list)
    """The likeliest first. A spaced code before a bare pair, '1 2 4 5 1 0', can have several."""
    turn: Turn | None = None
    """Of an item."""
    player: str = ""
    number: int | None = None
    """Of the turn, where a cell or an item's row gives it."""
    cows_first: bool | None = None
    may_lack_zeros: bool = False
    """Whether it is from a table, such as a spreadsheet saves."""


def readings_of(text: str, spelling: Spelling, labels: Labels, shortest: int) -> list[Reading]:
    """A code under the `shortest` length counts only before an answer."""
    text = without_noise(text)
    found: list[Reading] = []
    for code, start, end, cut_off in spelling.spans(text):
        lead = tokens_in(REMARK.sub(" ", text[:start]), labels)
        if not _can_lead(lead):
            continue
        rest = _CLOSING.sub("", text[end:])
        written = answer_after(rest, labels, glued=len(code) > 2 and isinstance(code, str))
        if cut_off and not (written and _begins_answer(rest, written, cut_off)):
            continue
        if len(code) < shortest and not (
            written and (len(code) > 1 or _is_plain(written, lead, rest))
        ):
            continue
        if written and not cut_off and _is_set_apart(rest, written, code):
            found = [each for each in found if not (each.is_cut and each.lead == lead)]
        found.append(Reading(code, rest, written, lead, cut_off > 0))
        if written and isinstance(code, str) and len(code) > 2:
            break
    return sorted(found, key=lambda reading: len(reading.code) < shortest)


def answer_after(rest: str, labels: Labels, *, glued: bool) -> Written | None:
    if rest[:1] == "-" and rest[1:2].isdigit():  # 0123-1A2B, but 0123-2 is two cows
        return parse_answer(rest, labels) or parse_answer(rest[1:], labels, glued=glued)
    return parse_answer(rest.lstrip(), labels, glued=glued) if rest.strip() else None


def _can_lead(lead: Tokens) -> bool:
    """Not if it holds another code or a part of an answer."""
    if "".join(token.text for token in lead[:4]) == "1a2b":  # the game's Chinese name
        return False
    for one, other in pairwise(lead):
        is_label = one.kind in SIDES and len(one.text) > 1 and other.kind in ("count", "colon")
        if is_label or (one.text.isdecimal() and other.kind in SIDES):
            return False
    if is_bare(lead):
        numbers = [token for token in lead if token.text.isdecimal()]
        return len(numbers) <= 1 + any(token.text == "/" for token in lead)
    lengths = {len(token.text) for token in lead if token.kind == "digits"}
    return not lengths or (lengths == {3} and has(lead, "turn", "guess"))


def is_bare(lead: Tokens) -> bool:
    return {*kinds_of(lead)} <= {"count", "digits", "stop", "colon"}


def _is_plain(written: Written, lead: Tokens, rest: str) -> bool:
    is_whole = written.form == "labels" and written.is_whole and "right" not in written.counts
    return is_whole and not lead and re.match("[ =:>-]*[0-9](?![0-9])", rest) is not None


def _begins_answer(rest: str, written: Written, cut_off: int) -> bool:
    """Whether the symbols that were cut off a code can be the first counts or pegs of an answer."""
    if written.form == "labels":
        return cut_off in (1, 4) and not re.match(r"\W*[0-9] *[-:=>|\])\t]", rest)
    is_digits = rest.lstrip(" \t,;|/-")[:1].isdigit()
    return written.form in (("pair", "nothing") if is_digits else ("marks", "peg words"))


def _is_set_apart(rest: str, written: Written, code: Sequence[str]) -> bool:
    """Whether nothing before this answer could be a part of it."""
    if not code[-1].isdigit():
        return True
    if "miss" in written.counts or rest.strip(" /,;-") == "0":
        return False
    is_one_word = written.form == "peg words" and len(written.marks) == 1 and ":" not in rest
    if is_one_word or written.form == "win":
        return int(code[-1]) >= len(code)
    return written.form != "labels" or any(map(str.isalpha, rest))


def is_harmless(rest: str, labels: Labels) -> bool:
    """Whether what follows a guess holds no part of an answer, and no other code."""
    tokens = without_asides(tokens_in(REMARK.sub(" ", rest), labels))
    is_marked = any(token.kind == "stop" and token.text > "\u2500" for token in tokens)
    return not is_marked and not has(tokens, "count", "digits", *SIDES, "miss", "nothing")


def number_in(lead: Tokens) -> int | None:
    """That of the turn."""
    for index, token in enumerate(lead):
        before, after = lead[:index][-1:], lead[index + 1 : index + 2]
        is_other = has(before, "player", "rival", "unit") or has(after, "unit", "thing")
        if token.text.isdecimal() and not is_other and not (after and after[0].text == "-"):
            return int(token.text[:9])
    return None


def speaker_in(lead: Tokens, *kinds: str) -> str:
    """The words that could name a player."""
    return " ".join(
        token.text
        + after.text * (after.text.isdecimal() and (token.kind == "player" or token.text == "p"))
        for token, after in pairwise((*lead, *lead[-1:]))
        if token.kind in kinds or (token.text == "p" and after.text.isdecimal())
    )
