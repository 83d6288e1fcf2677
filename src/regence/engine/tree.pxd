from regence.engine.state cimport FramePtr, WorkerPtr
from regence.engine.table cimport EntryPtr, RecollectionPtr

cdef enum:
    POLL_INTERVAL = 512  # nodes between looks at the clock: a fraction of a millisecond

cdef void descend(WorkerPtr worker, FramePtr frame, int move) noexcept nogil
cdef bint is_drawn(WorkerPtr worker, FramePtr frame) noexcept nogil
cdef int assess(WorkerPtr worker, FramePtr frame, RecollectionPtr known) noexcept nogil
cdef void remember(
    WorkerPtr worker, FramePtr frame, EntryPtr entry, RecollectionPtr result) noexcept nogil
cdef void extend_line(FramePtr frame, int move) noexcept nogil
cdef void poll(WorkerPtr worker) noexcept nogil
cpdef double now() noexcept nogil
