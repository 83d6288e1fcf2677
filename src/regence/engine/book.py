"""Opening books: our own repertoire, or a Polyglot file."""

import math
import os
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from random import Random

from regence.board.board import Board
from regence.board.errors import ChessError, type_name
from regence.board.move import Move
from regence.board.variants import ORTHODOX
from regence.engine import polyglot_file

_REPERTOIRE = os.path.join(os.path.dirname(__file__), "repertoire.txt")


class Book:
    """The Polyglot book at `path`, or with no path the engine's own repertoire."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self._path = None if path is None else os.path.abspath(os.path.expanduser(path))
        if self._path:
            polyglot_file.check(self._path)

    def moves(self, board: Board) -> dict[Move, int]:
        """The book's legal moves and their weights, heaviest first. Other variants have none."""
        if not isinstance(board, Board):
            raise TypeError(f"expected a regence.Board, not {type_name(board)}")
        if board.variant not in ORTHODOX:
            return {}
        key = board.polyglot_hash()
        weights = Counter[Move]()
        listed = (
            polyglot_file.entries(self._path, key)
            if self._path
            else _repertoire().get(key, {}).items()
        )
        for uci, weight in listed:
            with suppress(ChessError):  # another position's, with the same key
                if weight and (move := board.parse_uci(uci)):
                    weights[move] += weight
        return dict(weights.most_common())


def book_move(
    book: Book, board: Board, chance: Random, known_plies: float = math.inf
) -> Move | None:
    """By weight. A book can lead in a circle, so it is left once a position recurs.

    A weak level knows only the first plies of the repertoire, but follows a user's book to its end.
    """
    if not book._path and board.ply() >= known_plies:
        return None
    moves = {} if board.is_repetition(2) else book.moves(board)
    return chance.choices(list(moves), list(moves.values()))[0] if moves else None


@cache
def _repertoire() -> dict[int, Counter[str]]:
    positions = defaultdict[int, Counter[str]](Counter)
    with open(_REPERTOIRE, encoding="utf-8") as file:
        for line in file:
            board = Board()
            for san in line.partition("#")[0].split():
                positions[board.polyglot_hash()][board.push_san(san).uci()] += 1
    return positions
