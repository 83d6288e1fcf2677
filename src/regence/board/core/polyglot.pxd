from regence.board.core cimport Key, PositionRef

cdef Key polyglot_hash(PositionRef pos) noexcept nogil
