from regence.board.core.types cimport Key, PositionRef

cdef Key polyglot_hash(PositionRef pos) noexcept nogil
