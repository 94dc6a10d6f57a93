"""Finds the move in one line of a log. The rules are not needed yet, and may come from the rows."""

import re
from typing import NamedTuple

from ..checks import quote
from ..errors import NotationError
from ..moves import Change, HighLow, Shot, Shuffle, Slash, Turn
from .answers import Written, parse_answer
from .codes import find_symbol

LONGEST_ROW = 250

_FIELD = re.compile(r"[^\s,;:=\->→/|+.\[\]()\"']+")
_BULLET = re.compile(r"[\s,;|]*(?:[-*•]\s+)?")
_TURN = re.compile(
    r"(?:(?:turn|guess|round|try|move|attempt)\s*(?:[0-9]{1,5}\s*[.):]|:)?\s*|\(?[0-9]{1,5}\)\s*"
    r"|[0-9]{1,5}\.(?![0-9]\b)\s*)",
    re.IGNORECASE,
)
_BEFORE_ANSWER = re.compile(r"(?:[\s,;:=/|>→\])\"']|-+>|-+(?=\s))*")
_DATE = re.compile(
    r"\W*(?:[0-9]{4}([-/.])[0-9]{1,2}\1[0-9]{1,2}|[0-9]{1,2}([-/.])[0-9]{1,2}\2[0-9]{4})"
)
_ITEM = re.compile(
    r"[\W0-9]{0,12}?(shot|high[-_/ &]{0,3}low|shuffle|change|slash)\b(.*)", re.IGNORECASE
)
_ABSENT = {"absent", "none", "no", "miss", "missing"}
_HALVES = {"high": "H", "h": "H", "low": "L", "l": "L"}
_ITEM_FORMS = {
    "shot": "'shot 5 2' (places count from 1) or 'shot 7 absent'",
    "highlow": "'high-low HHL'",
    "shuffle": "'shuffle'",
    "change": "'change 1 low' (places count from 1)",
    "slash": "'slash 4'",
}


class Reading(NamedTuple):
    """One way to take a line as a guess and its answer."""

    code: str
    answer: str
    written: Written
    numbered: bool = False
    """Whether it takes a bare number in front as the turn's."""


def readings_of(line: str, symbols: str) -> list[Reading]:
    """The likeliest first. A spaced code before a bare pair, '1 2 4 5 1 0', can have several."""
    if len(line) > LONGEST_ROW:
        return []
    line = _after(_BULLET, line)
    found = _readings_from(line, symbols)
    if not found and (rest := _after(_TURN, line)) != line:
        line = rest
        found = _readings_from(line, symbols)
    number = _FIELD.search(line)
    if number and number[0].isascii() and number[0].isdigit() and number[0][0] != "0":
        found += [r._replace(numbered=True) for r in _readings_from(line[number.end() :], symbols)]
    return found


def _after(prefix: re.Pattern[str], line: str) -> str:
    match = prefix.match(line)
    return line[match.end() :] if match else line


def _readings_from(line: str, symbols: str) -> list[Reading]:
    fields = list(_FIELD.finditer(line))[:11]
    if not fields or not could_be_code(fields[0][0], symbols):
        return []
    found, code, gaps = [], "", set()
    for index, field in enumerate(fields):
        if index:
            gaps.add(line[fields[index - 1].end() : field.start()].strip(" '\"\t"))
            if (
                len(code) > index
                or len(field[0]) > 1
                or len(gaps) > 1
                or not gaps <= set(",-;|") | {""}
            ):
                break
        code += field[0]
        rest = line[field.end() :]
        answer = _after(_BEFORE_ANSWER, rest)
        if re.match(r"-[0-9]", rest) and not parse_answer(answer):  # 0123-1A2B
            answer = rest[1:]
        if written := parse_answer(answer):
            found.append(Reading(code, answer.strip(), written))
    return found


def could_be_code(field: str, symbols: str) -> bool:
    return 2 * sum(find_symbol(letter, symbols) is not None for letter in field) >= len(field)


def looks_like_move(line: str, symbols: str, *, amid_moves: bool) -> bool:
    """For a line with no reading: is it a fault, or only a title or a remark?"""
    line = line[:LONGEST_ROW]
    date = _DATE.match(line)
    fields = list(_FIELD.finditer(line, date.end() if date else 0))
    codes = [
        index
        for index, field in enumerate(fields)
        if len(field[0]) > 1 and (could_be_code(field[0], symbols) or field[0].isnumeric())
    ]
    starts = [field[0] for field in fields[:2]]
    if 0 in codes or (starts and all(could_be_code(start, symbols) for start in starts)):
        return True
    if amid_moves and any(len(fields[index][0]) > 2 for index in codes):
        return True
    for field in fields:
        ending = parse_answer(line[field.start() :])
        if ending and field[0][0].isdigit() and (ending.labelled or (codes and not date)):
            return True
    return False


def read_item_row(line: str) -> Turn | None:
    """The turn if the line starts with an item's name. Defences are the rival's, player 1."""
    match = _ITEM.match(line[: LONGEST_ROW + 1])
    if match is None:
        return None
    name = re.sub(r"\W|_", "", match[1].lower())
    match name, _FIELD.findall(match[2].lower()):
        case "shot", [digit, place] if place in _ABSENT:
            return Turn(0, Shot(digit), None)
        case "shot", [digit, place] if re.fullmatch("[1-9]|10", place):
            return Turn(0, Shot(digit), int(place) - 1)
        case "highlow", [_, *_] as words:
            return Turn(0, HighLow(), "".join(_HALVES.get(word, word) for word in words).upper())
        case "slash", [number] if re.fullmatch("[0-9]", number):
            return Turn(0, Slash(), int(number))
        case "shuffle", []:
            return Turn(1, Shuffle(None), None)
        case "change", [place, half] if re.fullmatch("[1-9]|10", place) and half in _HALVES:
            return Turn(1, Change(int(place) - 1, None), _HALVES[half])
    raise NotationError(f"{quote(line.strip())} should be written like {_ITEM_FORMS[name]}")


def write_row(turn: Turn) -> str:
    """The public part of a turn, in a form that reads back."""
    move, answer = turn.move, turn.answer
    if isinstance(answer, tuple):
        return f"{move} {answer.bulls}A{answer.cows}B"
    if isinstance(move, Shot):
        return f"shot {move.digit} {answer + 1 if isinstance(answer, int) else 'absent'}"
    if isinstance(move, Change):
        return f"change {move.position + 1} {'high' if answer == 'H' else 'low'}"
    return f"{getattr(move, 'name', move)} {'' if answer is None else answer}".strip()
