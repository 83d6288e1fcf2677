# cython: infer_types=True, boundscheck=False, wraparound=False
"""Labels positions from our tables, for training the endgame networks."""

import cython
from cython.cimports.libc.stdint import int16_t, uint8_t
from cython.cimports.regence.board.core.bits import BACK_RANKS, contains
from cython.cimports.regence.board.core.types import BLACK
from cython.cimports.regence.engine.evaluation.endgame_features import MAX_FEATURES, list_features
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
    LayoutRef,
    Placement,
    legal_squares,
    place_row,
)
from cython.cimports.regence.tablebase.reader import Reader, read_code

from regence.tablebase.endings import Ending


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
