"""The engine: play and analyse in this process. See docs/library/engine.md."""

# First and whole: threads that import parts of a package at once can find them half made.
import regence  # noqa: F401
from regence.board.score import Cp, Mate, PovScore, Score
from regence.engine.api import Analysis, Engine, PlayResult
from regence.engine.book import Book
from regence.engine.chances import Wdl
from regence.engine.limit import Limit
from regence.engine.search.driver import InfoDict

__all__ = [
    "Analysis",
    "Book",
    "Cp",
    "Engine",
    "InfoDict",
    "Limit",
    "Mate",
    "PlayResult",
    "PovScore",
    "Score",
    "Wdl",
]
