from regence.board.core.bits cimport contains
from regence.board.core.types cimport (
    QUEEN, MovePtr, PositionRef, make_man, mover_of, origin_of, promotion_of, target_of, victim_of,
)
from regence.engine.search.state cimport FramePtr, MeritPtr, WorkerPtr

cdef enum:
    MAX_MERIT = 16384
    MAX_TRIED = 48  # moves of a node that are remembered, to be marked down

cdef void reward_cutoff(
    WorkerPtr worker, FramePtr frame, int best, MovePtr tried, int count, int depth) noexcept nogil
cdef void reward_last_move(WorkerPtr worker, FramePtr frame, int depth) noexcept nogil
cdef void weigh_last_move(WorkerPtr worker, FramePtr frame) noexcept nogil
cdef int corrected(WorkerPtr worker, FramePtr frame, int evaluation) noexcept nogil
cdef void learn_correction(WorkerPtr worker, FramePtr frame, int error, int depth) noexcept nogil

cdef void _credit(WorkerPtr worker, FramePtr frame, int move, int bonus) noexcept nogil


cdef inline bint is_noisy(PositionRef pos, int move) noexcept nogil:
    """As `generate_noisy` means it."""
    return promotion_of(move) == QUEEN if promotion_of(move) else victim_of(pos, move) != 0

cdef inline int arrival_of(PositionRef pos, int move) noexcept nogil:
    return 64 * make_man(pos.turn, mover_of(pos, move)) + target_of(move)

cdef inline MeritPtr capture_merit(WorkerPtr worker, PositionRef pos, int move) noexcept nogil:
    return &worker.histories.capture[arrival_of(pos, move)][victim_of(pos, move)]

cdef inline MeritPtr own_merit(WorkerPtr worker, FramePtr frame, int move) noexcept nogil:
    cdef bint flees = contains(frame.attacked, origin_of(move))
    cdef bint dares = contains(frame.attacked, target_of(move))
    return &worker.histories.quiet[frame.position.turn][flees][dares][move & 4095]

cdef inline int quiet_merit(WorkerPtr worker, FramePtr frame, int move) noexcept nogil:
    """How well a move has done anywhere, and after the moves that led here."""
    cdef int arrival = arrival_of(&frame.position, move)
    return (own_merit(worker, frame, move)[0] + frame[-1].replies[arrival]
            + frame[-2].replies[arrival] + frame[-4].replies[arrival] // 2)
