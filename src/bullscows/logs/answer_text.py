"""Reads how an answer was written: 1A2B, "1 bull and 2 cows", (1, 2), +-- and their kin."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from ..model.code_text import fold, plain
from .tokens import SIDES, Labels, Tokens, has, kinds_of, tokens_in, without_asides
from .vocabulary import MEANING_OF_B, NUMBERS, SCHEMES

ALL, REST = -1, -2
"""Counts that depend on the length of a code."""
_COUNTS = {"count": 0, "nothing": 0, "all": ALL, "rest": REST}
_LONGEST_ANSWER, _MOST_PEGS = 300, 10
_WORD = r"[^\W\d_]\.?[^\W\d_]"
REMARK = re.compile(rf"\([^()]*{_WORD}[^()]*\)|\[[^\[\]]*{_WORD}[^\[\]]*\]")
_PLURAL = re.compile(r"(?<=\w)(?:\((?:e?s|x|n|en)\)|'s\b)")
_WRAPPING = str.maketrans(dict.fromkeys('"`()[]{}「」【】', " "))
_ARROW = re.compile(r"^(?:[\s',;:=/|>→⇒➡]|-+>)*")
_CAPTION = re.compile(r"[^\W\d_][^0-9:=]*[:=]|[^\W\d_]{2}[^0-9+-]*(?=[0-9])")
_PAIR = re.compile(r"(10|[0-9])(?:\s*[-,;:/|ー~・]\s*|\s+)(10|[0-9])(?:[\s,;/|]+(10|[0-9]))?")
_SIGNED = re.compile(r"(?:[-+] ?[0-9]{1,2}[\s,;/]*){1,2}|(?:[0-9] ?[-+][\s,;/]*){2}")


class Written(NamedTuple):
    """An answer as it was written. What it means may depend on the rest of its log."""

    form: Literal["labels", "pair", "marks", "peg words", "nothing", "win"]
    counts: dict[str, int]
    """By label, in the order of the text. The "right" symbols may or may not include the bulls."""
    marks: str = ""
    """A space after the first shows a dash that may only have set the answer apart."""
    meaning_of_b: str | None = None
    may_lack_half: bool = False

    @property
    def is_whole(self) -> bool:
        return self.form != "labels" or len(self.counts.keys() - {"miss"}) > 1


@lru_cache(maxsize=4096)
def parse_answer(text: str, labels: Labels = (), *, glued: bool = False) -> Written | None:
    """None if the text is no answer. With `glued`, 12 is a pair, and 1 2 1 has the misses too."""
    if len(text) > _LONGEST_ANSWER or re.search("[\ufffd⌧]", text):  # a part of it is lost
        return None
    text = _PLURAL.sub("", fold(plain(text)))
    remarks = tokens_in(" ".join(REMARK.findall(text)), labels)
    is_idle = remarks and {*kinds_of(remarks)} <= {"unknown", "stop"}
    if not is_idle and (written := _parse(text, labels, glued)):
        return written
    written = _parse(REMARK.sub(" ", text), labels, glued) if remarks else None
    return written if written and (written.is_whole or not has(remarks, *SIDES, "place")) else None


def _parse(text: str, labels: Labels, glued: bool) -> Written | None:
    text = _ARROW.sub("", text.translate(_WRAPPING)).strip(" '\t")
    tokens = without_asides(tokens_in(text, labels))
    if not (labels and has(tokens, *SIDES)):
        if written := _from_signs(text, glued):
            return written
        if re.search(r"^-[0-9]|(?<!\w)\+[0-9]", text):
            return None
    if counts := _counts_in(tokens) or _counts_in(tokens := _before_remark(tokens)):
        return _from_counts(counts, tokens, is_open=text.endswith((" and", "?", "…", "...")))
    return _from_words(without_asides(tokens_in(text, labels)), labels)


def _from_signs(text: str, glued: bool) -> Written | None:
    """The forms without words, but for a caption such as "Result:"."""
    if written := _from_marks(text):
        return written
    text = re.sub(r"^-+\s", "", text).strip()
    if caption := _CAPTION.match(text):
        named = tokens_in(caption[0])
        if label_of(named) or has(named, *SIDES, "place", "unit", "turn", *_COUNTS):
            return None
        text = _ARROW.sub("", text[caption.end() :])
        if not has(named[-2:], "guess") and (written := _from_marks(text)):
            return written
        if text == "0" and caption[0][-1] not in ":=":
            return None
    text = text.rstrip(".!。,;| \t")
    pair = _PAIR.fullmatch(text) or re.fullmatch("([0-9])([0-9])()", text)
    if pair and (glued or (len(text) > 2 and not pair[3])):
        named_counts = zip(("first", "second", "miss"), pair.groups(), strict=True)
        return Written("pair", {label: int(count) for label, count in named_counts if count})
    if _SIGNED.fullmatch(text):
        sides = ["bull" if sign == "+" else "cow" for sign in re.findall("[-+]", text)]
        counts = dict(zip(sides, map(int, re.findall("[0-9]+", text)), strict=True))
        return Written("labels", counts) if len(counts) == len(sides) else None
    return Written("nothing", {}) if text == "0" else None


def _from_marks(text: str) -> Written | None:
    marks = re.sub(r"[\s,;|']", "", text)
    is_word = marks.isalpha() and len(marks) > 1 and kinds_of(tokens_in(marks)) != ["unknown"]
    if is_word or not 0 < len(marks) <= _MOST_PEGS:
        return None
    shown = f"- {marks[1:]}" if len(marks) > 1 and text.startswith("- ") else marks
    is_known = any({*marks} <= {*each.bulls, *each.cows, *each.misses} for each in SCHEMES)
    return Written("marks", {}, shown) if is_known else None


def label_of(tokens: Tokens) -> str | None:
    """What a count with these words beside it counts."""
    if sides := {*kinds_of(tokens)} & {*SIDES, "miss"}:
        return sides.pop() if len(sides) == 1 else None
    is_denied = has(tokens, "wrong", "not", "rest")
    if has(tokens, "place"):
        # A strange word at the side of the place, or after a "but", may be one that denies it.
        is_strange = any(
            {one.kind, other.kind} == {"place", "unknown"} and other.start - one.end < 2
            for one, other in pairwise(tokens)
        )
        before = tokens[: kinds_of(tokens).index("place")]
        is_unsure = has(before, "but") or (is_strange and not has(before[-1:], "right", "good"))
        return "cow" if is_denied else None if is_unsure else "bull"
    if has(tokens, "right", "good"):
        return None if has(tokens, "wrong") else "miss" if is_denied else "right"
    return "miss" if has(tokens, "wrong", "not") else "thing" if has(tokens, "thing") else None


def _counts_in(tokens: Tokens) -> dict[str, int] | None:
    """None unless every count has a label of its own, and no label is left over."""
    places = [index for index, token in enumerate(tokens) if token.kind in _COUNTS]
    places = [i for i in places if kinds_of(tokens[i : i + 2]) != ["rest", "place"]]
    if not places or has(tokens, "digits"):
        return None
    values = [
        int(text) if text.isdecimal() else NUMBERS.get(text, _COUNTS[kind])
        for kind, text, *_ in map(tokens.__getitem__, places)
    ]
    before, *between, after = (tokens[a + 1 : b] for a, b in pairwise([-1, *places, len(tokens)]))
    ways = [(before, [*between, after]), (after, [before, *between])]
    if has(before[-1:], "colon"):
        ways.reverse()
    if len(named := [(token,) for token in before if token.kind in SIDES]) == 2:
        ways = [(sum(between, after), [*named])]  # "cows/bulls: 2/1"
    for spare, groups in ways:
        labels = [label for group in groups if group and (label := label_of(group))]
        lacks_count = has(spare, "right") and (has(spare, "thing") or spare[-1].text == ",")
        is_spoilt = has(spare, *SIDES, "place") or lacks_count
        if len({*labels}) == len(groups) == len(values) and not is_spoilt:
            return dict(zip(labels, values, strict=True))
    return None


def _before_remark(tokens: Tokens) -> Tokens:
    """As in "0A1B so 9 or 0 is in". Empty unless both counts come before the remark."""
    sides = [index for index, token in enumerate(tokens) if token.kind in SIDES]
    if len(sides) != 2:
        return ()
    end = sides[1] + 1 if has(tokens[: sides[0]], "count") else sides[1] + 2
    end += has(tokens[end - 1 : end], "colon")
    remark = [token for token in tokens[end:] if token.kind != "stop"]
    if not remark or remark[0].kind == "colon" or has(remark, "digits", "miss"):
        return ()
    is_apart = not remark[0].text.isdecimal() or remark[0].start > tokens[end - 1].end + 4
    return tokens[:end] if is_apart else ()


def _from_counts(counts: dict[str, int], tokens: Tokens, *, is_open: bool) -> Written | None:
    is_denied_twice = counts == {"miss": 0} and has(tokens, "not")  # as Russian and French say it
    if counts in ({"thing": 0}, {"right": 0}, {"miss": ALL}) or is_denied_twice:
        return None if has(tokens, "invalid") else Written("nothing", {})
    if counts == {"right": ALL}:
        return Written("win", {"bull": ALL})
    is_win = has(tokens, "win") and not has(tokens, *SIDES, "place")
    if "thing" in counts or is_win or len(counts.keys() & {*SIDES}) > 2:
        return None
    meanings = {MEANING_OF_B.get(token.text) for token in tokens if token.kind in SIDES} - {None}
    written = Written("labels", counts, "", meanings.pop() if len(meanings) == 1 else None)
    if written.is_whole:
        return written
    has_numeral = any(token.text.isdecimal() for token in tokens)
    if (has_numeral or max(counts.values()) > 1) and ("stop", "unknown") in pairwise(
        kinds_of(tokens)
    ):
        return None  # "three are right, oen in its place"
    # Beside half an answer, a strange word may be the other half, misspelt or cut off.
    kinds = [kind for kind in kinds_of(tokens) if kind not in ("thing", "stop")]
    if is_open or any("unknown" in pair and {*pair} & {*SIDES} for pair in pairwise(kinds)):
        return None
    is_odd = "unknown" in kinds if has(tokens, *SIDES) else 0 in counts.values()
    return written._replace(may_lack_half=is_odd or kinds[-2:] == ["colon", "count"])


def _from_words(tokens: Tokens, labels: Labels) -> Written | None:
    """Those without a count: a word for each peg, for none, or for a win."""
    if has(tokens, "count", "digits") and not has(tokens, "win"):
        return None
    colons = [index for index, token in enumerate(tokens) if token.kind == "colon"]
    told = tokens[colons[-1] :] if colons and not has(tokens[: colons[-1]], *SIDES) else tokens
    words = [t for t in told if t.kind not in ("answer", "guess", "title", "colon", "stop")]
    is_dash = labels and tokens and tokens[-1].text == "-" and not words
    if is_dash or kinds_of(words) in (["nothing"], ["miss"]):
        return Written("nothing", {})
    if words and {*kinds_of(words)} <= {"bull", "cow", "miss", "nothing", "blank"}:
        sides = (each.text for each in words if each.kind in SIDES)
        is_plural = any(word.endswith("s") and word not in labels for word in sides)
        marks = "".join({"bull": "●", "cow": "○"}.get(kind, ".") for kind in kinds_of(words))
        is_told = has(words, "bull", "cow", "miss") and not is_plural  # which wants a count
        return Written("peg words", {}, marks) if is_told else None
    denials = "place", "not", "wrong", "lose", "rival", "nothing", "digits"
    if not has(tokens, *SIDES, *denials) and (has(tokens, "win") or kinds_of(words) == ["right"]):
        return Written("win", {"bull": ALL})
    return None
