from regence.engine.search.state cimport FramePtr, WorkerPtr

cdef int static_score(WorkerPtr worker, FramePtr frame) noexcept nogil
cdef void sum_up(FramePtr frame) noexcept nogil
