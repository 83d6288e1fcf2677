# The state of one search thread: its stack of frames, its histories and its limits.

from libc.stdint cimport int16_t, uint64_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport MAX_MOVES, Key, MoveCode, Position
from regence.engine.evaluation.nnue cimport Accumulator
from regence.engine.evaluation.pawns cimport PAWN_TABLE_SIZE, PawnEntry
from regence.engine.evaluation.variants.registry cimport Evaluator
from regence.engine.search.transposition_table cimport TTPtr
from regence.engine.search.values cimport MAX_PLY

cdef enum:
    PIECE_TO_SIZE = 16 * 64  # a coloured piece and the square that it moves to
    CORRECTION_SIZE = 1 << 14
    PAST_FRAMES = 4          # empty frames before the root, so that any node can look back
    PAST_KEYS = 100          # no earlier position can recur before the fifty-move rule applies

    # The quiescence search tries every capture for so many plies, and after that only recaptures.
    FULL_QSEARCH_DEPTH = 6
    RECAPTURES_ONLY = 0
    NO_QSEARCH = -1

ctypedef int16_t HistoryScore
ctypedef HistoryScore* HistoryPtr

cdef struct Histories:
    HistoryScore main[2][2][2][64 * 64]  # [colour][origin attacked][target attacked][from and to]
    HistoryScore continuation[PIECE_TO_SIZE][PIECE_TO_SIZE]  # [an earlier move][this move]
    HistoryScore capture[PIECE_TO_SIZE][8]                   # [the move][its victim]
    HistoryScore correction[2][3][CORRECTION_SIZE]   # [turn][pawns, Black's pieces, White's][hash]
    HistoryScore move_correction[PIECE_TO_SIZE][64]  # [the last move][target of the one before]

# Hands out the moves of a node, best first. It generates them only when they are needed.
cdef struct MovePicker:
    int stage
    int tt_move
    int killer
    int see_threshold  # what a capture must win to count as good
    bint skip_quiets
    bint skip_bad_captures
    int count          # of `moves`
    int remaining      # of those, the ones that have not been picked yet
    int bad_count
    int next_bad
    MoveCode moves[MAX_MOVES]
    int sort_keys[MAX_MOVES]
    MoveCode bad_captures[MAX_MOVES]

# One ply of the search stack. `frame[-1]` is the parent, and `frame[1]` the child.
cdef struct Frame:
    Position position
    Accumulator accumulator
    bint is_accumulator_ready
    int ply
    int reversible_plies  # back to the last capture, pawn move or null move
    int static_eval       # NO_SCORE in check
    int eval_correction   # how far the correction history moved it, either way
    int killer
    int excluded_move     # the move that a singular search leaves out
    bint is_table_win     # the tables have settled the result, and only a mate is looked for
    int double_extensions
    int cutoff_count      # among this node's siblings so far
    Bitboard threats      # the squares that the opponent attacks
    # The next three describe the move that is being searched from here.
    HistoryPtr continuation_history
    int quiet_move        # NULL_MOVE if it is a capture or a promotion to a queen
    int reduction         # in plies
    int pv_length
    MoveCode pv[MAX_PLY + 2]
    MovePicker pickers[2]  # the second is for a singular search, which interrupts the first

cdef struct Worker

# The score of a node by the endgame tables, or NO_SCORE. The search calls it through a pointer, so
# that an engine which needs no tables does not load them.
ctypedef int (*TableProbe)(Worker* worker, Frame* frame, int depth) noexcept nogil

cdef struct Worker:
    Evaluator evaluator   # the variant's; NULL in orthodox chess
    bint is_losing_chess  # captures are forced and pieces are a burden, so little may be pruned
    bint uses_network     # it evaluates as in chess, and adds the variant's evaluation if any
    TTPtr tt
    int table_pieces      # the most that a table has; 0 if none is probed
    TableProbe probe_tables
    void* probing         # the state of `probe_tables`
    uint64_t nodes
    uint64_t next_poll    # the node count at which the limits are next checked
    uint64_t node_limit
    double deadline       # on the clock of `native.now`; another thread may change it
    bint stopped
    int qsearch_depth
    bint selective        # may prune and reduce; otherwise no mate within the depth is missed
    int root_depth
    int seldepth
    int null_move_min_ply  # set while a null move is being verified
    Key keys[PAST_KEYS + MAX_PLY + 2]  # of the game and the current line, to find repetitions
    uint64_t root_move_nodes[64 * 64]
    Frame frames[PAST_FRAMES + MAX_PLY + 3]
    PawnEntry pawn_table[PAWN_TABLE_SIZE]
    Histories histories

ctypedef MovePicker* MovePickerPtr
ctypedef Frame* FramePtr
ctypedef Worker* WorkerPtr
