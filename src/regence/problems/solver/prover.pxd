cimport cython
from cpython.ref cimport PyObject

from regence.board.board cimport Board
from regence.problems.solver.proof cimport Proof

@cython.final
cdef class Prover:
    cdef Proof proof
    cdef object poll
    cdef object error
    cdef object on_solution
    cdef int plies
    cdef bint chess960
    cdef bint is_busy

    cdef int _begin(self, Board board) except -1
    cdef int _end(self) except -1

cdef bint _poll_for_stop(PyObject* prover) noexcept nogil
cdef void _on_solution(PyObject* prover) noexcept nogil
