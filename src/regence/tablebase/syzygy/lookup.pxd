from libc.stdint cimport uint64_t

from regence.board.core.types cimport PositionRef
from regence.tablebase.syzygy.layout cimport Material, SubtableRef, TableRef, swap_colors
from regence.tablebase.syzygy.table_file cimport FilePtr

cdef enum:
    NOT_FOUND = 1 << 20          # No WDL or DTZ value is as large.
    OTHER_SIDE = NOT_FOUND + 1   # The DTZ file has only the other side to move.

cdef struct Ending:
    Material key      # zero in an empty slot
    FilePtr files[2]  # by kind; NULL if there is no such file

# A hash table of the endings. It never changes once it is made.
cdef struct SyzygyTables:
    int largest  # the most pieces that a table has
    uint64_t mask
    Ending* endings

ctypedef const SyzygyTables* SyzygyRef

# One probe, which records why it failed.
cdef struct Probe:
    SyzygyRef tables
    FilePtr faulty_file
    Material missing_material
    int missing_kind

ctypedef Probe* ProbePtr

cdef int stored_wdl(ProbePtr probe, PositionRef pos) noexcept nogil
cdef int stored_dtz(ProbePtr probe, PositionRef pos, int wdl) noexcept nogil
cdef int blame_file(ProbePtr probe, PositionRef pos, int kind) noexcept nogil

cdef int _stored_value(ProbePtr probe, PositionRef pos, int kind, int wdl) noexcept nogil
cdef int _as_plies(SubtableRef subtable, int value, int wdl) noexcept nogil
cdef int _blame(ProbePtr probe, FilePtr file, int fault) noexcept nogil


cdef inline Probe new_probe(SyzygyRef tables) noexcept nogil:
    return Probe(tables, NULL, 0, 0)

cdef inline Material ending_key(Material material) noexcept nogil:
    return min(material, swap_colors(material))

cdef inline Ending* find_ending(SyzygyRef tables, Material material) noexcept nogil:
    """The slot of an ending, or the empty one where it would go."""
    cdef Material key = ending_key(material)
    cdef uint64_t slot = key * 0x9E3779B97F4A7C15ULL >> 48 & tables.mask
    while tables.endings[slot].key and tables.endings[slot].key != key:
        slot = (slot + 1) & tables.mask
    return tables.endings + slot
