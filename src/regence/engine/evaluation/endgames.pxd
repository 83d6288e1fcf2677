from regence.board.core.types cimport PositionRef

cdef enum:
    FULL_SCALE = 128
    DRAWISH = 16  # a scale of up to this marks a book draw

cdef int ruled_score(PositionRef pos) noexcept nogil
cdef int winning_scale(PositionRef pos, int strong) noexcept nogil

cdef int _against_bare_king(PositionRef pos, int strong) noexcept nogil
cdef bint _can_force_mate(PositionRef pos) noexcept nogil
cdef int _mating_progress(PositionRef pos, int strong) noexcept nogil
cdef bint _pawn_holds_the_queen(PositionRef pos, int strong) noexcept nogil
cdef bint _is_philidors_ending(PositionRef pos, int strong) noexcept nogil
cdef bint _small_lead_wins(PositionRef pos, int strong) noexcept nogil
cdef bint _is_corner_fortress(PositionRef pos, int strong) noexcept nogil
cdef int _points(PositionRef pos, int color) noexcept nogil
cdef bint _holds_the_corner(PositionRef pos, int strong) noexcept nogil
