from regence.board.core cimport PositionRef

cdef enum:
    FULL_SCALE = 128

cdef bint can_force_mate(PositionRef pos, int strong) noexcept nogil
cdef int mating_progress(PositionRef pos, int strong) noexcept nogil
cdef int winning_scale(PositionRef pos, int strong) noexcept nogil

cdef int _points(PositionRef pos, int color) noexcept nogil
cdef bint _holds_the_corner(PositionRef pos, int strong) noexcept nogil
