from regence.engine.state cimport FramePtr, WorkerPtr

cdef int static_score(WorkerPtr worker, FramePtr frame) noexcept nogil

cdef void _bring_up_to_date(FramePtr frame) noexcept nogil
