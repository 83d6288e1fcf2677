from libc.stdint cimport uint64_t

cdef void* allocate_pages(size_t size) noexcept nogil
cdef void* allocate_huge_pages(size_t size) noexcept nogil
cdef void free_pages(void* pages, size_t size) noexcept nogil
cpdef uint64_t physical_memory() noexcept nogil
cpdef double now() noexcept nogil
