"""Orders the moves of a node in stages. Most nodes end before the quiet moves are even listed."""

import cython
from cython.cimports.libc.limits import INT_MIN
from cython.cimports.libc.string import memset
from cython.cimports.regence.board.core.attacks import (
    ATTACKS,
    bishop_attacks,
    king_of,
    rook_attacks,
)
from cython.cimports.regence.board.core.bits import Bitboard, contains
from cython.cimports.regence.board.core.legality import is_legal
from cython.cimports.regence.board.core.movegen import generate_noisy, generate_quiet
from cython.cimports.regence.board.core.types import (
    BISHOP,
    KING,
    KNIGHT,
    MAX_MOVES,
    NULL_MOVE,
    PAWN,
    QUEEN,
    ROOK,
    PositionRef,
    mover_of,
    occupied,
    promotion_of,
    target_of,
    victim_of,
)
from cython.cimports.regence.engine.search.history import (
    MAX_MERIT,
    capture_merit,
    is_noisy,
    quiet_merit,
)
from cython.cimports.regence.engine.search.move_picker import (
    KILLER,
    LIST_CAPTURES,
    LIST_QUIETS,
    LOSING_CAPTURES,
    QUIETS,
    TABLE_MOVE,
    WINNING_CAPTURES,
)
from cython.cimports.regence.engine.search.see import WORTH, gains_at_least
from cython.cimports.regence.engine.search.state import FramePtr, PickerPtr, WorkerPtr


def next_move(worker: WorkerPtr, frame: FramePtr, picker: PickerPtr) -> cython.int:
    """A legal move that has not come before, or NULL_MOVE at the end."""
    pos: PositionRef = cython.address(frame.position)
    move: cython.int
    if picker.stage == TABLE_MOVE:
        picker.stage = LIST_CAPTURES
        move = picker.first
        if move and (not picker.skip_quiets or is_noisy(pos, move)) and is_legal(pos, move):
            return move

    if picker.stage == LIST_CAPTURES:
        picker.stage = WINNING_CAPTURES
        _list_captures(worker, frame, picker)
    if picker.stage == WINNING_CAPTURES:
        while picker.left:
            move = _take_best(picker)
            if move != picker.first:
                if gains_at_least(pos, move, picker.threshold):
                    return move
                picker.losing[picker.losing_count] = move
                picker.losing_count += 1
        picker.stage = KILLER

    if not picker.skip_quiets:
        if picker.stage == KILLER:
            picker.stage = LIST_QUIETS
            move = picker.killer
            if move and move != picker.first and not is_noisy(pos, move) and is_legal(pos, move):
                return move
        if picker.stage == LIST_QUIETS:
            picker.stage = QUIETS
            _list_quiets(worker, frame, picker)
        while picker.left:
            move = _take_best(picker)
            if move != picker.first and move != picker.killer:
                return move

    picker.stage = LOSING_CAPTURES
    if picker.skip_losing or picker.losing_next == picker.losing_count:
        return NULL_MOVE
    picker.losing_next += 1
    return picker.losing[picker.losing_next - 1]


def _list_captures(worker: WorkerPtr, frame: FramePtr, picker: PickerPtr) -> cython.void:
    pos: PositionRef = cython.address(frame.position)
    n: cython.int
    picker.count = picker.left = generate_noisy(pos, picker.moves)
    for n in range(picker.count):
        move: cython.int = picker.moves[n]
        prize: cython.int = WORTH[victim_of(pos, move)] + WORTH[promotion_of(move)]
        picker.ranks[n] = _rank(20 * prize + capture_merit(worker, pos, move)[0], n)


def _list_quiets(worker: WorkerPtr, frame: FramePtr, picker: PickerPtr) -> cython.void:
    pos: PositionRef = cython.address(frame.position)
    n: cython.int
    checks = cython.declare(Bitboard[8])
    if worker.losing:
        memset(checks, 0, cython.sizeof(checks))
    else:
        checks[KING] = 0
        king: cython.int = king_of(pos, pos.turn ^ 1)
        checks[PAWN] = ATTACKS.pawn[pos.turn ^ 1][king]
        checks[KNIGHT] = ATTACKS.knight[king]
        checks[BISHOP] = bishop_attacks(king, occupied(pos))
        checks[ROOK] = rook_attacks(king, occupied(pos))
        checks[QUEEN] = checks[BISHOP] | checks[ROOK]
    picker.count = picker.left = generate_quiet(pos, picker.moves)
    for n in range(picker.count):
        move: cython.int = picker.moves[n]
        merit: cython.int = quiet_merit(worker, frame, move)
        if promotion_of(move):
            merit = -4 * MAX_MERIT
        elif contains(checks[mover_of(pos, move)], target_of(move)):
            # Early, since the late quiet moves are pruned, and one of these may be mate.
            merit += MAX_MERIT * gains_at_least(pos, move, 0)
        picker.ranks[n] = _rank(merit, n)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _rank(merit: cython.int, place: cython.int) -> cython.int:
    """With its place in the low bits, the best move is a plain maximum, which vectorises."""
    return merit * MAX_MOVES + place


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _take_best(picker: PickerPtr) -> cython.int:
    best: cython.int = INT_MIN
    n: cython.int
    for n in range(picker.count):
        best = max(best, picker.ranks[n])
    picker.ranks[best & (MAX_MOVES - 1)] = INT_MIN
    picker.left -= 1
    return picker.moves[best & (MAX_MOVES - 1)]
