# The special scores. Scores are in centipawns, for the side to move.

cdef enum:
    MAX_PLY = 246

    DRAW = 0
    KNOWN_WIN = 2000    # added once a mate is only a matter of technique
    MAX_EVAL = 20000
    MATE_BOUND = 31000  # this and anything beyond it is a mate, though maybe of unknown length
    TABLE_WIN = 31400   # less the plies from the root to a table that gives no distance to mate
    MATE = 32000        # less the plies from the root to the mate
    INFINITE = 32001
    NO_SCORE = 32002


cdef inline bint is_mate(int score) noexcept nogil:
    return score >= MATE_BOUND or score <= -MATE_BOUND

cdef inline bint is_table_win(int score) noexcept nogil:
    """Whether it is a win or a loss whose distance to mate is not known."""
    return is_mate(score) and -TABLE_WIN <= score <= TABLE_WIN

cdef inline int clamp(int value, int bound) noexcept nogil:
    return max(-bound, min(bound, value))
