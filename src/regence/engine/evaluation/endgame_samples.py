# cython: infer_types=True, boundscheck=False, wraparound=False
"""Makes the samples that the endgame networks are trained on, from our tables.

A position here is a row of bytes: the side to move, the two kings (Black's first), and the squares
of the other pieces in the table's order.
"""

import cython
from cython.cimports.libc.stdint import int16_t, uint8_t, uint64_t
from cython.cimports.regence.board.core.attacks import king_of
from cython.cimports.regence.board.core.bits import BACK_RANKS, Bitboard, bit, contains, lsb
from cython.cimports.regence.board.core.movegen import generate_all
from cython.cimports.regence.board.core.position import make_move
from cython.cimports.regence.board.core.types import (
    BLACK,
    MAX_MOVES,
    MoveCode,
    MovePtr,
    Position,
    PositionRef,
    captured_type,
    pieces_of,
    promotion_of,
)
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
    PlacementPtr,
    legal_squares,
    place_row,
    write_position,
)
from cython.cimports.regence.tablebase.reader import Reader, TablesPtr, probe_code, read_code

from regence.tablebase.endings import Ending

_WALK_PLIES = cython.declare(cython.int, 60)
_CANDIDATES = cython.declare(cython.int, 3)  # the drawing moves that are compared at each ply
_EASE_OF_CAPTURE = cython.declare(cython.int, 8)  # as against 1 for a quiet move


def label_positions(
    reader: Reader, ending: Ending, positions: uint8_t[:, ::1], samples: int16_t[:, ::1]
) -> int:
    """Make a sample of each position that is legal and not check. Return their number.

    A sample is the side to move, that side's result under the fifty-move rule, the plies to mate,
    and the features. Any places that are left over hold -1.
    """
    number: cython.int = _check_ending(reader, ending, positions.shape[1])
    if samples.shape[1] != 3 + MAX_FEATURES:
        raise ValueError("the samples have the wrong length")
    placement = cython.declare(Placement)
    count: cython.Py_ssize_t = 0
    for row in range(positions.shape[0]):
        if count >= samples.shape[0]:
            break
        if not _set_up(number, cython.address(positions[row, 0]), cython.address(placement)):
            continue
        dtm: cython.int = read_code(cython.address(reader.tables), DTM, cython.address(placement))
        code: cython.int = dtm
        if dtm != NO_CODE and dtm != DRAWN and plies_of(DTM, dtm) > LONGEST_DTZ:
            code = read_code(cython.address(reader.tables), DTZ, cython.address(placement))
        if code == NO_CODE:
            break
        features = cython.address(samples[count, 3])
        for i in range(list_features(cython.address(placement), features), MAX_FEATURES):
            features[i] = -1
        samples[count, 0] = placement.turn
        samples[count, 1] = sign_of(code)
        samples[count, 2] = plies_of(DTM, dtm)
        count += 1
    reader.raise_error()
    return count


