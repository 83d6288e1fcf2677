from regence.board.core.types cimport PositionRef

cdef int PIECE_VALUES[8]  # by piece type
cdef int SHATRANJ_VALUES[8]

cdef bint see_ge(PositionRef pos, int move, int threshold) noexcept nogil
cdef int _shatranj_exchange(PositionRef pos, int move) noexcept nogil
