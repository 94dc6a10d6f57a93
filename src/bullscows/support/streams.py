"""Randomness that replays on every platform: each purpose has its own hashed stream."""

import hashlib
import os
import re
from collections.abc import Sequence
from typing import TypeVar

from .errors import RulesError, as_integer

T = TypeVar("T")

_EXACT_IN_JAVASCRIPT = 1 << 53


def check_seed(seed: object) -> int:
    """The seed, or for None a new one from the operating system. "7" is the same as 7."""
    if seed is None:
        return int.from_bytes(os.urandom(16))
    if isinstance(seed, str):
        if not seed:
            raise RulesError("the seed is empty; leave it out for a random one")
        if re.fullmatch("-?[0-9]{1,78}", seed) and int(seed).bit_length() <= 256:
            return int(seed)
        return int.from_bytes(hashlib.sha256(seed.encode(errors="surrogatepass")).digest()[:16])
    number = as_integer(seed)
    if number is None or number.bit_length() > 256:
        raise RulesError("seed must be a text, or an integer of at most 256 bits")
    return number


def storable_seed(seed: object) -> int | str:
    """The same seed in a form that SQLite and JavaScript keep, unless it is a larger number."""
    number = check_seed(seed)
    if seed is None:
        return number % _EXACT_IN_JAVASCRIPT
    return seed if isinstance(seed, str) and abs(number) >= _EXACT_IN_JAVASCRIPT else number


class Stream:
    def __init__(self, seed: int | str, *purpose: str | int) -> None:
        self._state = "/".join(map(str, (check_seed(seed), *purpose))).encode()

    def bits(self) -> int:
        """128 random bits."""
        self._state = hashlib.sha256(self._state).digest()
        return int.from_bytes(self._state[:16])

    def below(self, limit: int) -> int:
        return self.bits() % limit

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def order(self, count: int, pinned: int = -1) -> list[int]:
        """range(count) in random order, with `pinned` left in its place."""
        bits, rest = self.bits(), [index for index in range(count) if index != pinned]
        order = []
        while rest:
            bits, drawn = divmod(bits, len(rest))
            order.append(rest.pop(drawn))
        return order if pinned < 0 else [*order[:pinned], pinned, *order[pinned:]]
