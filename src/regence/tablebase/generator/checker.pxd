from libc.stdint cimport int64_t, uint64_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport Position, PositionRef
from regence.tablebase.index cimport PlacementPtr, PlacementRef
from regence.tablebase.reader cimport Reader, TablesPtr
from regence.tablebase.syzygy.lookup cimport SyzygyRef
from regence.tablebase.syzygy.table_set cimport TableSet

cdef class Checker:
    cdef Reader reader
    cdef TableSet syzygy       # or None
    cdef SyzygyRef syzygy_tables
    cdef readonly bint differs_from_syzygy
    cdef readonly int64_t compared
    cdef int ending
    cdef uint64_t one_in
    cdef int arrangements      # of like pieces on the same squares
    cdef bint is_busy
    cdef int64_t counts[2][5]  # by the side to move and the result
    cdef readonly int longest_mate
    cdef Position position     # the last one that was checked

    cdef bint check_rows(self, int first, int last) noexcept nogil
    cdef bint count_row(self, PlacementRef placement) noexcept nogil
    cdef bint follow_moves(self, PlacementPtr placement) noexcept nogil
    cdef bint agrees_with_syzygy(self, PositionRef pos) noexcept nogil

cdef Bitboard _distinct_squares(PlacementRef placement) noexcept nogil
cdef bint _follows_from_moves(TablesPtr tables, PositionRef pos) noexcept nogil
cdef int _code_of_quiet_move(int child) noexcept nogil
