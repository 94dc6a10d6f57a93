"""The way in to the reader of pasted games, which loads its vocabulary only when it is needed."""

from collections.abc import Sequence

from ..model.rules import Rules
from ..support.forking import importing
from .log import Log


def read_log(
    text: str | bytes,
    rules: Rules | None = None,
    *,
    cows_first: bool | None = None,
    labels: Sequence[str] | None = None,
    encoding: str | None = None,
) -> Log:
    """Reads a game as people write it down or as programs print it, or refuses it with the cause.

    Args:
        text: The game: rows, a transcript, a table or JSON.
        rules: The rules that it was played by. By default, the rows show the length of a code, and
            whether it is Mastermind in colours.
        cows_first: The order of two counts that have no labels, and no header that is understood.
        labels: The log's own words or marks for a bull and a cow.
        encoding: The encoding of `bytes`. By default it is detected.

    Returns:
        A `Log`.

    Raises:
        NotationError: A row cannot be read for sure. It has the `line`, and as its `cause` the
            argument that would settle it.
        LimitError: The text has over 1 MB or 10,000 lines.

    Example:
        >>> log = read_log("Guess 1: 0123 -> no bulls, two cows")
        >>> str(log.turns[0])
        '0123 0A2B'
    """
    with importing:
        from .reading import read_log_text
    return read_log_text(text, rules, cows_first, labels, encoding)
