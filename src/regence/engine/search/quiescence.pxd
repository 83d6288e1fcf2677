from regence.engine.search.state cimport FramePtr, WorkerPtr

cdef enum:
    DELTA_MARGIN = 170  # what a capture may gain beyond its victim
    MOST_CAPTURES = 3   # tried at one node, which keeps a board full of queens from exploding

cdef int quiesce(
    WorkerPtr worker, FramePtr frame, int alpha, int beta, int sight, bint principal
) noexcept nogil

cdef int _trade_off(WorkerPtr worker, FramePtr frame, int sight) noexcept nogil
