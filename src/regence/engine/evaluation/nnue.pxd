from libc.stdint cimport int16_t, int32_t

from regence.board.core.types cimport PositionRef

ctypedef const int16_t* Row

cdef extern from "simd.h" nogil:
    void shift "regence_shift"(int16_t*, Row, const Row*, int, const Row*, int, long)
    void shift_wide "regence_shift_wide"(int16_t*, Row, const Row*, int, const Row*, int, long)
    int32_t weigh "regence_weigh"(Row ours, Row theirs, Row weights, long width)
    int32_t weigh_wide "regence_weigh_wide"(Row ours, Row theirs, Row weights, long width)

cdef enum:
    # These follow the format in `network_file.py`.
    INPUTS = 2 * 6 * 64  # [enemy][piece type][square], with the viewer's king on the left half
    STAGES = 8           # of the game, by the number of men; each has its own output weights
    SCALE = 10404        # of the weighed neurons, to a centipawn: 255 * 255 * 16 / 100
    WHOLE = 256          # a `trust` of one

cdef struct Network:
    int width
    bint wide            # AVX2
    int16_t* inputs      # [INPUTS + 1][width]; the last row is the bias
    int16_t* outputs     # [STAGES][mover, other][width]
    int biases[STAGES]   # in centipawns
    int trust[STAGES]    # in the hand evaluation

# The hidden layer before clipping, [viewer][width]. A move changes only a few of its terms.
ctypedef int16_t* Sums

cdef int network_width() noexcept nogil
cdef void refresh_sums(Sums sums, PositionRef pos) noexcept nogil
cdef void update_sums(Sums sums, PositionRef pos, Sums earlier, PositionRef before) noexcept nogil
cdef int judge(Sums sums, PositionRef pos, int by_hand) noexcept nogil

cdef void _refresh_side(Sums sums, PositionRef pos, int viewer) noexcept nogil
