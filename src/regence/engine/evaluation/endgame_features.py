# cython: infer_types=True, boundscheck=False, wraparound=False
"""The inputs of the endgame networks, for the engine and for training.

A position is first turned as its table has it. Then one input is set for each of these:

- the square of each piece;
- for each pair of pieces, the files and ranks between them, with their signs if one is a pawn;
- for each piece but the kings, whether it is attacked and defended, and whose move it is;
- for each king, how many squares it can go to, and whose move it is.
"""

import cython
from cython.cimports.libc.stdint import int16_t, uint8_t
from cython.cimports.libc.stdlib import abs
from cython.cimports.regence.board.core.attacks import ATTACKS
from cython.cimports.regence.board.core.bits import BACK_RANKS, Bitboard, contains, popcount
from cython.cimports.regence.board.core.movegen import attacked_squares
from cython.cimports.regence.board.core.types import BLACK, WHITE, Position
from cython.cimports.regence.engine.evaluation.endgame_features import MAX_FEATURES, MAX_PIECES
from cython.cimports.regence.tablebase.codes import (
    DRAWN,
    DTM,
    DTZ,
    LONGEST_DTZ,
    NO_CODE,
    plies_of,
    sign_of,
)
from cython.cimports.regence.tablebase.index import (
    ENDING_COUNT,
    INDEX,
    Address,
    LayoutRef,
    Placement,
    PlacementPtr,
    ending_of,
    legal_squares,
    locate,
    place_row,
    write_position,
)
from cython.cimports.regence.tablebase.reader import Reader, read_code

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


def label_positions(
    reader: Reader, ending: Ending, positions: uint8_t[:, ::1], samples: int16_t[:, ::1]
) -> int:
    """Make a training sample of each legal position that is not check. Return their number.

    A position is the side to move, the two kings (Black's first), and the squares of the other
    pieces in the table's order. A sample is the side to move, that side's result under the
    fifty-move rule, the plies to mate, and the features. Any that are left over are -1.
    """
    number: cython.int = ending.number
    if reader is None or not 0 < number < ENDING_COUNT:
        raise ValueError("there is no such table")
    layout: LayoutRef = cython.address(INDEX.layouts[number])
    if positions.shape[1] != 3 + layout.count or samples.shape[1] != 3 + MAX_FEATURES:
        raise ValueError("the rows have the wrong length")
    placement = cython.declare(Placement)
    count: cython.Py_ssize_t = 0
    for row in range(min(positions.shape[0], samples.shape[0])):
        place_row(number, 0, 0, cython.address(placement))
        is_usable: cython.bint = True
        for color in range(2):
            placement.kings[color] = positions[row, 1 + color] & 63
        for i in range(layout.count):
            placement.squares[i] = positions[row, 3 + i] & 63
            is_usable &= i >= layout.pawns or not contains(BACK_RANKS, placement.squares[i])
        for turn in range(2):
            placement.turn = turn
            is_usable &= contains(legal_squares(cython.address(placement)), placement.kings[BLACK])
        if not is_usable:
            continue
        placement.turn = positions[row, 0] & 1
        dtm: cython.int = read_code(cython.address(reader.tables), DTM, cython.address(placement))
        code: cython.int = dtm
        if dtm != NO_CODE and dtm != DRAWN and plies_of(DTM, dtm) > LONGEST_DTZ:
            code = read_code(cython.address(reader.tables), DTZ, cython.address(placement))
        if code == NO_CODE:
            reader.raise_error()
            break
        used: cython.int = list_features(
            cython.address(placement), cython.address(samples[count, 3])
        )
        for i in range(used, MAX_FEATURES):
            samples[count, 3 + i] = -1
        samples[count, 0] = placement.turn
        samples[count, 1] = sign_of(code)
        samples[count, 2] = plies_of(DTM, dtm)
        count += 1
    return count
