from libc.stdint cimport uint64_t

cdef extern from "file_mapping.h":
    void* regence_map_file(int descriptor, uint64_t size, bint in_order)
    void regence_unmap_file(void* start)
