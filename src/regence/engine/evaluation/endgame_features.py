# cython: infer_types=True
"""The inputs of the endgame networks, for the engine and for training.

A position is first turned as its table has it. Then one input is set for each of these:

- the square of each piece;
- for each pair of pieces, the files and ranks between them, with their signs if one is a pawn;
- for each piece but the kings, whether it is attacked and defended, and whose move it is;
- for each king, how many squares it can go to, and whose move it is.
"""

import cython
from cython.cimports.libc.stdint import int16_t
from cython.cimports.libc.stdlib import abs
from cython.cimports.regence.board.core.attacks import ATTACKS
from cython.cimports.regence.board.core.bits import Bitboard, contains, popcount
from cython.cimports.regence.board.core.movegen import attacked_squares
from cython.cimports.regence.board.core.types import BLACK, WHITE, Position
from cython.cimports.regence.engine.evaluation.endgame_features import MAX_PIECES
from cython.cimports.regence.tablebase.index import (
    INDEX,
    Address,
    LayoutRef,
    PlacementPtr,
    ending_of,
    locate,
    place_row,
    write_position,
)

from regence.tablebase.endings import Ending


def count_inputs(ending: Ending) -> int:
    pairs = ending.pieces * (ending.pieces - 1) // 2
    others = ending.pieces - ending.pawns
    pairs_without_pawn = others * (others - 1) // 2
    distances = 64 * pairs_without_pawn + 225 * (pairs - pairs_without_pawn)
    return 64 * ending.pieces + distances + 8 * (ending.pieces - 2) + 18 * 2


def list_features(placement: PlacementPtr, features: cython.pointer[int16_t]) -> cython.int:
    """Turn `placement`, and list the inputs that are set. Return their number."""
    _orient(placement)
    layout: LayoutRef = cython.address(INDEX.layouts[ending_of(placement)])
    pieces: cython.int = placement.count + 2
    squares = cython.declare(cython.int[MAX_PIECES])
    for i in range(placement.count):
        squares[i] = placement.squares[i]
    squares[pieces - 2] = placement.kings[WHITE]
    squares[pieces - 1] = placement.kings[BLACK]

    count: cython.int = 0
    first: cython.int = 0  # of the group of inputs that comes next
    for i in range(pieces):
        features[count] = first + squares[i]
        count += 1
        first += 64
        for j in range(i + 1, pieces):
            files: cython.int = (squares[j] & 7) - (squares[i] & 7)
            ranks: cython.int = (squares[j] >> 3) - (squares[i] >> 3)
            if i < layout.pawns:
                features[count] = first + 15 * (ranks + 7) + files + 7
                first += 225
            else:
                features[count] = first + 8 * abs(ranks) + abs(files)
                first += 64
            count += 1

    pos = cython.declare(Position)
    write_position(placement, cython.address(pos))
    attacked = cython.declare(Bitboard[2])
    for color in range(2):
        attacked[color] = attacked_squares(cython.address(pos), color)
    for i in range(placement.count):
        state: cython.int = 2 * contains(attacked[WHITE], squares[i])
        features[count] = first + 4 * pos.turn + state + contains(attacked[BLACK], squares[i])
        count += 1
        first += 8
    for color in range(2):
        closed: Bitboard = attacked[color ^ 1] | pos.colors[color]
        freedom: cython.int = popcount(ATTACKS.king[placement.kings[color]] & ~closed)
        features[count] = first + 9 * pos.turn + freedom
        count += 1
        first += 18
    return count


def _orient(placement: PlacementPtr) -> cython.void:
    if placement.turn == BLACK:
        # Where both sides have the same pieces, only this makes the two colours count alike.
        for i in range(placement.count):
            placement.pieces[i] ^= 8
            placement.squares[i] ^= 56
        white_king: cython.int = placement.kings[WHITE]
        placement.kings[WHITE] = placement.kings[BLACK] ^ 56
        placement.kings[BLACK] = white_king ^ 56
        placement.turn = WHITE
    address = cython.declare(Address)
    locate(placement, cython.address(address))
    place_row(address.ending, address.part, address.row, placement)
    placement.kings[BLACK] = address.square
    placement.turn = address.turn
