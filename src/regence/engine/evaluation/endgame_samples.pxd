from libc.stdint cimport uint8_t, uint64_t

from regence.board.core.types cimport MovePtr, PositionRef
from regence.tablebase.index cimport PlacementPtr
from regence.tablebase.reader cimport TablesPtr

cdef bint _set_up(int ending, const uint8_t* position, PlacementPtr placement) noexcept
cdef void _write(int ending, PositionRef pos, uint8_t* position) noexcept
cdef int _list_quiet_moves(PositionRef pos, MovePtr moves) noexcept
cdef int _ease_of_drawing(TablesPtr tables, PositionRef pos) noexcept
cdef int _random_below(uint64_t* state, int limit) noexcept
