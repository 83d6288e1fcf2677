# The evaluation is a sum of weights, each counted some number of times. A term is a run of
# weights, and its name here is its name in `weights.json`.

from libc.stdint cimport int16_t, int32_t, int64_t

cpdef enum Term:
    # Tables by piece type start at the pawn, and ranks count from the owner's side.
    MATERIAL = 0
    PSQT = MATERIAL + 6                        # [type][square], own king on the right half
    NEAR_OWN_KING = PSQT + 6 * 64              # [type][ranks ahead + 7][files aside]
    NEAR_ENEMY_KING = NEAR_OWN_KING + 6 * 120
    KNIGHT_MOBILITY = NEAR_ENEMY_KING + 6 * 120  # [safe squares]
    BISHOP_MOBILITY = KNIGHT_MOBILITY + 9
    ROOK_MOBILITY = BISHOP_MOBILITY + 14
    QUEEN_MOBILITY = ROOK_MOBILITY + 15

    ISOLATED = QUEEN_MOBILITY + 28             # [file is half open]
    BACKWARD = ISOLATED + 2                    # [file is half open]
    DOUBLED = BACKWARD + 2
    PHALANX = DOUBLED + 1                      # [rank]
    SUPPORTED = PHALANX + 8                    # [rank]
    BLOCKED = SUPPORTED + 8                    # [rank]
    PASSED_OWN_KING = BLOCKED + 8              # [rank][distance from the square ahead]
    PASSED_ENEMY_KING = PASSED_OWN_KING + 64
    PASSED_CONNECTED = PASSED_ENEMY_KING + 64  # [rank]
    PASSED_BLOCKADED = PASSED_CONNECTED + 8    # [rank]
    PASSED_SAFE_STEP = PASSED_BLOCKADED + 8    # [rank]
    PASSED_ESCORTED = PASSED_SAFE_STEP + 8     # [rank]
    PASSED_FREE_PATH = PASSED_ESCORTED + 8     # [rank]
    PASSED_UNSTOPPABLE = PASSED_FREE_PATH + 8

    BISHOP_PAIR = PASSED_UNSTOPPABLE + 1
    BISHOP_PAWNS = BISHOP_PAIR + 1             # [pawn is blocked], for each on its colour
    OUTPOST = BISHOP_PAWNS + 2                 # [knight, bishop]
    BEHIND_PAWN = OUTPOST + 2                  # [knight, bishop]
    OPEN_FILE = BEHIND_PAWN + 2                # [type], with no pawn on it
    HALF_OPEN_FILE = OPEN_FILE + 6             # [type], with no pawn of its own

    THREAT_BY_PAWN = HALF_OPEN_FILE + 6        # [victim]
    THREAT_BY_MINOR = THREAT_BY_PAWN + 6
    THREAT_BY_ROOK = THREAT_BY_MINOR + 6
    HANGING = THREAT_BY_ROOK + 6
    THREAT_ON_THE_MOVE = HANGING + 6           # the mover attacks a better piece
    THREAT_BY_PUSH = THREAT_ON_THE_MOVE + 1
    RESTRICTED = THREAT_BY_PUSH + 1            # for each square denied to the enemy

    KING_ZONE_ATTACKS = RESTRICTED + 1         # [type], for each square
    KING_ATTACKERS = KING_ZONE_ATTACKS + 6     # [has a queen][attackers]
    KING_WEAK_SQUARES = KING_ATTACKERS + 2 * 6 # [has a queen][squares]
    KING_EXPOSURE = KING_WEAK_SQUARES + 2 * 9  # [squares that see the king], facing a queen
    SAFE_CHECKS = KING_EXPOSURE + 28           # [type]
    UNSAFE_CHECKS = SAFE_CHECKS + 6            # [type]
    CASTLING_RIGHTS = UNSAFE_CHECKS + 6        # [rights]
    TEMPO = CASTLING_RIGHTS + 3
    END = TEMPO + 1

# A middlegame value plus an endgame value times 2**32, so that one addition adds both.
ctypedef int64_t Tapered
# For the tuner: how often each weight counts for White, less how often for Black. Or NULL.
ctypedef int16_t* Trace

cdef enum:
    WEIGHT_COUNT = END

cdef Tapered WEIGHTS[WEIGHT_COUNT]


cdef inline int middlegame(Tapered value) noexcept nogil:
    return <int32_t>value

cdef inline int endgame(Tapered value) noexcept nogil:
    return (value + 0x80000000LL) >> 32

cdef inline Tapered score_term(Trace trace, int us, int weight, int times) noexcept nogil:
    """Count one weight so many times for the side `us`."""
    if trace:
        trace[weight] += times if us else -times
    return WEIGHTS[weight] * times

cdef inline int _king_relative_index(int us, int king, int square) noexcept nogil:
    cdef int ranks = (square >> 3) - (king >> 3)
    cdef int files = (square & 7) - (king & 7)
    return 8 * (7 + (ranks if us else -ranks)) + (files if files > 0 else -files)

cdef inline Tapered score_piece(
    Trace trace, int us, int piece_type, int square, int own_king, int enemy_king
) noexcept nogil:
    """The terms for a piece on its square, whatever it attacks."""
    cdef int row = piece_type - 1
    cdef int relative = square ^ (0 if us else 56) ^ (0 if own_king & 4 else 7)
    cdef int near_own = 120 * row + _king_relative_index(us, own_king, square)
    cdef int near_enemy = 120 * row + _king_relative_index(us, enemy_king, square)
    return (
        score_term(trace, us, Term.MATERIAL + row, 1)
        + score_term(trace, us, Term.PSQT + 64 * row + relative, 1)
        + score_term(trace, us, Term.NEAR_OWN_KING + near_own, 1)
        + score_term(trace, us, Term.NEAR_ENEMY_KING + near_enemy, 1)
    )
