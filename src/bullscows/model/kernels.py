"""Picks the vector kernel, once, when the package is imported."""

import os

from .. import _core
from ..support.wording import quote

kernel_name = _core.kernel_name


def pick_kernel() -> None:
    names = _core.kernel_names()
    wanted = os.environ.get("BULLSCOWS_KERNEL", "").strip().lower() or names[0]
    if wanted not in names:
        raise ImportError(f"BULLSCOWS_KERNEL is {quote(wanted)}; here it may be {', '.join(names)}")
    _core.use_kernel(wanted)
