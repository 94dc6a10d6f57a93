"""The errors that the package raises on purpose."""


class BullsCowsError(Exception):
    """The base of them all."""

    def __init__(self, *args: object, cause: str | None = None, line: int | None = None) -> None:
        super().__init__(*args)
        self.cause = cause
        """A word that a program may test, such as the rule that a code broke."""
        self.line = line
        """Of a log, counted from 1."""

    def __str__(self) -> str:
        return f"line {self.line}: " * bool(self.line) + super().__str__()


class RulesError(BullsCowsError, ValueError):
    """Rules or options that make no sense, alone or together."""


class NotationError(BullsCowsError, ValueError):
    """A code, an answer or a log row that cannot be read, or that the rules do not allow."""


class IllegalMoveError(BullsCowsError, ValueError):
    """A move that may not be made now. The game is unchanged."""


class ContradictionError(BullsCowsError, ValueError):
    """No code fits the answers. For a log, the attributes say where the fault may lie."""

    conflict: tuple[int, ...] = ()
    """The line numbers of a minimal set of rows that cannot all be true."""
    corrections: tuple[tuple[int, str], ...] = ()
    """(line number, row): each one alone would mend the log."""
    other_rules: tuple[str, ...] = ()
    """Other readings under which the log would fit."""


class FormatError(BullsCowsError, ValueError):
    """A stored game, tree or checkpoint that is damaged, too large, too new or not for this."""


class LimitError(BullsCowsError, ValueError):
    """More than the engine can do, or can do within the limits that it was given."""


class NoStrategyError(LimitError):
    """It is proven that no strategy always wins within `max_guesses`."""


class OutOfTimeError(LimitError):
    """The search was stopped before it found any strategy within `max_guesses`."""
