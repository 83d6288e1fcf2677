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

_REPERTOIRE_PATH = os.path.join(os.path.dirname(__file__), "repertoire.txt")


class Book:
    """An opening book: the Polyglot file at `path`, or with no path the engine's own repertoire.

    A file that is not a Polyglot book raises `ChessError`.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self._path = None if path is None else os.path.abspath(os.path.expanduser(path))
        if self._path:
            polyglot_file.check_file(self._path)

    def moves(self, board: Board) -> dict[Move, int]:
        """The book's moves in a position, with their weights, the highest first.

        Only standard chess and Chess960 have book moves.
        """
        if not isinstance(board, Board):
            raise TypeError(f"expected a regence.Board, not {type_name(board)}")
        if board.variant not in ORTHODOX:
            return {}
        key = board.polyglot_hash()
        weights = Counter[Move]()
        entries = (
            polyglot_file.read_entries(self._path, key)
            if self._path
            else _load_repertoire().get(key, {}).items()
        )
        for uci, weight in entries:
            with suppress(ChessError):  # The entry is for another position with the same key.
                if weight and (move := board.parse_uci(uci)):
                    weights[move] += weight
        return dict(weights.most_common())


def pick_book_move(
    book: Book, board: Board, rng: Random, repertoire_plies: float = math.inf
) -> Move | None:
    """Pick at random by weight. A book can lead in a circle, so a repetition ends its use.

    A weak level knows only the first plies of the repertoire, but follows a user's book to its end.
    """
    if not book._path and board.ply() >= repertoire_plies:
        return None
    moves = {} if board.is_repetition(2) else book.moves(board)
    return rng.choices(list(moves), list(moves.values()))[0] if moves else None


@cache
def _load_repertoire() -> dict[int, Counter[str]]:
    positions = defaultdict[int, Counter[str]](Counter)
    with open(_REPERTOIRE_PATH, encoding="utf-8") as file:
        for line in file:
            board = Board()
            for san in line.partition("#")[0].split():
                positions[board.polyglot_hash()][board.push_san(san).uci()] += 1
    return positions
