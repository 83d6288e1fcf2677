"""Name openings, convert files of games, and keep games in a searchable collection.

See docs/library/study.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# We import the whole package first, so that another thread cannot find it half imported.
import regence.pgn  # noqa: F401
from regence.study.released_pickles import register_old_modules

__all__ = [
    "Collection", "CollectionError", "Continuation", "Estimate", "Filter", "Found", "Opening",
    "Output", "Reading", "Tally", "convert", "opening_of",
]  # fmt: skip

if TYPE_CHECKING:
    from regence.collection.bulk_reader import Reading
    from regence.collection.conversion import convert
    from regence.collection.filters import Filter
    from regence.collection.openings import Opening, opening_of
    from regence.collection.output import Output
    from regence.collection.store.collection import Collection, Found
    from regence.collection.store.errors import CollectionError
    from regence.collection.store.estimate import Estimate
    from regence.collection.store.explorer import Continuation
    from regence.collection.tally import Tally
else:
    # Each name is imported at its first use, so that a review or a lesson does not load SQLite.
    _MODULES = {
        "Collection": "regence.collection.store.collection",
        "CollectionError": "regence.collection.store.errors",
        "Continuation": "regence.collection.store.explorer",
        "Estimate": "regence.collection.store.estimate",
        "Filter": "regence.collection.filters",
        "Found": "regence.collection.store.collection",
        "Opening": "regence.collection.openings",
        "Output": "regence.collection.output",
        "Reading": "regence.collection.bulk_reader",
        "Tally": "regence.collection.tally",
        "convert": "regence.collection.conversion",
        "opening_of": "regence.collection.openings",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_MODULES[name]), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    register_old_modules(__getattr__)
