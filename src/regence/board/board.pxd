from regence.board.core.types cimport PositionPtr, PositionRef
from regence.board.move cimport Move
from regence.board.base_board cimport BaseBoard

cdef class Board(BaseBoard):
    # Every position of the game so far; `pos` is the last of them.
    cdef PositionPtr history
    cdef Py_ssize_t capacity
    cdef object __weakref__

cdef int push_unchecked(Board board, int move) except -1
cdef int legal_code(Board board, object move) except -1
cdef Move public_move(Board board, int move)

cdef int _reserve(Board board, Py_ssize_t positions) except -1
cdef int _code_from_san(Board board, object text) except -1
cdef int _code_from_uci(Board board, object text) except -1
cdef list _steps_to_pickle(Board board)
cdef Board _copy_plies(Board board, Py_ssize_t first, Py_ssize_t last)
cdef bint _has_occurred(Board board, int times) noexcept


cdef inline Py_ssize_t plies_played(Board board) noexcept:
    return board.pos - board.history
