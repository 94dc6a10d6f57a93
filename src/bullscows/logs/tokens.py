"""Splits a text into tokens, each named for what it means in a game's record.

Besides "count", "digits", "colon", "stop" and "unknown", the names are those of words.toml.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ..model.code_text import fold, longest_first, plain
from ..support.errors import RulesError
from ..support.wording import quote
from .vocabulary import MEANING_OF_LETTER, MEANINGS

UNSPACED = "\u2e80-\ud7ff"
"""The scripts that put no space between words."""
Labels: TypeAlias = tuple[str, ...]
"""The user's own words or marks for a bull and a cow, or none."""
SIDES = "bull", "cow", "either"

_STEMS = {word[:-1]: meaning for word, meaning in MEANINGS.items() if word.endswith("*")}
_PHRASES = "|".join(word.replace("_", "[ .]") for word in longest_first(MEANINGS) if "_" in word)
_UNSPACED_WORDS = "|".join(word for word in longest_first(MEANINGS) if "\u2e80" <= word < "\ud7ff")
_LETTER = rf"[^\W\d_{UNSPACED}]"
_TOKEN = rf"""
    (?P<digits>[0-9]{{3,}}) | (?P<count>[0-9]+) (?:[ ]?[x×](?=[ ]{_LETTER}{{3}}))?
  | (?P<word>(?:{_PHRASES})\b | (?:{_LETTER}|\ufffd)+
      | (?=[{UNSPACED}])(?:{_UNSPACED_WORDS}) | [^\W_] | [∅⌧])
  | (?P<colon>[:=]) | (?P<stop>[^\s'"])
"""
_LONGEST_LABEL = 40


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


Tokens: TypeAlias = tuple[Token, ...]


def read_labels(labels: object) -> Labels:
    if labels is None:
        return ()
    given = labels if isinstance(labels, list | tuple) else ()
    words = tuple(fold(plain(each)).strip() for each in given if isinstance(each, str))
    if len(given) != 2 or len({*words} - {""}) != 2 or max(map(len, words)) > _LONGEST_LABEL:
        raise RulesError(f"labels must be two different words or marks, not {quote(labels)}")
    return words


@lru_cache(maxsize=8)
def _pattern(labels: Labels) -> re.Pattern[str]:
    """A label comes before any built-in word, with any ending, or as its initial by a count."""
    stems = [re.sub("(?<=...)[aeiouyаеиоыя]?s?$", "", label) for label in labels]
    if stems and (stems[0].startswith(stems[1]) or stems[1].startswith(stems[0])):
        stems = list(labels)
    own = ""
    for side, stem in sorted(zip(SIDES, stems, strict=False), key=lambda pair: -len(pair[1])):
        forms = re.escape(stem)
        if len(stem) > 2 and re.fullmatch(_LETTER, stem[-1]):
            forms += f"{_LETTER}*"
            if stems[0][0] != stems[1][0]:
                forms += rf"|(?:(?<=[0-9])|(?<=[0-9] )){re.escape(stem[0])}(?!{_LETTER})"
                forms += rf"|{re.escape(stem[0])}(?=[:= ]*[0-9])"
        own += f"(?P<{side}>{forms})|"
    return re.compile(f"{own}(?x:{_TOKEN})")


@lru_cache(maxsize=1 << 14)
def tokens_in(text: str, labels: Labels = ()) -> Tokens:
    """Without the fillers."""
    found = []
    for match in _pattern(labels).finditer(fold(text).replace("'s ", "   ").replace("n/a", "nan")):
        kind = match.lastgroup or ""
        word = match[kind]
        found.append(Token(_meaning_of(word) if kind == "word" else kind, word, *match.span()))
    return tuple(token for token in _with_letters(found) if token.kind != "filler")


@lru_cache(maxsize=4096)
def _meaning_of(word: str) -> str:
    stems = (meaning for stem, meaning in _STEMS.items() if word.startswith(stem))
    return MEANINGS.get(re.sub("[ .]", "_", word)) or next(stems, "unknown")


def _with_letters(tokens: list[Token]) -> Iterator[Token]:
    """A letter is a label only beside digits: in "A 1 B 2", but not in "a 4-digit code"."""
    kinds = ["number" if token.text.isdecimal() else token.kind for token in tokens]
    for index, token in enumerate(tokens):
        if token.text in MEANING_OF_LETTER and token.kind in ("unknown", "filler"):
            before, after = kinds[index - 1 : index], kinds[index + 1 : index + 3]
            leads = after[:1] == ["number"] and tokens[index + 1].kind == "count"
            leads = leads and "thing" not in after and ("stop" not in after or not before)
            if token.text == "a" and before != ["number"] and after[:1] in (["bull"], ["cow"]):
                token = token._replace(kind="count", text="one")
            elif leads or before == ["number"] or after == ["colon", "number"]:
                token = token._replace(kind=MEANING_OF_LETTER[token.text])
        yield token


def kinds_of(tokens: Iterable[Token]) -> list[str]:
    return [token.kind for token in tokens]


def has(tokens: Iterable[Token], *kinds: str) -> bool:
    return not {token.kind for token in tokens}.isdisjoint(kinds)


def without_asides(tokens: Tokens) -> Tokens:
    """Numbers that count something else, as in "turn 3" and "7 tries left", become stops."""
    kinds = [*kinds_of(tokens), "", "", ""]
    for index, token in enumerate(tokens):
        if token.kind not in ("count", "digits"):
            continue
        unit = index + 1 + (kinds[index + 1] in ("thing", "unknown"))
        name = index - 1 - (kinds[index - 1] in ("colon", "stop"))
        is_turn = kinds[name] in ("guess", "turn") and token.kind == "count"
        is_named = is_turn or kinds[name] == "unit"
        if kinds[unit] == "unit":
            kinds[index : unit + 1] = ["stop"] * (unit + 1 - index)
        elif is_named and token.text.isdecimal() and kinds[index + 1] not in SIDES:
            is_fraction = kinds[index + 2] == "count" and tokens[index + 1].text == "/"
            end = index + 1 + 2 * is_fraction
            kinds[name:end] = ["stop"] * (end - name)
    pairs = zip(tokens, kinds, strict=False)
    return tuple([each if each.kind == kind else each._replace(kind=kind) for each, kind in pairs])
