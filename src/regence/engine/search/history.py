"""What the search learns as it goes: which moves refute, and where the evaluation errs."""

import cython
from cython.cimports.regence.board.core.bits import Bitboard, several
from cython.cimports.regence.board.core.types import (
    BLACK,
    PAWN,
    WHITE,
    MovePtr,
    PositionRef,
    target_of,
)
from cython.cimports.regence.board.core.zobrist import scramble
from cython.cimports.regence.engine.search.history import (
    MAX_MERIT,
    arrival_of,
    capture_merit,
    is_noisy,
    own_merit,
)
from cython.cimports.regence.engine.search.state import CORRECTIONS, FramePtr, MeritPtr, WorkerPtr
from cython.cimports.regence.engine.search.values import MAX_EVAL, NO_SCORE, clamp

_TEMPI = cython.declare(cython.int, 35)  # what having the move is worth to the two sides together


def reward_cutoff(
    worker: WorkerPtr,
    frame: FramePtr,
    best: cython.int,
    tried: MovePtr,
    count: cython.int,
    depth: cython.int,
) -> cython.void:
    """Mark up the move that refuted, and mark down those that were tried before it in vain."""
    pos: PositionRef = cython.address(frame.position)
    bonus: cython.int = min(2200, 260 * depth - 160)
    noisy: cython.bint = is_noisy(pos, best)
    n: cython.int
    if not noisy:
        frame.killer = best
    _credit(worker, frame, best, bonus)
    for n in range(count):
        # A good capture says nothing against the quiet moves.
        if not noisy or is_noisy(pos, tried[n]):
            _credit(worker, frame, tried[n], -bonus)


def reward_last_move(worker: WorkerPtr, frame: FramePtr, depth: cython.int) -> cython.void:
    """No answer to it was found."""
    if frame[-1].quiet:
        _credit(worker, frame - 1, frame[-1].quiet, min(1200, 140 * depth - 60))


def weigh_last_move(worker: WorkerPtr, frame: FramePtr) -> cython.void:
    """By what it did to the evaluation, which is known long before any search of it."""
    if frame[-1].quiet and frame[-1].evaluation != NO_SCORE:
        gain: cython.int = _TEMPI - frame.evaluation - frame[-1].evaluation
        _nudge(own_merit(worker, frame - 1, frame[-1].quiet), clamp(12 * gain, 1000))


def _credit(worker: WorkerPtr, frame: FramePtr, move: cython.int, bonus: cython.int) -> cython.void:
    pos: PositionRef = cython.address(frame.position)
    if is_noisy(pos, move):
        _nudge(capture_merit(worker, pos, move), bonus)
        return
    _nudge(own_merit(worker, frame, move), bonus)
    _nudge(frame[-1].replies + arrival_of(pos, move), bonus)
    _nudge(frame[-2].replies + arrival_of(pos, move), bonus)
    _nudge(frame[-4].replies + arrival_of(pos, move), bonus)


def corrected(worker: WorkerPtr, frame: FramePtr, evaluation: cython.int) -> cython.int:
    """Shift an evaluation by its past errors in like positions, and fade it as a draw nears."""
    pos: PositionRef = cython.address(frame.position)
    if not several(pos.colors[WHITE]) or not several(pos.colors[BLACK]):
        return evaluation  # the small steps towards mating a bare king must not be blurred
    shift: cython.int = 3 * _correction(worker, pos, 0)[0]
    shift += 2 * (_correction(worker, pos, 1)[0] + _correction(worker, pos, 2)[0])
    shift += 2 * _move_correction(worker, frame)[0]
    clock: cython.int = min(100, pos.halfmove_clock)
    return clamp(evaluation * (220 - clock) // 220 + shift // 768, MAX_EVAL)


def learn_correction(
    worker: WorkerPtr, frame: FramePtr, error: cython.int, depth: cython.int
) -> cython.void:
    lesson: cython.int = clamp(2 * error * depth, MAX_MERIT // 4)
    part: cython.int
    for part in range(3):
        _nudge(_correction(worker, cython.address(frame.position), part), lesson)
    _nudge(_move_correction(worker, frame), lesson)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _move_correction(worker: WorkerPtr, frame: FramePtr) -> MeritPtr:
    """Or alike in the last two moves."""
    target: cython.int = target_of(frame.position.last_move)
    earlier: cython.int = target_of(frame[-1].position.last_move)
    return worker.histories.move_correction[64 * frame.position.men[target] + target] + earlier


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _correction(worker: WorkerPtr, pos: PositionRef, part: cython.int) -> MeritPtr:
    """Positions are alike in their pawns (part 0), or in one side's other men."""
    men: Bitboard = pos.colors[part - 1] & ~pos.types[PAWN] if part else pos.types[PAWN]
    return worker.histories.correction[pos.turn][part] + (scramble(men) & (CORRECTIONS - 1))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _nudge(merit: MeritPtr, bonus: cython.int) -> cython.void:
    """The nearer a merit is to its limit, the less it moves that way, so old lessons fade."""
    merit[0] += bonus - merit[0] * max(bonus, -bonus) // MAX_MERIT
