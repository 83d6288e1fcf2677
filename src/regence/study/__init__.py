"""Openings, converting files of games, and collections. See docs/library/study.md."""

# First and whole: threads that import parts of a package at once can find them half made.
import regence.pgn  # noqa: F401
from regence.collection.conversion import convert
from regence.collection.filters import Filter
from regence.collection.intake import Reading, Tally
from regence.collection.openings import Opening, opening_of
from regence.collection.output import Output
from regence.collection.store.collection import Collection, Found
from regence.collection.store.errors import CollectionError
from regence.collection.store.explorer import Continuation
from regence.collection.store.importer import Estimate

__all__ = [
    "Collection", "CollectionError", "Continuation", "Estimate", "Filter", "Found", "Opening",
    "Output", "Reading", "Tally", "convert", "opening_of",
]  # fmt: skip
