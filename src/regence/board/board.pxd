from regence.board.core.types cimport PositionPtr, PositionRef
from regence.board.move cimport Move
from regence.board.placement cimport Placement

cdef class Board(Placement):
    # Every position of the game so far; `pos` is the last of them.
    cdef PositionPtr history
    cdef Py_ssize_t capacity
    cdef bint is_chess960
    cdef object __weakref__

cdef int advance(Board board, int move) except -1
cdef int legal_code(Board board, object move) except -1
cdef Move public_move(Board board, int move)

cdef int _reserve(Board board, Py_ssize_t positions) except -1
cdef int _san_code(Board board, object text) except -1
cdef int _uci_code(Board board, object text) except -1
cdef Board _excerpt(Board board, Py_ssize_t first, Py_ssize_t last)
cdef bint _repeated(Board board, int times) noexcept


cdef inline Py_ssize_t plies_played(Board board) noexcept:
    return board.pos - board.history
