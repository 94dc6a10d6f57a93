"""A lock that another thread holds at a fork is never freed in the child, which then hangs."""

import importlib
import os
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")

importing = threading.RLock()
"""Hold this for an import within a call. A module is locked while it loads, so a fork must wait."""

if hasattr(os, "register_at_fork"):
    _release = importing.release
    os.register_at_fork(before=importing.acquire, after_in_parent=_release, after_in_child=_release)


class LazyModule:
    """Stands for a module that is slow to load, and imports it when it is first used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, member: str) -> Any:
        with importing:
            return getattr(importlib.import_module(self._name), member)


class cached_property(Generic[T]):
    """This is the one of functools, without the lock that it has before Python 3.12."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value: T = vars(instance).setdefault(self._compute.__name__, self._compute(instance))
        return value
