from regence.board.core.types cimport PositionRef

cdef enum:
    SCALE_NORMAL = 128
    SCALE_DRAWISH = 16  # a scale factor of up to this marks a book draw

cdef int evaluate_bare_king(PositionRef pos) noexcept nogil
cdef int scale_factor(PositionRef pos, int strong) noexcept nogil

cdef int _score_against_bare_king(PositionRef pos, int strong) noexcept nogil
cdef bint _can_force_mate(PositionRef pos) noexcept nogil
cdef int _score_mating_progress(PositionRef pos, int strong) noexcept nogil
cdef bint _small_lead_wins(PositionRef pos, int strong) noexcept nogil
cdef bint _is_corner_fortress(PositionRef pos, int strong) noexcept nogil
cdef int _non_pawn_points(PositionRef pos, int color) noexcept nogil
cdef bint _is_rook_pawn_draw(PositionRef pos, int strong) noexcept nogil
