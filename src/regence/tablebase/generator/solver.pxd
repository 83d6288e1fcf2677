from libc.stdint cimport uint8_t

from regence.tablebase.generator.slice cimport Slice, SlicePtr
from regence.tablebase.index cimport LayoutRef
from regence.tablebase.reader cimport CodePtr, Reader

cdef class PartSolver:
    cdef Slice slice
    cdef Reader reader
    cdef uint8_t* memory
    cdef size_t memory_size
    cdef CodePtr codes[2]
    cdef int rows
    cdef bint has_begun

    cdef void* take(self, size_t* used, size_t size) noexcept
    cdef bint solve_slices(self) noexcept nogil

cdef void _describe_slice(SlicePtr slice, LayoutRef layout) noexcept
cdef void _list_king_steps(SlicePtr slice, int place, bint has_pawns) noexcept
cdef void _fill_unused(SlicePtr slice) noexcept nogil