def play_out_draws(
    reader: Reader, ending: Ending, starts: uint8_t[:, ::1], met: uint8_t[:, ::1], seed: uint64_t
) -> int:
    """Play on from the drawn `starts`, and fill `met` with positions. Return their number.

    Both sides keep the draw and the material, and try to leave the other few ways to do so. Games
    that last end up in fortresses. Each position on the way is kept, with one that a random move
    leads to, so that the network also sees what a mistake looks like.
    """
    number: cython.int = _check_ending(reader, ending, starts.shape[1])
    _check_ending(reader, ending, met.shape[1])
    tables: TablesPtr = cython.address(reader.tables)
    placement = cython.declare(Placement)
    pos, child, best = cython.declare(Position), cython.declare(Position), cython.declare(Position)
    moves = cython.declare(MoveCode[MAX_MOVES])
    count: cython.Py_ssize_t = 0
    for row in range(starts.shape[0]):
        if not _set_up(number, cython.address(starts[row, 0]), cython.address(placement)):
            continue
        if read_code(tables, DTM, cython.address(placement)) != DRAWN:
            continue
        write_position(cython.address(placement), cython.address(pos))
        for _ in range(_WALK_PLIES):
            left: cython.int = _list_quiet_moves(cython.address(pos), moves)
            if not left or count + 2 > met.shape[0]:
                break
            move: cython.int = moves[_random_below(cython.address(seed), left)]
            make_move(cython.address(pos), cython.address(child), move)
            _write(number, cython.address(pos), cython.address(met[count, 0]))
            _write(number, cython.address(child), cython.address(met[count + 1, 0]))
            count += 2

            candidates: cython.int = 0
            least_ease: cython.int = 0
            while left and candidates < _CANDIDATES:
                place: cython.int = _random_below(cython.address(seed), left)
                make_move(cython.address(pos), cython.address(child), moves[place])
                left -= 1
                moves[place] = moves[left]
                if probe_code(tables, DTM, cython.address(child)) == DRAWN:
                    ease: cython.int = _ease_of_drawing(tables, cython.address(child))
                    if not candidates or ease < least_ease:
                        least_ease = ease
                        best = child
                    candidates += 1
            if not candidates:
                break
            pos = best
    reader.raise_error()
    return count


def _check_ending(reader: Reader, ending: Ending, position_length: int) -> int:
    number: cython.int = ending.number
    if reader is None or not 0 < number < ENDING_COUNT:
        raise ValueError("there is no such table")
    if position_length != 3 + INDEX.layouts[number].count:
        raise ValueError("the positions have the wrong length")
    return number


def _set_up(
    ending: cython.int, position: cython.pointer[cython.const[uint8_t]], placement: PlacementPtr
) -> cython.bint:
    """False if the position is illegal, or check."""
    place_row(ending, 0, 0, placement)
    for color in range(2):
        placement.kings[color] = position[1 + color] & 63
    for i in range(placement.count):
        placement.squares[i] = position[3 + i] & 63
        if i < INDEX.layouts[ending].pawns and contains(BACK_RANKS, placement.squares[i]):
            return False
    for turn in range(2):
        placement.turn = turn
        if not contains(legal_squares(placement), placement.kings[BLACK]):
            return False
    placement.turn = position[0] & 1
    return True


def _write(ending: cython.int, pos: PositionRef, position: cython.pointer[uint8_t]) -> cython.void:
    layout: LayoutRef = cython.address(INDEX.layouts[ending])
    position[0] = pos.turn
    for color in range(2):
        position[1 + color] = king_of(pos, color)
    written: Bitboard = 0
    for i in range(layout.count):
        position[3 + i] = lsb(
            pieces_of(pos, layout.pieces[i] >> 3, layout.pieces[i] & 7) & ~written
        )
        written |= bit(position[3 + i])


def _list_quiet_moves(pos: PositionRef, moves: MovePtr) -> cython.int:
    count: cython.int = 0
    for i in range(generate_all(pos, moves)):
        if not (captured_type(pos, moves[i]) or promotion_of(moves[i])):
            moves[count] = moves[i]
            count += 1
    return count


def _ease_of_drawing(tables: TablesPtr, pos: PositionRef) -> cython.int:
    moves = cython.declare(MoveCode[MAX_MOVES])
    child = cython.declare(Position)
    ease: cython.int = 0
    count: cython.int = generate_all(pos, moves)
    for i in range(count):
        if not promotion_of(moves[i]):  # Those would need four more tables in memory.
            make_move(pos, cython.address(child), moves[i])
            if probe_code(tables, DTM, cython.address(child)) == DRAWN:
                ease += _EASE_OF_CAPTURE if captured_type(pos, moves[i]) else 1
    return ease if count else _EASE_OF_CAPTURE


def _random_below(state: cython.pointer[uint64_t], limit: cython.int) -> cython.int:
    multiplier: uint64_t = 6364136223846793005
    state[0] = state[0] * multiplier + 1
    return (state[0] >> 33) % limit
