from cpython.object cimport PyObject
from libc.stdint cimport uint8_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.tablebase.index cimport ENDING_COUNT, AddressPtr, PlacementRef

ctypedef uint8_t* CodePtr
ctypedef const uint8_t* CodeRef

cdef struct Tables:
    PyObject* reader
    bint is_usable[ENDING_COUNT]
    CodeRef* blocks[ENDING_COUNT]  # the blocks of each ending that are in memory, or NULL
    # The generator reads back the part that it is solving.
    int draft_ending
    int draft_part
    CodeRef draft[2]

ctypedef Tables* TablesPtr

cdef class Reader:
    cdef Tables tables
    cdef object source
    cdef object loaded
    cdef Py_ssize_t capacity
    cdef bint is_fixed
    cdef readonly object error

    cdef CodeRef load(self, int ending, int number) except NULL
    cdef raise_error(self)

# These give NO_CODE or false if a table is missing or damaged.
cdef int probe_code(TablesPtr tables, int metric, PositionRef pos) noexcept nogil
cdef int read_code(TablesPtr tables, int metric, PlacementRef placement) noexcept nogil
cdef bint read_row(
    TablesPtr tables, int metric, PlacementRef placement, Bitboard wanted, CodePtr codes
) noexcept nogil

cdef int _add_en_passant(TablesPtr tables, int metric, PositionRef pos, int code) noexcept nogil
cdef CodeRef _find_row(TablesPtr tables, int metric, AddressPtr address) noexcept nogil
cdef CodeRef _load_block(TablesPtr tables, int ending, int number) noexcept nogil
cdef CodeRef _load_or_keep_error(Reader reader, int ending, int number) noexcept
cdef object _describe(int dtm_code, int dtz_code, bint is_in_time)
