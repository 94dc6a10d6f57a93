"""Logs kept as tables: a header, or the keys of a JSON row, says which column is which."""

import contextlib
import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..support.errors import NotationError
from .answer_text import REMARK, Written, label_of, parse_answer
from .lines import Line
from .rows import Reading, Row
from .spelling import Spelling
from .tokens import SIDES, Labels, has, kinds_of, tokens_in
from .vocabulary import MEANING_OF_LETTER

DELIMITERS = "\t;,|"
_COUNTS = *SIDES, "right", "miss"
_DECIMAL = re.compile(r"[0-9]{1,10}(?:[.,]0{1,2}|(?:[.,][0-9]{1,15})?[Ee]\+0?[0-9])")
_GROUPED_NUMBER = re.compile(r"[0-9]{1,3}(?:[.,' \u202f][0-9]{3})+")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_HOLDS_A_VALUE = re.compile(r"[0-9]{2}|(?<!\w)[0-9] ?[^\W\d]|[:=>] ?[^\s,;|]|[0-9][\s,;-]+[0-9]")
_MOST_COLUMNS, _MOST_WORDS, _MOST_LINES, _LONGEST_RECORD = 60, 12, 50, 10_000


@dataclass(frozen=True)
class Header:
    delimiter: str | None
    roles: tuple[str, ...]
    cows_first: bool | None
    """The order of a bare pair under it, if it tells."""

    def row(self, line: Line, cells: list[str], spelling: Spelling, labels: Labels) -> Row | None:
        roles = self.roles
        # Spare cells belong to a free-text last column, unless they could be part of an answer.
        if roles[-1] == "answer" or (roles[-1] in ("note", "other") and "answer" not in roles):
            cells = [*cells[: len(roles) - 1], " ".join(cells[len(roles) - 1 :])]
        cell = dict(zip(roles, cells, strict=False))

        def joined(*wanted: str) -> str:
            return " ".join(c for role, c in zip(roles, cells, strict=False) if role in wanted)

        text = joined("guess").strip("[]()*` '\"")
        if _GROUPED_NUMBER.fullmatch(text) and roles.count("guess") == 1:
            text = re.sub("[^0-9]", "", text)
        code = next((s.code for s in spelling.spans(text) if s[1:3] == (0, len(text))), None)
        written = parse_answer(cell.get("answer", ""), labels, glued=True)
        counts = {role: cell.get(role, "") for role in roles if role in _COUNTS}
        if counts and all(re.fullmatch("[0-9]{1,2}", count) for count in counts.values()):
            written = Written("labels", {role: int(count) for role, count in counts.items()})
        if not code or not written or any(cells[len(roles) :]):
            return None
        number = int(cell["turn"]) if re.fullmatch("[0-9]{1,9}", cell.get("turn", "")) else None
        # A column of unknown name that holds a few names again and again may be the players'.
        others = tokens_in(re.sub(r"\b[-0-9.:]+\w?\b", "", joined("other")))
        reading = Reading(code, joined("answer", *_COUNTS), written, others)
        is_saved = self.delimiter in (",", ";", "\t") and isinstance(code, str)
        return Row(line, [reading], None, joined("player"), number, self.cows_first, is_saved)


def record_at(lines: Sequence[Line], start: int, delimiter: str | None) -> tuple[list[str], int]:
    """The cells of the record that starts there, and how many lines it takes."""
    text = lines[start].text[:_LONGEST_RECORD]
    cells, count = text.split(delimiter), 1
    if delimiter and '"' in text:
        more = (line.text[:_LONGEST_RECORD] + "\n" for line in lines[start : start + _MOST_LINES])
        reader = csv.reader(more, delimiter=delimiter, skipinitialspace=True)
        with contextlib.suppress(csv.Error):
            cells, count = next(reader), reader.line_num
    # A spreadsheet keeps a leading zero as ="0123" or '0123.
    return [as_whole(cell.strip().lstrip("=").strip("'\"").strip()) for cell in cells], count


