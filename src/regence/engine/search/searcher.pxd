cimport cython

from regence.board.board cimport Board
from regence.engine.search.state cimport WorkerPtr
from regence.engine.search.transposition_table cimport Table

@cython.final
cdef class Searcher:
    cdef WorkerPtr worker
    cdef void* sums  # of every frame
    cdef Table table
    cdef Board root
    cdef bint busy

cdef int _require_idle(Searcher searcher) except -1
