"""Says why a line could not be read, and what would mend it."""

import re

from ..model.answer_phrases import without_asides
from ..model.answer_style import NOT_PLAYED
from ..model.rules import Rules
from ..model.symbols import MAX_SYMBOLS
from ..model.vocabulary.words import BROKEN_CELL, words_in
from ..support.checks import quote
from .columns import Header
from .rows import DATE, Reading, is_harmless, without_noise

_LEAVE_OUT = 'or start the line with "# " to leave it out'
_AS_A_DATE = re.compile(
    rf"{DATE}|[0-9]-[^\W\d_]{{3}}\b|\b[^\W\d_]{{3}}-[0-9]{{2}}\b|[0-9]月[0-9]+日"
    r"|[0-9]{2}\.[^\W\d_]{3}|[,;\t]4[0-9]{4}\s*$"
)
_BLANK = re.compile(r"(?<!\w)_|_(?![^\W\d])|\w ?[?*] ?[0-9]")

TOO_LONG = f"the line is too long for a row; put each row on a line of its own, {_LEAVE_OUT}"
UNKNOWN_ENCODING = "it cannot be read, because the file's encoding is not known; save it as UTF-8"
_BROKEN = "the row holds a spreadsheet's error, such as #REF!; type that cell in again"
_DATE = (
    "the answer looks like a date or a time, which a spreadsheet makes of 1-2 or 1:2; write it "
    "like 1A2B"
)


def does_not_fit(text: str, header: Header, rules: Rules) -> str:
    if BROKEN_CELL in text:
        return _BROKEN
    if _AS_A_DATE.search(without_noise(text)):
        return _DATE
    if _has_blank(text):
        return blank(text)
    return (
        f"{quote(text)} does not fit the columns ({', '.join(header.roles)}); mend its cells, "
        f"give --symbols if the guess is not made of {rules.symbols}, {_LEAVE_OUT}"
    )


def names_an_item(text: str) -> str:
    return (
        f"{quote(text)} names an item; give that a line of its own, like 'shot 5 2', {_LEAVE_OUT}"
    )


def two_codes(text: str) -> str:
    return f"{quote(text)} holds two codes; keep one player's guesses, one on each line"


def blank(text: str) -> str:
    return (
        f"{quote(text)} leaves a place blank, {NOT_PLAYED}; if a blank is one more colour there, "
        "write a symbol for it, and name all the symbols with --symbols"
    )


def _has_blank(text: str) -> bool:
    return _BLANK.search(text) is not None or "K" in words_in(text).kinds


def no_answer(text: str, guess: Reading) -> str:
    if _has_blank(text):
        return blank(text)
    is_remark = is_harmless(guess.rest) and re.search("[GNU]", words_in(guess.rest).kinds)
    if guess.rest.strip(" \t,;:.>-=|\"')]") and not is_remark:
        return unreadable(guess.rest.strip(" \t,;:>=|"))
    code = guess.code if isinstance(guess.code, str) else " ".join(guess.code)
    return f"the guess {quote(code)} has no answer; add one like 1A2B, or 0 for none, {_LEAVE_OUT}"


def unreadable(answer: str) -> str:
    kinds, texts = without_asides(words_in(answer))
    strange = [text for kind, text in zip(kinds, texts, strict=True) if kind == "?"]
    if BROKEN_CELL in answer:
        return _BROKEN
    if _AS_A_DATE.search(without_noise(answer)):
        return _DATE
    if "D" in kinds:
        return two_codes(f"... {answer}")
    if re.fullmatch("[^nwBC]*[nw],*", kinds) and not strange:
        return (
            f"the answer {quote(answer)} is one number; write both bulls and cows, like 1A2B, "
            f"unless only bulls are told, {NOT_PLAYED}"
        )
    cause = f", because of {', '.join(map(quote, strange[:3]))}" if strange else ""
    return f"cannot read the answer {quote(answer)}{cause}; write it like 1A2B or '1 bull 2 cows'"


def no_guess(text: str, rules: Rules) -> str:
    if BROKEN_CELL in text:
        return _BROKEN
    if _has_blank(text):
        return blank(text)
    words = (word for word in re.findall(r"\w{3,}", text) if "?" in words_in(word).kinds)
    if word := next(words, None):
        return (
            f"{quote(word)} is not a code of {rules.symbols}; name the symbols with --symbols "
            f"(more than {MAX_SYMBOLS} is a game that bullscows does not play), {_LEAVE_OUT}"
        )
    return f"{quote(text)} is an answer with no guess before it; put the guess first, {_LEAVE_OUT}"
