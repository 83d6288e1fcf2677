from regence.board.core.types cimport MovePtr
from regence.engine.search.node cimport NodePtr, NodeType
from regence.engine.search.state cimport FramePtr, WorkerPtr

cdef enum:
    # Depths are in plies, and margins in centipawns.
    HINDSIGHT_MARGIN = 75
    REVERSE_FUTILITY_MAX_DEPTH = 8
    REVERSE_FUTILITY_MARGIN = 70  # for each ply of depth
    SACRIFICE_MARGIN = 100        # a lead of this size may be the opponent's sacrifice
    NULL_MOVE_MIN_DEPTH = 3
    NULL_MOVE_MARGIN = 180        # above beta, for each further ply of reduction
    NULL_MOVE_VERIFICATION_DEPTH = 12
    PROBCUT_MIN_DEPTH = 5
    PROBCUT_MARGIN = 190
    IIR_MIN_DEPTH = 4             # internal iterative reduction
    SINGULAR_MIN_DEPTH = 6
    DOUBLE_EXTENSION_MARGIN = 18
    MAX_DOUBLE_EXTENSIONS = 8     # in one line
    DEEPER_SEARCH_MARGIN = 45

cdef int search_root(
    WorkerPtr worker, MovePtr moves, int count, int alpha, int beta, int depth) noexcept nogil

cdef int _search(
    WorkerPtr worker, FramePtr frame, int alpha, int beta, int depth, NodeType node_type
) noexcept nogil
cdef int _probe_tables(
    WorkerPtr worker, FramePtr frame, int alpha, int beta, int depth, NodeType node_type
) noexcept nogil
cdef int _prepare_node(NodePtr node) noexcept nogil
cdef int _hindsight_adjustment(FramePtr frame, int depth) noexcept nogil
cdef int _prune_node(NodePtr node, int estimate) noexcept nogil
cdef int _null_move_search(NodePtr node, int estimate, bint is_king_in_danger) noexcept nogil
cdef int _probcut(NodePtr node) noexcept nogil
cdef int _search_moves(NodePtr node) noexcept nogil
cdef int _singular_extension(NodePtr node) noexcept nogil
cdef void _search_move(NodePtr node, int move, int extension) noexcept nogil
cdef void _finish_node(NodePtr node) noexcept nogil
