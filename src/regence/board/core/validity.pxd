from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionPtr, PositionRef
from regence.board.text.fen cimport FenFields

cdef int load_fen(object fen, int variant, bint chess960, PositionPtr pos) except -1

cdef list _faults(FenFields* fields, bint chess960)
cdef Bitboard _castling_rights(FenFields* fields, bint chess960) noexcept nogil
cdef Bitboard _chess960_rights(FenFields* fields) noexcept nogil
cdef Bitboard _orthodox_rooks(PositionRef pos) noexcept nogil
cdef bint _was_skipped(PositionRef pos, int skipped) noexcept nogil
cdef bint _is_an_array(PositionRef pos) noexcept nogil
