cimport cython

from regence.board.board cimport Board
from regence.engine.search.state cimport TableProbe, WorkerPtr
from regence.engine.search.transposition_table cimport TranspositionTable

@cython.final
cdef class Searcher:
    cdef WorkerPtr worker
    cdef void* accumulators  # the memory behind every frame's accumulator
    cdef size_t accumulators_size
    cdef TranspositionTable table
    cdef Board root
    cdef object prober  # the owner of `worker.probing`
    cdef bint is_busy

    cdef start_probing(self, object prober, TableProbe probe, void* probing, int pieces)

cdef int _require_idle(Searcher searcher) except -1
