"""Writes the save after each move, once it has a file."""

import contextlib

from ...support import files
from .. import save_file, terminal

_OWNER_ONLY = 0o600


class Autosave(contextlib.ExitStack):
    """A write that fails does not end the game: it is rescued, and the next move tries again."""

    path: str | None = None
    is_behind = False
    _spare: str | None = None

    def claim(self, path: str) -> None:
        self.enter_context(files.claimed(path))
        self.path = path

    def keep(self, save: save_file.Save) -> None:
        try:
            self.write(save)
        except OSError as error:
            terminal.warn(f"the game is not saved: {terminal.describe(error)}")

    def write(self, save: save_file.Save) -> None:
        if self.path is None:
            return
        text, self.is_behind = save_file.to_text(save), True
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
