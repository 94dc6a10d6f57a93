"""The file of `play --save`: a stored game or duel, and who plays it."""

import contextlib
import json
from typing import NamedTuple

from ..games.duel import Duel
from ..games.game import Game
from ..games.referee import SEATS
from ..games.saves import MAX_SAVE_BYTES
from ..model import documents
from ..model.rules import PRESETS
from ..players.computer import Computer
from ..support import files
from ..support.checks import check_choice, check_integer
from ..support.errors import FormatError
from . import terminal

_OWNER_ONLY = 0o600


class Save(NamedTuple):
    game: Game | Duel
    computer: Computer | None = None
    people: tuple[int, ...] = ()
    """The seats that are played from the keyboard, if the file says."""
    preset: str | None = None
    """The game whose name and words are used."""
    stored: documents.Document | None = None
    """As it was read, with the keys that we do not know."""


def parse(text: str | bytes) -> Save:
    document = documents.parse_document(text, ("game", "duel"), MAX_SAVE_BYTES)
    is_solo = document["format"] == "bullscows-game"
    save = Save((Game if is_solo else Duel).from_json(text), stored=document)
    with documents.reporting_damage("game" if is_solo else "duel"):
        if "computer" in document:
            stored = documents.field(document, "computer", dict)
            computer = Computer(stored["level"], seed=documents.field(stored, "seed", str))
            save = save._replace(computer=computer, people=(0,))
        if "console" in document:
            stored = documents.field(document, "console", dict)
            seats = {
                check_integer("a seat", seat, 0, 0 if is_solo else SEATS[-1])
                for seat in documents.field(stored, "people", list)
            }
            if not seats:
                raise ValueError("nobody plays it")
            preset = check_choice("the preset", stored["preset"], PRESETS)
            save = save._replace(people=tuple(sorted(seats)), preset=preset)
    return save


def read(path: str) -> Save:
    try:
        return parse(files.read_start(path, MAX_SAVE_BYTES))
    except FormatError as error:
        raise FormatError(f"{path}: {error}. The file was left as it is.") from None


def to_text(save: Save) -> str:
    document = json.loads(save.game.to_json())
    if save.computer:  # the seed is a string, which no JSON reader rounds
        document["computer"] = {"level": save.computer.level, "seed": str(save.computer.seed)}
    document["console"] = {"people": save.people, "preset": save.preset}
    return documents.to_text(documents.updated(save.stored, document))


class Autosave(contextlib.ExitStack):
    """A write that fails does not end the game: it is rescued, and the next move tries again."""

    path: str | None = None
    is_behind = False
    _spare: str | None = None

    def claim(self, path: str) -> None:
        self.enter_context(files.claimed(path))
        self.path = path

    def keep(self, save: Save) -> None:
        try:
            self.write(save)
        except OSError as error:
            terminal.warn(f"the game is not saved: {terminal.describe(error)}")

    def write(self, save: Save) -> None:
        if self.path is None:
            return
        text, self.is_behind = to_text(save), True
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
