"""From the bytes of a log to its text."""

from functools import partial

from ..support.errors import LimitError, NotationError, RulesError, quote
from ..support.forking import importing

MAX_LOG_BYTES = 1 << 20
_ENCODINGS = (
    *(f"utf-{form}" for form in ("8", "8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be")),
    *("cp1252", "cp1251", "cp932", "cp949", "gb18030", "big5"),
)
"""Unicode, and the code pages of Windows. With more to choose from, chardet errs more often."""


def decode(text: object, encoding: str | None = None) -> str:
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"a log is a str or bytes, not {quote(text)}")
    head = text[: MAX_LOG_BYTES + 1]
    if len(head.encode(errors="replace") if isinstance(head, str) else head) > MAX_LOG_BYTES:
        raise LimitError("the log is larger than 1 MB")
    if isinstance(text, str):
        return text
    with importing:
        import chardet

    sample = text.translate(None, b"\x1a\x1b")  # which would make it take the file for binary
    detect = partial(chardet.detect, include_encodings=_ENCODINGS, compat_names=False)
    try:
        return text.decode(
            encoding or detect(sample, max_bytes=len(text) + 1)["encoding"] or "ascii"
        )
    except UnicodeError:
        raise NotationError("the file is not text in a known encoding", cause="encoding") from None
    except (LookupError, ValueError):
        raise RulesError(f"{quote(encoding)} is not the name of a text encoding") from None
