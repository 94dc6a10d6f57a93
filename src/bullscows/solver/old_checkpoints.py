"""Turns the entries of checkpoint versions 1 and 2 into the fields of today's records."""

import binascii
import hashlib
import json
from collections.abc import Iterable, Iterator
from typing import Any

from ..model import documents
from ..support.checks import check_integer, check_type


def old_records(header: documents.Document, lines: Iterable[bytes]) -> Iterator[list[Any]]:
    """Yields the fields of a record for each old entry.

    An entry counted places in a list of guesses, and named that list by a key that ignores its
    order. Under that key it is found only if it spans the list, as that of a single guess does.
    """
    entries = _version_1(header) if header["version"] == 1 else _version_2(lines)
    for name, start, stop, total, plan, search in entries:
        codes, depth, width, guesses, *uncapped = check_type("a name", name, str).split("/")
        for number in start, stop, total, search:
            check_integer("a number in it", number, 0, 1 << 60)
        if plan is not None:
            check_type("a plan", plan, str)
        position = "/".join([codes, depth, width, *uncapped])
        is_about_all_guesses = not guesses.strip("0")
        if is_about_all_guesses:
            yield [position, "", 0, "", total, plan, search]
        else:
            yield [position, guesses, stop - start, guesses, total, plan, search]


def _version_1(document: documents.Document) -> Iterator[list[Any]]:
    """Where a bound has met the total of a narrower search's plan, the two make an exact entry."""
    digest = document.pop("sha256")
    if digest != hashlib.sha256(documents.to_text(document).encode()).hexdigest():
        raise ValueError("its checksum does not match")
    finished = documents.field(document, "finished", dict).items()

    def but_for_width(name: str, total: int) -> tuple[object, ...]:
        codes, depth, _, guesses = name.split("/")
        return codes, depth, guesses, total

    plans = {but_for_width(name, total): plan for name, (total, plan) in finished if plan}
    for name, (total, own_plan) in finished:
        plan = own_plan or plans.get(but_for_width(name, total), own_plan)
        start, stop, search = 0, 1, 1
        yield [name, start, stop, total, plan, search]


def _version_2(lines: Iterable[bytes]) -> Iterator[list[Any]]:
    """Nothing tied a line to its file, so only what a crash can leave is passed over."""
    for number, line in enumerate(lines, 2):
        try:
            *fields, checksum = json.loads(line)
            if checksum != binascii.crc32(documents.to_text(fields).encode()):
                raise ValueError("its checksum does not match")
            yield fields
        except (ValueError, TypeError, RecursionError) as error:
            may_be_from_a_crash = not line.strip() or not line.endswith(b"\n") or b"\0" in line
            if not may_be_from_a_crash:
                raise ValueError(f"line {number}: {error}") from None
