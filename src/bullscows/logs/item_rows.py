"""Log rows for items, such as 'shot 5 2'."""

import re

from ..model.code_text import fold
from ..model.items.digits import HALF_WORDS
from ..model.moves import ITEM_NAME, ITEM_SPELLINGS, Turn, read_item_turn
from ..support.errors import NotationError, quote
from .answer_style import NOT_PLAYED
from .tokens import kinds_of, tokens_in

_LONGEST_ROW = 250
_DOUBLE = re.compile(r"(?:^|[\W\d]|use[sd]? )(?:double|ダブル)\s*(?:$|[0-9:=(を]|used|使用)")
_MAY_BE_AN_ITEM = re.compile("|".join([*ITEM_SPELLINGS, "double", "ダブル"]))
"""Far quicker than the exact patterns, which look at what comes before a word."""
_WORD = re.compile(r"[0-9]+|[a-z]+|ハイ|ロー|[^\W\da-zハ]+")
_PLAIN_WORDS = re.compile(
    "place|position|digit|at|in|is|st|nd|rd|th|used|found|を?使用|[桁番]目?|左から|は"
)


def mentions_item(line: str) -> bool:
    text = fold(line[:_LONGEST_ROW])
    return bool(_MAY_BE_AN_ITEM.search(text) and ITEM_NAME.search(text))


def read_item_row(line: str) -> Turn | None:
    """The turn if the line starts with an item's name. Defences are the rival's, player 1."""
    text = fold(line[:_LONGEST_ROW])
    if not _MAY_BE_AN_ITEM.search(text):
        return None
    if _DOUBLE.search(text):
        raise NotationError(f"{quote(line.strip())} uses Numer0n's Double, {NOT_PLAYED}")
    name = ITEM_NAME.search(text)
    lead = kinds_of(tokens_in(text[: name.start()])) if name else []
    numbers = [kind for kind in lead if kind not in ("stop", "colon", "turn", "guess")]
    if name is None or numbers not in ([], ["count"], ["digits"]):
        return None
    words = [word for word in _WORD.findall(text[name.end() :]) if not _PLAIN_WORDS.fullmatch(word)]
    if words and words[0].isalpha() and words[0] not in HALF_WORDS and words[0].strip("hl"):
        return None  # prose, such as a title
    return read_item_turn(text[name.start() :], words, line)
