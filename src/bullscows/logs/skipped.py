"""A line that gave no row is either harmless or an error, which says what would mend it."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise

from ..model.rules import Rules
from ..model.symbols import MAX_SYMBOLS
from ..support.errors import NotationError
from ..support.wording import quote
from .answer_style import NOT_PLAYED
from .answer_text import ALL, parse_answer
from .item_rows import mentions_item
from .lines import BROKEN_CELL, DATE, LONGEST_LINE, without_noise
from .reader import YEAR, Reader, Skipped, is_title
from .rows import Reading, is_harmless
from .tokens import SIDES, Labels, Tokens, has, kinds_of, tokens_in, without_asides

_LEAVE_OUT = 'or start the line with "# " to leave it out'
_AS_A_DATE = re.compile(
    rf"{DATE}|[0-9]-[^\W\d_]{{3}}\b|\b[^\W\d_]{{3}}-[0-9]{{2}}\b|[0-9]月[0-9]+日"
    r"|[0-9]{2}\.[^\W\d_]{3}|[,;\t]4[0-9]{4}\s*$"
)
_BLANK = re.compile(r"(?<!\w)_|_(?![^\W\d])|\w ?[?*] ?[0-9]")
BLANK = f"a place of the guess is blank, {NOT_PLAYED}; if that is a colour, give it a symbol"
TWO_CODES = "the line holds two codes; keep one player's guesses, one on each line"
_TITLE_WORDS = 12
_RULES = " \t-=_*+|/:,;.>~\"'`─═"
"""What the lines and frames of a board are drawn with."""


def faults_in(reader: Reader, rules: Rules) -> Iterator[NotationError]:
    guesses = {tuple(each.code) for row in reader.rows for each in row.readings}
    wins = (row.line.number for row in reader.rows if row.readings and _is_win(row.readings[0]))
    prose, won_at = 0, next(wins, math.inf)
    for skipped in reader.skipped:
        text, labels = skipped.line.text.strip(), reader.labels
        if any(tuple(r.code) in guesses and is_harmless(r.rest, labels) for r in skipped.codes):
            continue  # a prompt that the board repeats
        tokens = without_asides(tokens_in(without_noise(text), labels))
        error = skipped.error or _fault(skipped, tokens, rules, labels)
        is_won = has(tokens, "win") and not has(tokens, "rival", "lose", "not", "secret")
        if not error and is_won and not skipped.is_before_rows and skipped.line.number < won_at:
            error = NotationError(f"{quote(text)} tells of a win; add its guess, {_LEAVE_OUT}")
        if not error and not reader.rows:
            prose += has(tokens, "unknown") and not text.startswith("sep=")
            is_long = prose > 1 or len(text.split()) > _TITLE_WORDS or len(text) > LONGEST_LINE
            holds_code = any(t.kind == "digits" and not YEAR.fullmatch(t.text) for t in tokens)
            if is_long or holds_code or not text.replace("\t", " ").isprintable():
                error = NotationError(
                    f"{quote(text)} is not a move, and nor is any other line; a row is a guess "
                    "and its answer, such as 0123 1A2B"
                )
        if error:
            error.line = skipped.line.number
            yield error


def _is_win(reading: Reading) -> bool:
    code, _, written, *_ = reading
    if written is None:
        return False
    bulls = (count for label, count in written.counts.items() if label not in ("cow", "miss"))
    return bool({*bulls, len(written.marks)} & {ALL, len(code)})


def _fault(skipped: Skipped, tokens: Tokens, rules: Rules, labels: Labels) -> NotationError | None:
    text, header = skipped.line.text.strip(), skipped.header
    if len(text) > LONGEST_LINE and re.search("[0-9]", text):
        return NotationError(f"the line is too long; put each row on its own line, {_LEAVE_OUT}")
    if has(tokens, "summary") and not skipped.codes:
        return None
    if BROKEN_CELL in text:
        return NotationError("the row holds a spreadsheet's error, such as #REF!; type it in again")
    has_numbers = any(token.text.isdecimal() and token.kind != "stop" for token in tokens)
    if header and header.delimiter and header.delimiter in text and has_numbers:
        roles = ", ".join(header.roles)
        message = f"{quote(text)} has a cell that is empty or does not fit the columns ({roles})"
        return _explained(text, message, "symbols")
    if mentions_item(text) and len(tokens) < 12 and (has_numbers or not skipped.is_before_rows):
        return NotationError(f"{quote(text)} names an item; write it like 'shot 5 2', {_LEAVE_OUT}")
    if skipped.codes:
        guess = max(skipped.codes, key=lambda each: len(each.code) == rules.length)
        rest = guess.rest.strip(" \t,;:.>-=|\"')]")
        if _is_excused(skipped, guess, tokens, rules, labels):
            return None
        is_prompt = is_harmless(rest, labels) and has(tokens_in(rest), "guess", "turn", "unit")
        if rest and not is_prompt:
            return _explained(text, None) or _unreadable(guess.rest.strip(" \t,;:>=|"), labels)
        code = quote(guess.code if isinstance(guess.code, str) else " ".join(guess.code))
        message = f"the guess {code} has no answer; add one like 1A2B, or 0 for none, {_LEAVE_OUT}"
        return _explained(text.replace(DATE, ""), message, "no_answer")
    unknown = kinds_of(tokens).count("unknown")
    is_terse = unknown < 3 and not has(tokens, "guess", "turn", "thing", "unit", "invalid")
    is_answer = is_terse and (has_numbers or has(tokens, *SIDES, "miss", "nothing"))
    if skipped.awaited and (is_answer or _has_count(tokens)):
        return _unreadable(text, labels)
    if kinds_of(tokens).count("digits") > 1:
        is_prose = unknown + has(tokens, "example") > 2 and not _has_count(tokens)
        return None if is_prose else NotationError(TWO_CODES)
    if not _holds_an_answer(skipped, tokens, labels):
        return None
    if word := next((t.text for t in tokens if t.kind == "unknown" and len(t.text) > 2), None):
        limit = f"more than {MAX_SYMBOLS} symbols is a game that bullscows does not play"
        message = f"{quote(word)} is not a code of {rules.symbols} ({limit})"
        return _explained(text, message, "symbols")
    return _explained(text, f"{quote(text)} has no guess before it; add one, {_LEAVE_OUT}")


def _is_excused(
    skipped: Skipped, guess: Reading, tokens: Tokens, rules: Rules, labels: Labels
) -> bool:
    """A code with no answer may be a secret, an example, a refused guess or a part of a title."""
    code, rest = guess.code, tokens_in(guess.rest, labels)
    is_answered = re.match(r"[\s:=>|,;-]*([0-9]{1,2}\W+[0-9]|[0-9]{2}\b|[+●○⚫⚪✓])", guess.rest)
    is_clue = has(rest, "place") and has(rest, "count")
    if is_answered or is_clue or _has_count(without_asides(rest)):
        return False
    may_repeat = rules.repeats or rules.free_guesses
    is_legal = len(code) == rules.length and (may_repeat or len({*code}) == len(code))
    if "invalid" in skipped.replies or ("unknown" in skipped.replies and not is_legal):
        return True
    is_told = has(guess.lead, "secret", "win") or (has(rest, "secret") and not has(rest, "unknown"))
    if is_told or has(tokens, "lose", "example", "invalid") or is_title(skipped):
        return True
    if _ends_as_a_row(skipped, labels):
        return False
    is_like_a_row = has(rest, "answer", "nothing", "win") or re.search("[\ufffd\t>:]", guess.rest)
    if not skipped.is_before_rows and (is_like_a_row or "\ufffd" in skipped.line.text):
        return False
    around = guess.lead + rest
    if len(code) != rules.length or (str(code).isalpha() and not str(code).isupper()):
        is_prose = has(around, "unknown", "title", "thing", "unit")
        return is_prose and not has(guess.lead[-3:], "guess")
    is_named = has(around if YEAR.fullmatch(str(code)) else guess.lead, "unknown", "title")
    is_prompt = has(around, "guess") or has(guess.lead[-1:], "colon")
    return skipped.is_before_rows and is_named and not is_prompt and is_harmless(guess.rest, labels)


def _has_count(tokens: Tokens) -> bool:
    """With its label."""
    words = (token for token in tokens if token.kind not in ("thing", "colon"))
    kinds = ("number" if t.text.isdecimal() and t.kind == "count" else t.kind for t in words)
    pairs = (pair for pair in pairwise(kinds) if "number" in pair)
    return any({*pair} & {*SIDES} or pair[0] == "place" for pair in pairs)


def _holds_an_answer(skipped: Skipped, tokens: Tokens, labels: Labels) -> bool:
    text, kinds = without_noise(skipped.line.text), kinds_of(tokens)
    numbers = sum(token.text.isdecimal() for token in tokens if token.kind != "stop")
    is_terse = kinds.count("unknown") < 4
    if 1 < numbers == len(kinds) - kinds.count("stop"):
        return True
    if skipped.is_before_rows:
        if has(tokens, "title") or re.fullmatch(r"(?i)\D*1A2B\D+", text):  # its Chinese name
            return False
        written = parse_answer(text, labels)
        return bool(written and written.form == "pair") or (is_terse and _has_count(tokens))
    is_clue = has(tokens, "count") and has(tokens, "place", *SIDES)
    is_row = is_terse and (numbers > 1 or is_clue)
    return is_row or _has_count(tokens) or _ends_as_a_row(skipped, labels, is_terse=is_terse)


def _ends_as_a_row(skipped: Skipped, labels: Labels, *, is_terse: bool = False) -> bool:
    """In prose, a last word such as "none" is no sign of one."""
    text = without_noise(skipped.line.text)
    gaps = re.finditer(r"^|[\s:=>]+" if is_terse else r"[\s:=>]+", text)
    ends = (text[gap.end() :] for gap in gaps)
    forms = {each.form for end in ends if end.strip(_RULES) and (each := parse_answer(end, labels))}
    is_marked = is_terse or re.search("[:=>\t]", text)
    return not skipped.is_before_rows and bool(forms - {"win", "" if is_marked else "nothing"})


def _explained(text: str, message: str | None, cause: str | None = None) -> NotationError | None:
    """With the message, unless a plainer cause shows."""
    if cause != "no_answer" and _AS_A_DATE.search(re.sub(f"^\\W*{DATE}", "", without_noise(text))):
        return NotationError("the answer looks like a date, as in a spreadsheet; write 1-2 as 1A2B")
    if _BLANK.search(text) or has(tokens_in(text), "blank"):
        return NotationError(BLANK)
    return NotationError(message, cause=cause) if message else None


def _unreadable(answer: str, labels: Labels) -> NotationError:
    tokens = without_asides(tokens_in(answer, labels))
    strange = [quote(token.text) for token in tokens if token.kind == "unknown"]
    if has(tokens, "digits"):
        return NotationError(TWO_CODES)
    if [kind for kind in kinds_of(tokens) if kind not in ("stop", "colon", "answer")] == ["count"]:
        return NotationError(
            f"the answer {quote(answer)} is one number; write both bulls and cows, like 1A2B, "
            f"unless only bulls are told, {NOT_PLAYED}"
        )
    because = f", because of {', '.join(strange[:3])}" if strange else ""
    return NotationError(
        f"cannot read the answer {quote(answer)}{because}; write it like 1A2B, or name the labels",
        cause="labels",
    )
