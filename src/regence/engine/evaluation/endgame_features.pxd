from libc.stdint cimport int16_t

from regence.tablebase.index cimport PlacementPtr

cdef enum:
    MAX_PIECES = 5
    MAX_FEATURES = 20

cdef int list_features(PlacementPtr placement, int16_t* features) noexcept nogil

cdef void _orient(PlacementPtr placement) noexcept nogil
