"""The static evaluation: a variant's own, a known endgame, or the handcrafted terms with NNUE."""

import cython
from cython.cimports.libc.stdlib import abs
from cython.cimports.regence.board.core.bits import popcount
from cython.cimports.regence.board.core.types import PositionRef, occupied
from cython.cimports.regence.engine.evaluation.endgame_networks import (
    CERTAIN,
    Forecast,
    forecast_ending,
    has_endgame_network,
)
from cython.cimports.regence.engine.evaluation.endgames import (
    SCALE_DRAWISH,
    SCALE_NORMAL,
    evaluate_bare_king,
    scale_factor,
)
from cython.cimports.regence.engine.evaluation.handcrafted import evaluate_handcrafted
from cython.cimports.regence.engine.evaluation.nnue import evaluate_nnue, update_accumulator
from cython.cimports.regence.engine.search.state import FramePtr, WorkerPtr
from cython.cimports.regence.engine.search.values import MAX_EVAL, NO_SCORE, clamp

_FEW_PIECES = cython.declare(cython.int, 8)
_WON_ENDING = cython.declare(cython.int, 380)


def evaluate(worker: WorkerPtr, frame: FramePtr) -> cython.int:
    """The score for the side to move, before the correction history."""
    pos: PositionRef = cython.address(frame.position)
    if pos.variant:
        if not worker.uses_network:
            return worker.evaluator(pos)
        # The known endgames are left out, since the variant has another way to win.
        return clamp(_evaluate_as_chess(worker, frame) + worker.evaluator(pos), MAX_EVAL)
    score: cython.int = evaluate_bare_king(pos)
    if score != NO_SCORE:
        return clamp(score, MAX_EVAL)
    if popcount(occupied(pos)) <= 5 and has_endgame_network(pos):
        return _evaluate_learnt_ending(worker, frame)
    score = _evaluate_as_chess(worker, frame)
    # The network has seen too few of the book draws to be trusted in them.
    if popcount(occupied(pos)) <= _FEW_PIECES:
        strong: cython.int = pos.turn if score >= 0 else pos.turn ^ 1
        scale: cython.int = scale_factor(pos, strong)
        if scale <= SCALE_DRAWISH:
            score = score * scale // (2 * SCALE_NORMAL)
    return clamp(score, MAX_EVAL)


def _evaluate_learnt_ending(worker: WorkerPtr, frame: FramePtr) -> cython.int:
    """The value of a win, times the confidence that it is one."""
    forecast: Forecast = forecast_ending(cython.address(frame.position))
    value: cython.int = _WON_ENDING
    if abs(forecast.confidence) > CERTAIN // 16:
        # These two make the winner take material, promote and close in.
        lead: cython.int = _evaluate_as_chess(worker, frame)
        lead = max(0, lead if forecast.confidence > 0 else -lead)
        value = max(lead, _WON_ENDING + lead // 2) + forecast.nearness // 2
    return clamp(value * forecast.confidence // CERTAIN, MAX_EVAL)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _evaluate_as_chess(worker: WorkerPtr, frame: FramePtr) -> cython.int:
    pos: PositionRef = cython.address(frame.position)
    score: cython.int = evaluate_handcrafted(pos, worker.pawn_table)
    if not frame.is_accumulator_ready:
        update_frame_accumulator(frame)
    return evaluate_nnue(frame.accumulator, pos, score)


def update_frame_accumulator(frame: FramePtr) -> cython.void:
    """Update the accumulator from the parent's. That of the root is always ready."""
    parent: FramePtr = frame - 1
    if not parent.is_accumulator_ready:
        update_frame_accumulator(parent)
    update_accumulator(
        frame.accumulator,
        cython.address(frame.position),
        parent.accumulator,
        cython.address(parent.position),
    )
    frame.is_accumulator_ready = True
