cimport cython

from regence.board.board cimport Board
from regence.engine.state cimport WorkerPtr
from regence.engine.table cimport Table

@cython.final
cdef class Searcher:
    cdef WorkerPtr worker
    cdef void* sums  # of every frame
    cdef Table table
    cdef Board root
    cdef bint busy

cdef int _require_idle(Searcher searcher) except -1
