"""Reads, edits and writes games in PGN, and bughouse matches in BPGN."""

# Import the lower layer whole first. Threads that import parts of a package at the same time can
# find them half initialized.
import regence.laws  # noqa: F401
from regence.pgn.annotations import Arrow
from regence.pgn.bughouse.game import BughouseGame, BughouseMove
from regence.pgn.bughouse.reader import read_bughouse
from regence.pgn.bulk import map_games
from regence.pgn.game import Game
from regence.pgn.issues import Issue, PgnWarning
from regence.pgn.nodes import ChildNode, GameNode
from regence.pgn.reader import Reader, read, read_text
from regence.pgn.writer import write

__all__ = [
    "Arrow", "BughouseGame", "BughouseMove", "ChildNode", "Game", "GameNode", "Issue", "PgnWarning",
    "Reader", "map_games", "read", "read_bughouse", "read_text", "write",
]  # fmt: skip
