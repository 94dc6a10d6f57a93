"""Keeps a game in its file after every move."""

import contextlib

from ...support import files
from ..output import describe, warn
from ..save_file import Save, to_text

_OWNER_ONLY = 0o600
"""A save holds both secrets."""


class Autosave(contextlib.ExitStack):
    """A write that fails does not end the game: it is rescued, and the next move tries again."""

    path: str | None = None
    is_behind = False
    """The last write has failed."""
    _spare: str | None = None
    """The game was rescued to this file."""

    def claim(self, path: str) -> None:
        self.enter_context(files.claimed(path))
        self.path = path

    def write_or_warn(self, save: Save) -> None:
        try:
            self.write(save)
        except OSError as error:
            warn(f"the game is not saved: {describe(error)}")

    def write(self, save: Save) -> None:
        if self.path is None:
            return
        text = to_text(save)
        self.is_behind = True
        try:
            files.write_atomically(self.path, text, mode=_OWNER_ONLY)
        except OSError as error:
            if spare := files.rescue(self.path, text, error):
                self._replace_spare(spare)
            raise
        self.is_behind = False
        self._replace_spare(None)

    def _replace_spare(self, spare: str | None) -> None:
        if self._spare:
            files.remove(self._spare)
        self._spare = spare
