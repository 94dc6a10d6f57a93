"""Writes the save after each move."""

import contextlib
import os

from ...support import files
from .. import save_file, terminal
from ..rescue import rescue

_OWNER_ONLY = 0o600


class Autosave:
    """A write that fails does not end the game: it is rescued, and the next move tries again."""

    def __init__(self, path: str, save: save_file.Save) -> None:
        self._path, self._save = path, save
        self._is_behind = False
        self._spare: str | None = None

    def keep(self) -> None:
        try:
            self._write()
        except OSError as error:
            terminal.warn(f"the game is not saved: {terminal.describe(error)}")

    def finish(self) -> None:
        if self._is_behind:
            self._write()

    def _write(self) -> None:
        text, self._is_behind = save_file.to_text(self._save), True
        try:
            files.write_atomically(self._path, text, mode=_OWNER_ONLY)
        except OSError as error:
            if spare := rescue(self._path, text, error):
                self._replace_spare(spare)
            raise
        self._is_behind = False
        self._replace_spare(None)

    def _replace_spare(self, spare: str | None) -> None:
        if self._spare:
            with contextlib.suppress(OSError):
                os.remove(self._spare)
        self._spare = spare
