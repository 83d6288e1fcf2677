from regence.board.core.types cimport PositionRef
from regence.board.core.rule_set cimport rules_of
from regence.engine.search.state cimport FramePtr, WorkerPtr
from regence.engine.search.transposition_table cimport EntryPtr, RecollectionPtr

cdef enum:
    POLL_INTERVAL = 512  # nodes between looks at the clock: a fraction of a millisecond

cdef void descend(WorkerPtr worker, FramePtr frame, int move) noexcept nogil
cdef int score_by_rule(WorkerPtr worker, FramePtr frame) noexcept nogil
cdef int score_when_stuck(FramePtr frame) noexcept nogil
cdef int assess(WorkerPtr worker, FramePtr frame, RecollectionPtr known) noexcept nogil
cdef void remember(
    WorkerPtr worker, FramePtr frame, EntryPtr entry, RecollectionPtr result) noexcept nogil
cdef void extend_line(FramePtr frame, int move) noexcept nogil
cdef void poll(WorkerPtr worker) noexcept nogil
cpdef double now() noexcept nogil

cdef inline bint is_forced(PositionRef pos) noexcept nogil:
    """In check, or bound to capture: the mover cannot rest on the evaluation."""
    return (pos.checkers | pos.must_capture) != 0

cdef inline bint may_recur(PositionRef pos) noexcept nogil:
    """Whether the position before the last move could ever stand again."""
    return pos.halfmove_clock or rules_of(pos).pockets
