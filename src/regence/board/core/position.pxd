from regence.board.core.bits cimport Bitboard, bit
from regence.board.core.types cimport PositionPtr, PositionRef, make_piece

cdef void make_move(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void make_orthodox_move(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void move_pieces(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void set_orthodox_check_info(PositionPtr pos) noexcept nogil
cdef void set_derived_fields(PositionPtr pos) noexcept nogil
cdef Bitboard en_passant_capturers(PositionRef pos, int target) noexcept nogil
cdef Bitboard pinned_pieces(PositionRef pos, int color) noexcept nogil


cdef inline void put_piece(PositionPtr pos, int color, int piece_type, int square) noexcept nogil:
    pos.types[0] |= bit(square)
    pos.types[piece_type] |= bit(square)
    pos.colors[color] |= bit(square)
    pos.board[square] = make_piece(color, piece_type)

cdef inline void remove_piece(
    PositionPtr pos, int color, int piece_type, int square
) noexcept nogil:
    pos.types[0] ^= bit(square)
    pos.types[piece_type] ^= bit(square)
    pos.colors[color] ^= bit(square)
    pos.board[square] = 0
