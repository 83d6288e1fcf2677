from regence.board.core.bits cimport contains
from regence.board.core.types cimport (
    QUEEN, MovePtr, PositionRef, captured_type, make_piece, moved_type, origin_of, promotion_of,
    target_of,
)
from regence.engine.search.state cimport FramePtr, HistoryPtr, WorkerPtr

cdef enum:
    MAX_HISTORY = 16384
    MAX_TRIED = 48  # so many failed moves of a node are remembered, to be penalised

cdef void update_cutoff_histories(
    WorkerPtr worker, FramePtr frame, int best_move, MovePtr tried, int count, int depth
) noexcept nogil
cdef void reward_last_move(WorkerPtr worker, FramePtr frame, int depth) noexcept nogil
cdef void update_history_from_eval(WorkerPtr worker, FramePtr frame) noexcept nogil
cdef int corrected_eval(WorkerPtr worker, FramePtr frame, int static_eval) noexcept nogil
cdef void update_correction_history(
    WorkerPtr worker, FramePtr frame, int error, int depth) noexcept nogil

cdef void _update_move_history(
    WorkerPtr worker, FramePtr frame, int move, int bonus) noexcept nogil


cdef inline bint is_noisy(PositionRef pos, int move) noexcept nogil:
    """Whether it is a capture or a promotion to a queen. No underpromotion is noisy."""
    return promotion_of(move) == QUEEN if promotion_of(move) else captured_type(pos, move) != 0

cdef inline int piece_to_index(PositionRef pos, int move) noexcept nogil:
    return 64 * make_piece(pos.turn, moved_type(pos, move)) + target_of(move)

cdef inline HistoryPtr capture_history(WorkerPtr worker, PositionRef pos, int move) noexcept nogil:
    return &worker.histories.capture[piece_to_index(pos, move)][captured_type(pos, move)]

cdef inline HistoryPtr main_history(WorkerPtr worker, FramePtr frame, int move) noexcept nogil:
    cdef bint from_attacked = contains(frame.threats, origin_of(move))
    cdef bint to_attacked = contains(frame.threats, target_of(move))
    return &worker.histories.main[frame.position.turn][from_attacked][to_attacked][move & 4095]

cdef inline int quiet_history_score(WorkerPtr worker, FramePtr frame, int move) noexcept nogil:
    """How well a quiet move has done anywhere, and after the moves that led here."""
    cdef int piece_to = piece_to_index(&frame.position, move)
    return (main_history(worker, frame, move)[0]
            + frame[-1].continuation_history[piece_to]
            + frame[-2].continuation_history[piece_to]
            + frame[-4].continuation_history[piece_to] // 2)
