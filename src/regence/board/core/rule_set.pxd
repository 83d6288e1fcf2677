# What a variant changes. Orthodox chess has the flags alone: its code is called directly.
from regence.board.core.bits cimport Bitboard, bit, relative_square
from regence.board.core.types cimport KING, MovePtr, PositionPtr, PositionRef, men_of

cdef enum:
    MAX_VARIANTS = 16

    # What a variant's own rules make of a position, for the side to move.
    AS_IN_CHESS = 0
    WON = 1
    LOST = 2
    DRAWN = 3
    WAITING = 4  # it has no move, but may be given one

cdef struct RuleSet:
    bint royal        # each side has one king, which may not be left in check
    bint castles
    bint double_step
    bint pockets
    bint compulsory   # captures
    bint leapers      # bishops and queens do not slide
    int quiet_limit   # half-moves with no capture or pawn move that allow a claim, or 0

    int (*generate)(PositionRef pos, MovePtr moves, int wanted) noexcept nogil
    int (*count)(PositionRef pos) noexcept nogil
    bint (*is_legal)(PositionRef pos, int move) noexcept nogil
    void (*play)(PositionRef before, PositionPtr pos, int move) noexcept nogil
    # Sets `checkers`, `pinned`, `en_passant` and `must_capture`.
    void (*survey)(PositionPtr pos) noexcept nogil
    # Unless `stuck`, it gives only the endings that do not depend on having a move.
    int (*verdict)(PositionRef pos, bint stuck) noexcept nogil
    bint (*cannot_win)(PositionRef pos, int color) noexcept nogil
    # The squares that any man but a pawn attacks.
    Bitboard (*reach)(int piece_type, int square, Bitboard men) noexcept nogil

ctypedef RuleSet* RuleSetPtr

# Each variant's file fills in its own when it is imported.
cdef RuleSet RULE_SETS[MAX_VARIANTS]

cdef RuleSetPtr like_chess(int variant) noexcept nogil
cdef Bitboard attacks_from(PositionRef pos, int square) noexcept nogil
cdef Bitboard attackers_by_rule(PositionRef pos, int square) noexcept nogil
cdef Bitboard _usual_reach(int piece_type, int square, Bitboard men) noexcept nogil

cdef inline RuleSetPtr rules_of(PositionRef pos) noexcept nogil:
    return RULE_SETS + pos.variant

cdef inline int verdict_on(PositionRef pos, bint stuck) noexcept nogil:
    return rules_of(pos).verdict(pos, stuck) if pos.variant else AS_IN_CHESS

cdef inline Bitboard castling_king(PositionRef pos, int color) noexcept nogil:
    """Where a king that may castle stands. Only orthodox chess has other places, in Chess960."""
    return bit(relative_square(color, 4)) if pos.variant else men_of(pos, color, KING)
