cimport cython

@cython.final
cdef class Piece:
    cdef int code  # as in a position: piece type | color << 3

cdef tuple PIECES  # indexed by code, with None for an empty square