def as_whole(cell: str) -> str:
    """A spreadsheet may write 2 as 2.0 or 2E+00."""
    number = float(cell.replace(",", ".")) if _DECIMAL.fullmatch(cell) else 0.5
    return f"{number:.0f}" if number.is_integer() else cell


def header_at(lines: Sequence[Line], start: int, labels: Labels) -> tuple[Header, int] | None:
    """With the number of lines that it takes."""
    text = lines[start].text
    if len(text) > _LONGEST_RECORD or _HOLDS_A_VALUE.search(REMARK.sub("", text)):
        return None
    for delimiter in filter(text.__contains__, DELIMITERS):
        names, count = record_at(lines, start, delimiter)
        if header := header_of(tuple(names), labels, delimiter):
            return header, count
    words = [word for word in text.split() if word.lower() not in ("my", "your", "pegs")]
    for names in words, re.split(r"\s{2,}", text.strip()):
        header = header_of(tuple(names), labels, None) if len(names) <= _MOST_WORDS else None
        # Without delimiters, unknown words mean a title that happens to use the known ones.
        if header and "other" not in header.roles[: None if "answer" in header.roles else -1]:
            return header, 1
    return None


@lru_cache(maxsize=64)
def header_of(names: tuple[str, ...], labels: Labels, delimiter: str | None) -> Header | None:
    if not 1 < len(names) <= _MOST_COLUMNS:
        return None
    roles = [_role_of(_CAMEL_CASE.sub(" ", name), labels) for name in names]
    if "either" in roles and {*roles} & {"bull", "cow"}:
        roles[roles.index("either")] = "cow" if "bull" in roles else "bull"
    counts = [role for role in roles if role in _COUNTS and role != "miss"]
    if len(counts) > 1:
        roles = ["note" if role == "answer" else role for role in roles]
    named = [index for index, role in enumerate(roles) if role == "guess"]
    is_plain = delimiter or (len(names) == 3 and kinds_of(tokens_in(names[0])) == ["unknown"])
    unknown = [i for i, role in enumerate(roles) if role == "other" and names[i] and is_plain]
    places = [index for index in named + unknown if names[index][-1].isdecimal()]
    if len(places) < 3:
        # Of "attempt" and "code", the plainer name is the guess, and the other counts the turns.
        lower = [name.lower() for name in names]
        ranked = sorted(named, key=lambda i: ("guess" not in lower[i], "code" not in lower[i], -i))
        places = ranked[:1] or (unknown if len(unknown) == 1 else [])
    for index in {*named, *places}:
        roles[index] = "guess" if index in places else "turn"
    if places and len(named) > 1 and max(map(roles.count, (*SIDES, "answer"))) > 1 and delimiter:
        raise NotationError("the table has two players' columns; keep those about one secret")
    only_answer = roles.count("answer") == 1 and not counts
    if not places or not (only_answer or len(counts) == len({*counts}) > 1):
        return None
    order = sides_named(" ".join(names), labels) if only_answer else counts
    cows_first = order == ["cow", "bull"] if {*order} == {"bull", "cow"} else None
    return Header(delimiter, tuple(roles), cows_first)


def _role_of(name: str, labels: Labels) -> str:
    tokens, lower = tokens_in(name, labels), name.lower()
    if len(sides_named(name, labels)) == 2:
        return "answer"
    is_counter = re.fullmatch(r".*#|no?\.?|№|(guess|attempt|try|move) (number|no\.?)", lower)
    if has(tokens, "turn") or is_counter:
        return "turn"
    if (label := label_of(tokens) or MEANING_OF_LETTER.get(lower)) and label != "thing":
        return label
    roles = {"player": "player rival secret title", "answer": "answer", "guess": "guess thing"}
    named = (role for role, kinds in roles.items() if has(tokens, *kinds.split()))
    other = "note" if has(tokens, "note") else "guess" if lower == "guesses" else "other"
    return next(named, other)


def sides_named(text: str, labels: Labels) -> list[str]:
    """In their order."""
    kinds = kinds_of(tokens_in(_CAMEL_CASE.sub(" ", text), labels))
    return [kind for kind in dict.fromkeys(kinds) if kind in ("bull", "cow")]
