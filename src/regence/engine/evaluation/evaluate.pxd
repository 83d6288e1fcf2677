from regence.engine.search.state cimport FramePtr, WorkerPtr

cdef int evaluate(WorkerPtr worker, FramePtr frame) noexcept nogil
cdef void update_frame_accumulator(FramePtr frame) noexcept nogil

cdef int _evaluate_learnt_ending(WorkerPtr worker, FramePtr frame) noexcept nogil
