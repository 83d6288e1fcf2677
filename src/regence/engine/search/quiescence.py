"""Quiescence search: plays out the captures, so that no position is evaluated in mid-exchange."""

import cython
from cython.cimports.regence.board.core.bits import popcount
from cython.cimports.regence.board.core.movegen import count_moves
from cython.cimports.regence.board.core.rule_set import rules_of
from cython.cimports.regence.board.core.types import (
    NULL_MOVE,
    PositionRef,
    captured_type,
    occupied,
    promotion_of,
    target_of,
)
from cython.cimports.regence.engine.evaluation.evaluate import evaluate
from cython.cimports.regence.engine.search.history import corrected_eval
from cython.cimports.regence.engine.search.move_picker import (
    init_capture_picker,
    init_picker,
    is_threat,
    next_move,
)
from cython.cimports.regence.engine.search.node import (
    do_move,
    evaluate_node,
    has_forced_reply,
    has_spare_moves,
    score_by_rule,
    score_without_moves,
    store_result,
    update_pv,
)
from cython.cimports.regence.engine.search.quiescence import DELTA_MARGIN, MAX_CAPTURES
from cython.cimports.regence.engine.search.see import PIECE_VALUES
from cython.cimports.regence.engine.search.state import (
    NO_QSEARCH,
    RECAPTURES_ONLY,
    FramePtr,
    MovePickerPtr,
    WorkerPtr,
)
from cython.cimports.regence.engine.search.transposition_table import (
    LOWER_BOUND,
    UPPER_BOUND,
    TTData,
    TTEntryPtr,
    bound_decides,
    probe,
)
from cython.cimports.regence.engine.search.values import DRAW, MATE, MATE_BOUND, MAX_PLY, NO_SCORE


def qsearch(
    worker: WorkerPtr,
    frame: FramePtr,
    alpha: cython.int,
    beta: cython.int,
    qsearch_depth: cython.int,
    is_pv: cython.bint,
) -> cython.int:
    pos: PositionRef = cython.address(frame.position)
    best_score: cython.int = score_by_rule(worker, frame)
    if best_score != NO_SCORE:
        return best_score
    if qsearch_depth <= RECAPTURES_ONLY or frame.ply >= MAX_PLY:
        return _search_recaptures(worker, frame, qsearch_depth)
    worker.seldepth = max(worker.seldepth, frame.ply)

    tt_data = cython.declare(TTData)
    entry: TTEntryPtr = probe(worker.tt, pos.key, frame.ply, cython.address(tt_data))
    if not is_pv and bound_decides(cython.address(tt_data), beta):
        return tt_data.score

    # Out of check, the mover may stand pat and decline every capture.
    best_score = evaluate_node(worker, frame, cython.address(tt_data))
    picker: MovePickerPtr
    if has_forced_reply(pos):
        if pos.variant and not count_moves(pos):
            return score_without_moves(frame)
        best_score = -MATE + frame.ply
        frame.threats = 0
        picker = init_picker(frame, tt_data.move)
    elif not has_spare_moves(pos) and not count_moves(pos):
        return score_without_moves(frame)
    else:
        alpha = max(alpha, best_score)
        picker = init_capture_picker(frame, tt_data.move, 0)

    is_only_move_likely: cython.bint = pos.checkers and not has_spare_moves(pos)
    tt_data.move = NULL_MOVE
    move_count: cython.int = 0
    while best_score < beta:
        move: cython.int = next_move(worker, frame, picker)
        if not move:
            break
        if not has_forced_reply(pos) and not promotion_of(move) and _wins_only_material(pos, move):
            # Delta pruning: even winning the victim for nothing would not reach alpha.
            futility_score: cython.int = (
                frame.static_eval + PIECE_VALUES[captured_type(pos, move)] + DELTA_MARGIN
            )
            if futility_score <= alpha:
                best_score = max(best_score, futility_score)
                continue
        if move_count == MAX_CAPTURES and best_score > -MATE_BOUND and not is_only_move_likely:
            break
        move_count = min(MAX_CAPTURES, move_count + 1)
        do_move(worker, frame, move)
        # Compulsory captures must be followed to their end, which soon comes.
        child_depth: cython.int = qsearch_depth if worker.is_losing_chess else qsearch_depth - 1
        score: cython.int = -qsearch(worker, frame + 1, -beta, -alpha, child_depth, is_pv)
        if worker.stopped:
            return DRAW
        best_score = max(best_score, score)
        if score > alpha:
            alpha = score
            tt_data.move = move
            if is_pv:
                update_pv(frame, move)
        # One evasion shows that a check is not mate, and after it only captures are tried. With
        # few pieces every evasion counts, since just one square may hold the draw.
        if best_score > -MATE_BOUND and not pos.must_capture and has_spare_moves(pos):
            picker.skip_quiets = picker.skip_bad_captures = True

    tt_data.score = best_score
    tt_data.depth = 0
    tt_data.bound = LOWER_BOUND if best_score >= beta else UPPER_BOUND
    store_result(worker, frame, entry, cython.address(tt_data))
    return best_score


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _wins_only_material(pos: PositionRef, move: cython.int) -> cython.bint:
    """Whether a capture is worth no more than its victim, as it usually is."""
    if not pos.variant:
        return popcount(occupied(pos)) > 6  # With fewer, it may turn a known win into a known draw.
    if rules_of(pos).explosions or rules_of(pos).horde:
        return False  # It may destroy several pieces, or the horde's last one.
    return not ((rules_of(pos).counts_checks or rules_of(pos).goal) and is_threat(pos, move))


def _search_recaptures(worker: WorkerPtr, frame: FramePtr, qsearch_depth: cython.int) -> cython.int:
    """Follow one line of recaptures. Trying every capture could take for ever with many queens."""
    pos: PositionRef = cython.address(frame.position)
    if not count_moves(pos):
        return score_without_moves(frame)
    best_score: cython.int = corrected_eval(worker, frame, evaluate(worker, frame))
    if (
        qsearch_depth == NO_QSEARCH
        or frame.ply >= MAX_PLY
        or worker.stopped
        or worker.is_losing_chess
    ):
        return best_score
    picker: MovePickerPtr = init_capture_picker(frame, NULL_MOVE, 0)
    move: cython.int = next_move(worker, frame, picker)
    while move and target_of(move) != target_of(pos.last_move):
        move = next_move(worker, frame, picker)
    if move:
        do_move(worker, frame, move)
        score: cython.int = -_search_recaptures(worker, frame + 1, qsearch_depth)
        if score > best_score:
            update_pv(frame, move)
            return score
    return best_score
