"""The history tables: which moves cause cutoffs, and where the static evaluation errs."""

import cython
from cython.cimports.regence.board.core.bits import Bitboard, more_than_one, popcount
from cython.cimports.regence.board.core.types import (
    BLACK,
    PAWN,
    WHITE,
    MovePtr,
    PositionRef,
    occupied,
    target_of,
)
from cython.cimports.regence.board.core.zobrist import scramble
from cython.cimports.regence.engine.evaluation.endgame_networks import has_endgame_network
from cython.cimports.regence.engine.search.history import (
    MAX_HISTORY,
    capture_history,
    is_noisy,
    main_history,
    piece_to_index,
)
from cython.cimports.regence.engine.search.state import (
    CORRECTION_SIZE,
    FramePtr,
    HistoryPtr,
    WorkerPtr,
)
from cython.cimports.regence.engine.search.values import MAX_EVAL, NO_SCORE, clamp

_TWO_TEMPI = cython.declare(cython.int, 35)  # each side's evaluation has a bonus for the move


def update_cutoff_histories(
    worker: WorkerPtr,
    frame: FramePtr,
    best_move: cython.int,
    tried: MovePtr,
    count: cython.int,
    depth: cython.int,
) -> cython.void:
    """Reward the move that caused a cutoff, and penalise those that were tried before it."""
    pos: PositionRef = cython.address(frame.position)
    bonus: cython.int = min(2200, 260 * depth - 160)
    noisy: cython.bint = is_noisy(pos, best_move)
    n: cython.int
    if not noisy:
        frame.killer = best_move
    _update_move_history(worker, frame, best_move, bonus)
    for n in range(count):
        # A good capture says nothing against the quiet moves.
        if not noisy or is_noisy(pos, tried[n]):
            _update_move_history(worker, frame, tried[n], -bonus)


def reward_last_move(worker: WorkerPtr, frame: FramePtr, depth: cython.int) -> cython.void:
    """The node failed low, so the opponent's quiet move that led to it was a good one."""
    if frame[-1].quiet_move:
        _update_move_history(worker, frame - 1, frame[-1].quiet_move, min(1200, 140 * depth - 60))


def update_history_from_eval(worker: WorkerPtr, frame: FramePtr) -> cython.void:
    """Rate the last move by its effect on the evaluation, which is known before any search."""
    if frame[-1].quiet_move and frame[-1].static_eval != NO_SCORE:
        gain: cython.int = _TWO_TEMPI - frame.static_eval - frame[-1].static_eval
        _apply_bonus(main_history(worker, frame - 1, frame[-1].quiet_move), clamp(12 * gain, 1000))


def _update_move_history(
    worker: WorkerPtr, frame: FramePtr, move: cython.int, bonus: cython.int
) -> cython.void:
    pos: PositionRef = cython.address(frame.position)
    if is_noisy(pos, move):
        _apply_bonus(capture_history(worker, pos, move), bonus)
        return
    _apply_bonus(main_history(worker, frame, move), bonus)
    _apply_bonus(frame[-1].continuation_history + piece_to_index(pos, move), bonus)
    _apply_bonus(frame[-2].continuation_history + piece_to_index(pos, move), bonus)
    _apply_bonus(frame[-4].continuation_history + piece_to_index(pos, move), bonus)


def corrected_eval(worker: WorkerPtr, frame: FramePtr, static_eval: cython.int) -> cython.int:
    """Shift an evaluation by its past errors in similar positions.

    It also fades towards zero as the fifty-move rule nears.
    """
    pos: PositionRef = cython.address(frame.position)
    if not more_than_one(pos.colors[WHITE]) or not more_than_one(pos.colors[BLACK]):
        return static_eval  # A correction would blur the small steps towards mating a bare king.
    clock: cython.int = min(100, pos.halfmove_clock)
    if popcount(occupied(pos)) <= 5 and has_endgame_network(pos):
        # Here it would spread the score of a win to the draws that have the same pieces.
        return static_eval * (220 - clock) // 220
    correction: cython.int = 3 * _position_correction(worker, pos, 0)[0]
    correction += 2 * (
        _position_correction(worker, pos, 1)[0] + _position_correction(worker, pos, 2)[0]
    )
    correction += 2 * _move_correction(worker, frame)[0]
    return clamp(static_eval * (220 - clock) // 220 + correction // 768, MAX_EVAL)


def update_correction_history(
    worker: WorkerPtr, frame: FramePtr, error: cython.int, depth: cython.int
) -> cython.void:
    bonus: cython.int = clamp(2 * error * depth, MAX_HISTORY // 4)
    part: cython.int
    for part in range(3):
        _apply_bonus(_position_correction(worker, cython.address(frame.position), part), bonus)
    _apply_bonus(_move_correction(worker, frame), bonus)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _move_correction(worker: WorkerPtr, frame: FramePtr) -> HistoryPtr:
    """The entry for positions that were reached by the same last two moves."""
    target: cython.int = target_of(frame.position.last_move)
    earlier: cython.int = target_of(frame[-1].position.last_move)
    return worker.histories.move_correction[64 * frame.position.board[target] + target] + earlier


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _position_correction(worker: WorkerPtr, pos: PositionRef, part: cython.int) -> HistoryPtr:
    """The entry for positions with the same pawns (part 0), or the same pieces of one side."""
    pieces: Bitboard = pos.colors[part - 1] & ~pos.types[PAWN] if part else pos.types[PAWN]
    return worker.histories.correction[pos.turn][part] + (scramble(pieces) & (CORRECTION_SIZE - 1))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _apply_bonus(entry: HistoryPtr, bonus: cython.int) -> cython.void:
    """History gravity: the nearer a score is to its limit, the less it moves. So old data fades."""
    entry[0] += bonus - entry[0] * max(bonus, -bonus) // MAX_HISTORY
