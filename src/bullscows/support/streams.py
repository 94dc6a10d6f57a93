"""Randomness that replays on every platform: each purpose has its own hashed stream."""

import hashlib
import os
import re
from collections.abc import Sequence
from typing import TypeVar

from .checks import as_integer
from .errors import RulesError

T = TypeVar("T")

_MOST_SEED_BITS = 256
_EXACT_IN_JAVASCRIPT = 1 << 53


def check_seed(seed: object) -> int:
    """Gives the seed as a number, or for None a new one from the system. "7" is the same as 7."""
    if seed is None:
        return int.from_bytes(os.urandom(16))
    if isinstance(seed, str):
        return _number_for(seed)
    number = as_integer(seed)
    if number is None or number.bit_length() > _MOST_SEED_BITS:
        raise RulesError(f"seed must be a text, or an integer of at most {_MOST_SEED_BITS} bits")
    return number


def _number_for(text: str) -> int:
    if not text:
        raise RulesError("the seed is empty; leave it out for a random one")
    if re.fullmatch("-?[0-9]{1,78}", text) and int(text).bit_length() <= _MOST_SEED_BITS:
        return int(text)
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).digest()
    return int.from_bytes(digest[:16])


def storable_seed(seed: object) -> int | str:
    """Gives the seed in a form that SQLite and JavaScript keep, unless it is a larger number."""
    number = check_seed(seed)
    if seed is None:
        return number % _EXACT_IN_JAVASCRIPT
    if isinstance(seed, str) and abs(number) >= _EXACT_IN_JAVASCRIPT:
        return seed
    return number


class Stream:
    """The random draws for one purpose. What it draws says nothing of any other purpose's."""

    def __init__(self, seed: int | str, *purpose: str | int) -> None:
        self._state = "/".join(map(str, (check_seed(seed), *purpose))).encode()

    def bits(self) -> int:
        """Draws 128 bits."""
        self._state = hashlib.sha256(self._state).digest()
        return int.from_bytes(self._state[:16])

    def below(self, limit: int) -> int:
        return self.bits() % limit

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def order(self, count: int, pinned: int | None = None) -> list[int]:
        """Draws an order of range(count), in which `pinned` stays in its place."""
        bits = self.bits()
        unplaced = [index for index in range(count) if index != pinned]
        order = []
        while unplaced:
            bits, drawn = divmod(bits, len(unplaced))
            order.append(unplaced.pop(drawn))
        if pinned is not None:
            order.insert(pinned, pinned)
        return order
