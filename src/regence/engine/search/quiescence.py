"""Past the horizon, plays out the captures, so that no position is judged in mid-exchange."""

import cython
from cython.cimports.regence.board.core.movegen import count_moves
from cython.cimports.regence.board.core.types import (
    NULL_MOVE,
    PositionRef,
    officers_of,
    promotion_of,
    target_of,
    victim_of,
)
from cython.cimports.regence.engine.evaluation.evaluate import static_score
from cython.cimports.regence.engine.search.history import corrected
from cython.cimports.regence.engine.search.move_picker import next_move, pick_all, pick_captures
from cython.cimports.regence.engine.search.node import (
    assess,
    descend,
    extend_line,
    is_forced,
    remember,
    score_by_rule,
    score_when_stuck,
)
from cython.cimports.regence.engine.search.quiescence import DELTA_MARGIN, MOST_CAPTURES
from cython.cimports.regence.engine.search.see import WORTH
from cython.cimports.regence.engine.search.state import (
    BLIND,
    RECAPTURES_ONLY,
    FramePtr,
    PickerPtr,
    WorkerPtr,
)
from cython.cimports.regence.engine.search.transposition_table import (
    AT_LEAST,
    AT_MOST,
    EntryPtr,
    Recollection,
    recall,
    settles,
)
from cython.cimports.regence.engine.search.values import DRAW, MATE, MATE_BOUND, MAX_PLY, NO_SCORE


def quiesce(
    worker: WorkerPtr,
    frame: FramePtr,
    alpha: cython.int,
    beta: cython.int,
    sight: cython.int,
    principal: cython.bint,
) -> cython.int:
    pos: PositionRef = cython.address(frame.position)
    best: cython.int = score_by_rule(worker, frame)
    if best != NO_SCORE:
        return best
    if sight <= RECAPTURES_ONLY or frame.ply >= MAX_PLY:
        return _trade_off(worker, frame, sight)
    worker.deepest = max(worker.deepest, frame.ply)

    known = cython.declare(Recollection)
    entry: EntryPtr = recall(worker.table, pos.key, frame.ply, cython.address(known))
    if not principal and settles(cython.address(known), beta):
        return known.score

    # Out of check, the mover may stand pat and decline every capture.
    best = assess(worker, frame, cython.address(known))
    picker: PickerPtr
    if is_forced(pos):
        if pos.variant and not count_moves(pos):
            return score_when_stuck(frame)
        best = -MATE + frame.ply
        frame.attacked = 0
        picker = pick_all(frame, known.move)
    elif not officers_of(pos, pos.turn) and not count_moves(pos):
        return score_when_stuck(frame)
    else:
        alpha = max(alpha, best)
        picker = pick_captures(frame, known.move, 0)

    known.move = NULL_MOVE
    tried: cython.int = 0
    while best < beta:
        move: cython.int = next_move(worker, frame, picker)
        if not move:
            break
        if not is_forced(pos) and not promotion_of(move):
            hope: cython.int = frame.evaluation + WORTH[victim_of(pos, move)] + DELTA_MARGIN
            if hope <= alpha:
                best = max(best, hope)
                continue
        if tried == MOST_CAPTURES and best > -MATE_BOUND:
            break
        tried = min(MOST_CAPTURES, tried + 1)
        descend(worker, frame, move)
        # Compulsory captures must be followed to their end, which soon comes.
        left: cython.int = sight - (not worker.losing)
        score: cython.int = -quiesce(worker, frame + 1, -beta, -alpha, left, principal)
        if worker.stopped:
            return DRAW
        best = max(best, score)
        if score > alpha:
            alpha = score
            known.move = move
            if principal:
                extend_line(frame, move)
        # One way out of check shows that it is not mate, and the rest is like standing pat. Not so
        # with king and pawns alone, where only one square may hold the draw.
        if best > -MATE_BOUND and not pos.must_capture and officers_of(pos, pos.turn):
            picker.skip_quiets = picker.skip_losing = True

    known.score, known.depth = best, 0
    known.bound = AT_LEAST if best >= beta else AT_MOST
    remember(worker, frame, entry, cython.address(known))
    return best


def _trade_off(worker: WorkerPtr, frame: FramePtr, sight: cython.int) -> cython.int:
    """Follow one line of recaptures. With many queens on, all the captures would never end."""
    pos: PositionRef = cython.address(frame.position)
    if not count_moves(pos):
        return score_when_stuck(frame)
    best: cython.int = corrected(worker, frame, static_score(worker, frame))
    if sight == BLIND or frame.ply >= MAX_PLY or worker.stopped or worker.losing:
        return best
    picker: PickerPtr = pick_captures(frame, NULL_MOVE, 0)
    move: cython.int = next_move(worker, frame, picker)
    while move and target_of(move) != target_of(pos.last_move):
        move = next_move(worker, frame, picker)
    if move:
        descend(worker, frame, move)
        score: cython.int = -_trade_off(worker, frame + 1, sight)
        if score > best:
            extend_line(frame, move)
            return score
    return best
