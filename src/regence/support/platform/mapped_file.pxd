from libc.stdint cimport uint64_t

cdef void* map_file(int descriptor, uint64_t size) except NULL
cdef void unmap_file(void* start) noexcept
