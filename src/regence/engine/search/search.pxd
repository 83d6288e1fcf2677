from regence.board.core.types cimport MovePtr
from regence.engine.search.state cimport FramePtr, PickerPtr, WorkerPtr
from regence.engine.search.transposition_table cimport EntryPtr, Recollection

cdef enum Kind:
    PRINCIPAL  # on the best line: its exact score is wanted
    CUT        # expected to be refuted by one move
    ALL        # expected to fail with every move

cdef enum:
    # Margins are in centipawns, and per ply of depth unless they say otherwise.
    REVERSE_FUTILITY_DEPTH = 8
    REVERSE_FUTILITY_MARGIN = 70
    SACRIFICE = 100             # in all
    HINDSIGHT_MARGIN = 75       # in all
    NULL_MOVE_DEPTH = 3
    NULL_MOVE_SURPLUS = 180     # above beta, for each further ply of reduction
    NULL_MOVE_VERIFIED_DEPTH = 12
    PROBCUT_DEPTH = 5
    PROBCUT_MARGIN = 190        # in all
    UNGUIDED_DEPTH = 4
    FUTILITY_DEPTH = 8
    FUTILITY_BASE = 110         # in all
    FUTILITY_MARGIN = 95
    BAD_HISTORY_DEPTH = 4
    BAD_HISTORY_MERIT = -3000
    QUIET_LOSS = -22            # per ply squared
    NOISY_LOSS = -95
    SINGULAR_DEPTH = 6
    DOUBLE_EXTENSION_MARGIN = 18  # in all
    MAX_DOUBLE_EXTENSIONS = 8
    DEEPER_MARGIN = 45          # in all

    # Reductions are reckoned in fractions of a ply.
    ONE_PLY = 1024
    MERIT_PER_PLY = 8192
    DOUBT_PER_PLY = 120
    CURIOUS_DEPTH = 12

cdef struct Node:
    WorkerPtr worker
    FramePtr frame
    Kind kind
    int alpha
    int beta
    int depth
    bint improving      # the mover stands better than on its last turn
    int moves_tried
    int best            # score
    int best_move
    EntryPtr entry
    Recollection known

ctypedef Node* NodePtr

cdef int search_root(
    WorkerPtr worker, MovePtr moves, int count, int alpha, int beta, int depth) noexcept nogil

cdef int _search(
    WorkerPtr worker, FramePtr frame, int alpha, int beta, int depth, Kind kind) noexcept nogil
cdef int _survey(NodePtr node) noexcept nogil
cdef int _hindsight(FramePtr frame, int depth) noexcept nogil
cdef int _prune_node(NodePtr node, int guess) noexcept nogil
cdef int _null_move(NodePtr node, int guess, bint besieged) noexcept nogil
cdef int _probcut(NodePtr node) noexcept nogil
cdef int _search_moves(NodePtr node) noexcept nogil
cdef bint _prune_move(NodePtr node, PickerPtr picker, int move) noexcept nogil
cdef int _singular_extension(NodePtr node) noexcept nogil
cdef void _search_move(NodePtr node, int move, int extension) noexcept nogil
cdef int _reduction(NodePtr node, int move) noexcept nogil
cdef void _record(NodePtr node) noexcept nogil
