from libc.stdint cimport int16_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.board.core.rule_set cimport MAX_VARIANTS

# The terms of one side. Tables by piece type start at the pawn.
cdef enum:
    MATERIAL = 0                       # [type]
    PSQT = MATERIAL + 6                # [type][rank][file from the edge]
    SAFE_MOVES = PSQT + 6 * 32         # [type], for each move to a square that is not attacked
    OFFERS = SAFE_MOVES + 6            # [type], for each move to one that is
    ATTACKED = OFFERS + 6              # [type], for each piece that could be taken
    SPACE = ATTACKED + 6               # for each square attacked in the enemy's half
    PIECE_COUNT = SPACE + 1            # [pieces]
    ALL_SAFE_MOVES = PIECE_COUNT + 17  # [moves]
    ALL_OFFERS = ALL_SAFE_MOVES + 13   # [moves]
    ALL_ATTACKED = ALL_OFFERS + 9      # [pieces]
    BLOCKED_PAWNS = ALL_ATTACKED + 4
    SIDE_TERMS = BLOCKED_PAWNS + 1
    # The mover and the opponent have separate weights, since having the move is often a burden.
    TERMS = 2 * SIDE_TERMS

cdef int16_t WEIGHTS[MAX_VARIANTS][2][TERMS]  # with a full board, and with an empty one

cdef int evaluate_losing(PositionRef pos) noexcept nogil
cdef void _count_terms(PositionRef pos, int16_t* counts) noexcept nogil
cdef void _count_side(
    PositionRef pos, int us, Bitboard attacks, Bitboard attacked, int16_t* counts) noexcept nogil
