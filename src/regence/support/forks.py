"""Lets objects put themselves in order in a forked child, which has only the thread that forked."""

import os
import weakref
from typing import Protocol


class Inherited(Protocol):
    def _after_fork(self) -> None: ...


_objects = weakref.WeakSet[Inherited]()


def repair_after_fork(inherited: Inherited) -> None:
    """Its `_after_fork` runs in every child, before the child can start a thread."""
    _objects.add(inherited)


def _repair_all() -> None:
    for inherited in list(_objects):
        inherited._after_fork()


os.register_at_fork(after_in_child=_repair_all)
