from libc.stdint cimport uint64_t

cdef void* map_file(int descriptor, uint64_t size, bint in_order) except NULL
cdef void unmap_file(void* start) noexcept
