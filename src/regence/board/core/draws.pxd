from regence.board.core.types cimport PositionRef

cdef bint lacks_mating_material(PositionRef pos, int color) noexcept nogil
cdef bint same_position(PositionRef one, PositionRef other) noexcept nogil
cdef bint has_occurred(
    PositionRef pos, PositionRef earlier, Py_ssize_t plies, int times) noexcept nogil


cdef inline bint neither_can_mate(PositionRef pos) noexcept nogil:
    return lacks_mating_material(pos, 0) and lacks_mating_material(pos, 1)
