cimport cython

@cython.final
cdef class Piece:
    cdef int man

cdef tuple PIECES  # by the code of a man; None for an empty square
