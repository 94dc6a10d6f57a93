"""The answer to a guess."""

from typing import NamedTuple


class Feedback(NamedTuple):
    """Bulls are right symbols in the right place; cows are right symbols elsewhere."""

    bulls: int
    cows: int

    def __str__(self) -> str:
        return f"{self.bulls}A{self.cows}B"
