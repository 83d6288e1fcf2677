from libc.stdint cimport uint8_t

from regence.board.core.bits cimport Bitboard
from regence.tablebase.generator.slice cimport SlicePtr
from regence.tablebase.reader cimport CodePtr, CodeRef

cdef enum:
    NEVER = 255  # in place of a ply

cdef bint find_wins(SlicePtr slice, int winner) noexcept nogil

cdef void _begin(SlicePtr slice, int winner) noexcept nogil
cdef void _find_losses(SlicePtr slice, int loser, int ply) noexcept nogil
cdef Bitboard _settle(SlicePtr slice, int loser, int row, Bitboard trapped, int ply) noexcept nogil
cdef void _find_wins_at(SlicePtr slice, int winner, int ply) noexcept nogil
cdef void _schedule_exit(SlicePtr slice, int winner, int row, int below) noexcept nogil
cdef void _fill(CodePtr codes, Bitboard squares, int code) noexcept nogil
cdef int _next_row(SlicePtr slice, const uint8_t* marks, int mark, int row) noexcept nogil
cdef Bitboard _at_least(CodeRef codes, uint8_t code) noexcept nogil
