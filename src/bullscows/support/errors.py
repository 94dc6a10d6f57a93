"""The errors that the package raises on purpose."""


class BullsCowsError(Exception):
    """The base of every error that the package raises on purpose.

    No message shows a secret or a seed, so a host may pass one on to a player.

    Attributes:
        cause: A word that a program may test, such as the rule that a code broke, or None.
        line: The line of a log that is at fault, counted from 1, or None.
    """

    def __init__(self, *args: object, cause: str | None = None, line: int | None = None) -> None:
        super().__init__(*args)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        message = super().__str__()
        return f"line {self.line}: {message}" if self.line else message


class RulesError(BullsCowsError, ValueError):
    """Rules or options make no sense, alone or together."""


class NotationError(BullsCowsError, ValueError):
    """A code, an answer or a row of a log cannot be read, or the rules do not allow it."""


class IllegalMoveError(BullsCowsError, ValueError):
    """A move may not be made now. The game is unchanged."""


class ContradictionError(BullsCowsError, ValueError):
    """No code fits the answers. For a log, the attributes say where the fault may lie.

    Attributes:
        conflict: The lines of some rows that cannot all be true. None of them can be left out.
        corrections: Pairs of a line and a row. Each one alone would mend the log.
        other_rules: Descriptions of other readings under which the log would fit.
    """

    conflict: tuple[int, ...] = ()
    corrections: tuple[tuple[int, str], ...] = ()
    other_rules: tuple[str, ...] = ()


class FormatError(BullsCowsError, ValueError):
    """A stored game, tree or checkpoint is damaged, too large, too new or for something else."""


class LimitError(BullsCowsError, ValueError):
    """A job is more than the engine can do, or can do within the limits that it was given."""


class NoStrategyError(LimitError):
    """It is proven that no strategy always wins within `max_guesses`."""


class OutOfTimeError(LimitError):
    """The search was stopped before it found any strategy within `max_guesses`."""
