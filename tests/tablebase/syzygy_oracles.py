"""Other readers of Syzygy files, and positions to ask them about."""

import ctypes
import ctypes.util
import os
from contextlib import contextmanager

import chess

from tests.systems import skip_for_lack_of_something
from tools.fuzz.syzygy import random_board


@contextmanager
def fathom_wdl(folder):
    """Gives Fathom's WDL probe for a python-chess board. Its command cannot probe only WDL."""
    name = ctypes.util.find_library("fathom")
    library = ctypes.CDLL(name or skip_for_lack_of_something("fathom is not installed"))
    library.tb_probe_wdl_impl.argtypes = [ctypes.c_uint64] * 8 + [ctypes.c_uint, ctypes.c_bool]

    def probe(board):
        value = library.tb_probe_wdl_impl(
            board.occupied_co[chess.WHITE], board.occupied_co[chess.BLACK], board.kings,
            board.queens, board.rooks, board.bishops, board.knights, board.pawns,
            board.ep_square or 0, board.turn,
        )  # fmt: skip
        return None if value < 0 else value - 2

    library.tb_init(os.fsencode(folder))
    try:
        yield probe
    finally:
        library.tb_init(b"")


def en_passant_boards(ending, chance, count):
    """Positions in which a pawn can be taken en passant."""
    found = []
    while len(found) < count:
        board = random_board(ending, chance)
        for move in board.legal_moves:
            if abs(move.to_square - move.from_square) == 16:
                board.push(move)
                if board.has_legal_en_passant():
                    found.append(board.copy())
                board.pop()
    return found
