"""Finds another place for finished work whose own file cannot be written."""

import contextlib
import os
import tempfile


def write_elsewhere(path: str, text: str) -> str | None:
    """The name of a new, private file in the temporary folder, if one could be written whole."""
    with contextlib.suppress(OSError), contextlib.ExitStack() as on_failure:
        descriptor, spare = tempfile.mkstemp(os.path.splitext(path)[1][:9], "bullscows-")
        on_failure.callback(os.remove, spare)
        with open(descriptor, "wb") as file:
            file.write(text.encode())
        on_failure.pop_all()
        return spare
    return None


def rescue(path: str, text: str, error: OSError) -> str | None:
    """The other place, if there is one. The error is made to name it."""
    if spare := write_elsewhere(path, text):
        error.strerror = f"{error.strerror}; it was written to {spare} instead"
    return spare
