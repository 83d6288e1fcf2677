cimport cython
from libc.stdint cimport uint64_t

from regence.board.core.types cimport PositionPtr, PositionRef
from regence.engine.search.state cimport FramePtr, WorkerPtr
from regence.tablebase.reader cimport Reader, TablesPtr
from regence.tablebase.syzygy.lookup cimport SyzygyRef
from regence.tablebase.syzygy.table_set cimport TableSet

cdef enum:
    OWN_PIECES = 5
    FIFTY_MOVES = 100  # in plies
    # A search on the clock that has spent a quarter of its time on probes, as it may with a slow
    # disk or a busy GIL, makes more only where they save this much depth.
    SLOW_PROBE_DEPTH = 8

cdef struct Probing:
    TablesPtr own      # NULL if our tables are not used
    SyzygyRef syzygy
    int syzygy_pieces  # 0 if Syzygy files are not used
    int syzygy_depth
    bint obeys_fifty_moves
    bint is_timed
    double started
    double seconds     # spent on probes
    uint64_t hits

ctypedef Probing* ProbingPtr

@cython.final
cdef class Prober:
    cdef Probing probing
    cdef Reader reader
    cdef TableSet files

cdef int _probe_node(WorkerPtr worker, FramePtr frame, int depth) noexcept nogil
cdef int _own_score(ProbingPtr probing, PositionRef pos, int ply) noexcept nogil
cdef int _syzygy_score(ProbingPtr probing, PositionRef pos, int ply) noexcept nogil
cdef int _step_towards_mate(ProbingPtr probing, PositionRef pos, PositionPtr after) noexcept
