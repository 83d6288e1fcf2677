from regence.board.core cimport Position, PositionPtr

cdef Position START

cdef class Placement:
    cdef PositionPtr pos
