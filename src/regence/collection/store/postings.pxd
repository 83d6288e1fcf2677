cimport cython
from libc.stdint cimport uint8_t, uint16_t

from regence.board.core.types cimport Key

cdef struct Entry:
    Key key
    uint16_t game       # within its segment
    uint16_t move       # the one played next
    uint16_t rating     # of the side to move, or 0
    uint8_t result
    uint8_t is_position # and not a balance of material

@cython.final
cdef class Postings:
    cdef Entry* entries
    cdef Py_ssize_t count, room

    cdef int _reserve(self, Py_ssize_t more) except -1
    cdef int _sort(self) except -1
    cdef list[tuple[int, ...]] _totals(self, Py_ssize_t first, Py_ssize_t end)

cdef void _sort_run(Entry* entries, Entry* spare, Py_ssize_t count, int shift) noexcept nogil
