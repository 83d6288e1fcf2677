from libc.stdint cimport uint64_t

from regence.board.core.types cimport PositionRef

cdef enum:
    MAX_PERFT_DEPTH = 64  # bounds the C stack

cdef object perft(PositionRef pos, int depth)
cdef uint64_t _count_leaves(PositionRef pos, int depth) noexcept nogil
cdef uint64_t _count_last_two_plies(PositionRef pos) noexcept nogil
