from regence.board.core.bits cimport Bitboard, bit
from regence.board.core.types cimport PositionPtr, PositionRef, make_man

cdef void play(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void play_orthodox(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void shift_men(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void survey_orthodox(PositionPtr pos) noexcept nogil
cdef void refresh(PositionPtr pos) noexcept nogil
cdef Bitboard en_passant_takers(PositionRef pos, int target) noexcept nogil
cdef Bitboard pinned_men(PositionRef pos, int color) noexcept nogil


cdef inline void put(PositionPtr pos, int color, int piece_type, int square) noexcept nogil:
    pos.types[0] |= bit(square)
    pos.types[piece_type] |= bit(square)
    pos.colors[color] |= bit(square)
    pos.men[square] = make_man(color, piece_type)

cdef inline void lift(PositionPtr pos, int color, int piece_type, int square) noexcept nogil:
    pos.types[0] ^= bit(square)
    pos.types[piece_type] ^= bit(square)
    pos.colors[color] ^= bit(square)
    pos.men[square] = 0
