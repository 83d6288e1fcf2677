cimport cython

from regence.board.core.bits cimport Bitboard

@cython.final
cdef class SquareSet:
    cdef Bitboard bits

cdef SquareSet square_set(Bitboard bits)
cdef Bitboard _as_bitboard(object squares) except? 0
