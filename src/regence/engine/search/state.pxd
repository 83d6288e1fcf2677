# All that one thread of the search works on.

from libc.stdint cimport int16_t, uint64_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport MAX_MOVES, Key, MoveCode, Position, PositionRef
from regence.engine.evaluation.nnue cimport Sums
from regence.engine.evaluation.pawns cimport STRUCTURES, Structure
from regence.engine.search.values cimport MAX_PLY
from regence.engine.search.transposition_table cimport BucketsPtr

cdef enum:
    ARRIVALS = 16 * 64     # a man and the square that it goes to
    CORRECTIONS = 1 << 14
    PAST_FRAMES = 4        # empty frames before the root, so that a node can look back
    PAST_KEYS = 100        # no earlier position can recur before the fifty-move rule applies

    # How many plies past the horizon every capture is seen. After that only recaptures are.
    FULL_SIGHT = 6
    RECAPTURES_ONLY = 0
    BLIND = -1             # not even those

ctypedef int16_t Merit
ctypedef Merit* MeritPtr

cdef struct Histories:
    Merit quiet[2][2][2][64 * 64]  # [colour][origin attacked][target attacked][squares]
    Merit continuation[ARRIVALS][ARRIVALS]
    Merit capture[ARRIVALS][8]     # [arrival][victim]
    Merit correction[2][3][CORRECTIONS]  # [colour][pawns, Black's pieces, White's][hash]
    Merit move_correction[ARRIVALS][64]  # [the last move][where the one before it went]

# Hands out the moves of a node, best first, generating them only when they are needed.
cdef struct Picker:
    int stage
    int first            # the table's move
    int killer
    int threshold        # what a capture must win to be tried early
    bint skip_quiets
    bint skip_losing
    int count
    int left
    int losing_count
    int losing_next
    MoveCode moves[MAX_MOVES]
    int ranks[MAX_MOVES]
    MoveCode losing[MAX_MOVES]

# One ply of the line being searched.
cdef struct Frame:
    Position position
    Sums sums            # the network's
    bint summed          # whether they are this position's
    int ply
    int reversible       # plies back to the last capture, pawn move or null move
    int evaluation       # NO_SCORE in check
    int doubt            # how far the correction history moved it
    int killer
    int excluded         # the move that a singular search leaves out
    int double_extensions
    int cutoffs          # among this node's siblings so far
    Bitboard attacked    # by the side that has just moved
    MeritPtr replies     # the row of `continuation` for the move played from here
    int quiet            # that move, if it was no capture or promotion
    int reduction        # of the search of that move, in plies
    int line_length
    MoveCode line[MAX_PLY + 2]
    Picker pickers[2]    # the second is for a singular search, which interrupts the first

ctypedef int (*Evaluator)(PositionRef pos) noexcept nogil

cdef struct Worker:
    Evaluator evaluator  # the variant's; orthodox chess has none
    bint losing          # captures are forced and men are a burden, so little may be pruned
    BucketsPtr table
    uint64_t nodes
    uint64_t next_poll
    uint64_t node_limit
    double deadline      # on the clock of `tree.now`; another thread may move it
    bint stopped
    int sight
    bint selective       # may prune and reduce; otherwise no mate within the depth is missed
    int root_depth
    int deepest
    int no_null_before   # the first ply at which a null move is allowed again
    Key keys[PAST_KEYS + MAX_PLY + 2]
    uint64_t effort[64 * 64]  # nodes under each root move
    Frame frames[PAST_FRAMES + MAX_PLY + 3]
    Structure structures[STRUCTURES]
    Histories histories

ctypedef Picker* PickerPtr
ctypedef Frame* FramePtr
ctypedef Worker* WorkerPtr
