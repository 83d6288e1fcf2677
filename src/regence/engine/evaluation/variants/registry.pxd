cimport cython

from regence.board.core.types cimport PositionRef

# Returns the static score for the side to move.
ctypedef int (*Evaluator)(PositionRef pos) noexcept nogil

@cython.final
cdef class Evaluation:
    cdef Evaluator evaluator

cdef Evaluator evaluator_for(str variant) except? NULL
cdef Evaluation _wrap(Evaluator evaluator)
