from regence.board.core.bits cimport popcount
from regence.board.core.rule_set cimport rules_of
from regence.board.core.types cimport PositionRef, non_pawn_pieces
from regence.engine.search.state cimport FramePtr, WorkerPtr
from regence.engine.search.transposition_table cimport TTData, TTDataPtr, TTEntryPtr

cdef enum:
    POLL_INTERVAL = 512  # nodes between readings of the clock: a fraction of a millisecond

cdef enum NodeType:
    PV   # on the principal variation, so its exact score is wanted
    CUT  # expected to fail high
    ALL  # expected to fail low

# The local variables of one call of the search, which its steps share.
cdef struct Node:
    WorkerPtr worker
    FramePtr frame
    NodeType node_type
    int alpha
    int beta
    int depth
    bint improving  # the mover's static evaluation is higher than on their last turn
    int move_count  # searched or pruned so far
    int best_score
    int best_move
    TTEntryPtr tt_entry
    TTData tt_data

ctypedef Node* NodePtr

cdef void do_move(WorkerPtr worker, FramePtr frame, int move) noexcept nogil
cdef int score_by_rule(WorkerPtr worker, FramePtr frame) noexcept nogil
cdef int score_without_moves(FramePtr frame) noexcept nogil
cdef int evaluate_node(WorkerPtr worker, FramePtr frame, TTDataPtr tt_data) noexcept nogil
cdef void store_result(
    WorkerPtr worker, FramePtr frame, TTEntryPtr entry, TTDataPtr result) noexcept nogil
cdef void update_pv(FramePtr frame, int move) noexcept nogil
cdef void check_limits(WorkerPtr worker) noexcept nogil

cdef inline bint has_forced_reply(PositionRef pos) noexcept nogil:
    """Whether the mover is in check or must capture. Then the static evaluation means nothing."""
    return (pos.checkers | pos.must_capture) != 0

cdef inline bint has_spare_moves(PositionRef pos) noexcept nogil:
    """Whether zugzwang is unlikely: the mover has a piece, or a horde of pawns.

    In an ending of five pieces or fewer, only one move may hold, whatever the mover has.
    """
    if not pos.variant and popcount(pos.types[0]) <= 5:
        return False
    if non_pawn_pieces(pos, pos.turn):
        return True
    return pos.variant and rules_of(pos).horde and popcount(pos.colors[pos.turn]) > 12

cdef inline bint can_repeat(PositionRef pos) noexcept nogil:
    """Whether the position before the last move could ever occur again."""
    return pos.halfmove_clock or rules_of(pos).pockets
