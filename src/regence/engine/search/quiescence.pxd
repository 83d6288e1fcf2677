from regence.engine.search.state cimport FramePtr, WorkerPtr

cdef enum:
    DELTA_MARGIN = 170  # what a capture may gain beyond the value of its victim
    MAX_CAPTURES = 3    # tried at one node, or a board full of queens would take for ever

cdef int qsearch(
    WorkerPtr worker, FramePtr frame, int alpha, int beta, int qsearch_depth, bint is_pv
) noexcept nogil

cdef int _search_recaptures(WorkerPtr worker, FramePtr frame, int qsearch_depth) noexcept nogil
