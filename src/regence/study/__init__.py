"""Openings, converting files of games, and collections. See docs/library/study.md."""

# First and whole: threads that import parts of a package at once can find them half made.
import regence.pgn  # noqa: F401
from regence.study.collection.api import Collection, Found
from regence.study.collection.errors import CollectionError
from regence.study.collection.exploring import Continuation
from regence.study.collection.importing import Estimate
from regence.study.conversion import convert
from regence.study.filters import Filter
from regence.study.intake import Reading, Tally
from regence.study.openings import Opening, opening_of
from regence.study.output import Output

__all__ = [
    "Collection", "CollectionError", "Continuation", "Estimate", "Filter", "Found", "Opening",
    "Output", "Reading", "Tally", "convert", "opening_of",
]  # fmt: skip
