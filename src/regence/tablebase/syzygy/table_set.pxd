cimport cython

from regence.board.core.types cimport PositionRef
from regence.tablebase.syzygy.layout cimport Material
from regence.tablebase.syzygy.lookup cimport ProbePtr, SyzygyTables

@cython.final
cdef class TableSet:
    # A pointer to this is valid for as long as the `TableSet` is referred to.
    cdef SyzygyTables tables
    cdef dict files

# The files of a `Syzygy`. They stay usable after its `close()`.
cdef TableSet table_set_of(object syzygy)
# A value or NOT_FOUND, for any position that `search_wdl` takes. It raises for a faulty file.
cdef int run_probe(ProbePtr probe, PositionRef pos, int kind) except? -1000000

cdef Material _material_named(str ending) except 0
cdef object _probe_board(TableSet table_set, object board, int kind)
