from regence.engine.search.node cimport NodePtr
from regence.engine.search.state cimport MovePickerPtr

cdef enum:
    # Depths are in plies, and margins in centipawns.
    FUTILITY_DEPTH = 8
    FUTILITY_BASE = 110
    FUTILITY_MARGIN = 95            # for each ply of depth
    HISTORY_PRUNING_DEPTH = 4
    HISTORY_PRUNING_SCORE = -3000   # for each ply of depth
    QUIET_SEE_MARGIN = -22          # times the square of the depth
    NOISY_SEE_MARGIN = -95          # for each ply of depth

    # Reductions are added up in fractions of a ply.
    ONE_PLY = 1024
    HISTORY_PER_PLY = 8192
    CORRECTION_PER_PLY = 120
    DEEP_ROOT_DEPTH = 12            # from here on, the root's reductions are halved

cdef bint prune_move(NodePtr node, MovePickerPtr picker, int move) noexcept nogil
cdef int late_move_reduction(NodePtr node, int move) noexcept nogil
