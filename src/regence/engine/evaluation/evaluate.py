"""The static score of a node: from a rule, a variant's evaluation, or the hand and the network."""

import cython
from cython.cimports.regence.board.core.bits import popcount
from cython.cimports.regence.board.core.types import PositionRef, occupied
from cython.cimports.regence.engine.evaluation.endgames import (
    DRAWISH,
    FULL_SCALE,
    ruled_score,
    winning_scale,
)
from cython.cimports.regence.engine.evaluation.handcrafted import by_hand
from cython.cimports.regence.engine.evaluation.nnue import judge, update_sums
from cython.cimports.regence.engine.search.state import FramePtr, WorkerPtr
from cython.cimports.regence.engine.search.values import MAX_EVAL, NO_SCORE, clamp

_FEW_MEN = cython.declare(cython.int, 8)


def static_score(worker: WorkerPtr, frame: FramePtr) -> cython.int:
    pos: PositionRef = cython.address(frame.position)
    if pos.variant:
        return worker.evaluator(pos)
    score: cython.int = ruled_score(pos)
    if score != NO_SCORE:
        return clamp(score, MAX_EVAL)
    score = by_hand(pos, worker.structures)
    if not frame.summed:
        sum_up(frame)
    score = judge(frame.sums, pos, score)
    # The network has seen too few of the book draws to be trusted in them.
    if popcount(occupied(pos)) <= _FEW_MEN:
        scale: cython.int = winning_scale(pos, pos.turn ^ (score < 0))
        if scale <= DRAWISH:
            score = score * scale // (2 * FULL_SCALE)
    return clamp(score, MAX_EVAL)


def sum_up(frame: FramePtr) -> cython.void:
    """Make the network's sums from the parent's. The root's always stand."""
    parent: FramePtr = frame - 1
    if not parent.summed:
        sum_up(parent)
    update_sums(
        frame.sums, cython.address(frame.position), parent.sums, cython.address(parent.position)
    )
    frame.summed = True
