from regence.board.core.bits cimport Bitboard, contains
from regence.board.core.types cimport (
    PAWN, MovePtr, PositionPtr, PositionRef, target_of, captured_type,
)
from regence.board.core.rule_set cimport RuleSetPtr
from regence.board.core.zobrist cimport pocket_key

cdef RuleSetPtr init_drop_rules(int variant) noexcept nogil
cdef void make_move_or_drop(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef Bitboard drop_squares(PositionRef pos) noexcept nogil

cdef int _generate(PositionRef pos, MovePtr moves, int wanted) noexcept nogil
cdef int _count(PositionRef pos) noexcept nogil
cdef bint _is_legal(PositionRef pos, int move) noexcept nogil
cdef void _make_move(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef int _result(PositionRef pos, bint stuck) noexcept nogil
cdef bint _cannot_win(PositionRef pos, int color) noexcept nogil

cdef inline int pocketed_type(PositionRef pos, int move) noexcept nogil:
    """The piece that a move would put in a pocket, or EMPTY."""
    if not move or not captured_type(pos, move):
        return 0
    return PAWN if contains(pos.promoted, target_of(move)) else captured_type(pos, move)

cdef inline void put_in_pocket(PositionPtr pos, int color, int piece_type) noexcept nogil:
    pos.pockets[color][piece_type] += 1
    pos.key ^= pocket_key(color, piece_type, pos.pockets[color][piece_type])
