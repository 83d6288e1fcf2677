"""Bughouse matches in BPGN."""

# Stored pickles name these classes by this package's path.
from regence.pgn.bughouse.game import BughouseGame, BughouseMove

__all__ = ["BughouseGame", "BughouseMove"]
