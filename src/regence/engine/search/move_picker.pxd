from regence.board.core.attacks cimport ATTACKS, king_of, piece_attacks
from regence.board.core.bits cimport contains
from regence.board.core.types cimport (
    NULL_MOVE, PAWN, PositionRef, mover_of, occupied, target_of,
)
from regence.engine.search.state cimport FramePtr, PickerPtr, WorkerPtr

cdef enum:
    # The stages, in order.
    TABLE_MOVE
    LIST_CAPTURES
    WINNING_CAPTURES
    KILLER
    LIST_QUIETS
    QUIETS
    LOSING_CAPTURES

cdef int next_move(WorkerPtr worker, FramePtr frame, PickerPtr picker) noexcept nogil

cdef void _list_captures(WorkerPtr worker, FramePtr frame, PickerPtr picker) noexcept nogil
cdef void _list_quiets(WorkerPtr worker, FramePtr frame, PickerPtr picker) noexcept nogil


cdef inline PickerPtr pick_all(FramePtr frame, int first) noexcept nogil:
    """`frame.attacked` must be set. `first` may be any 16 bits."""
    cdef PickerPtr picker = &frame.pickers[frame.excluded != NULL_MOVE]
    picker.stage = TABLE_MOVE
    picker.first = first
    picker.killer = frame.killer
    picker.threshold = -60
    picker.skip_quiets = picker.skip_losing = False
    picker.losing_count = picker.losing_next = 0
    return picker

cdef inline PickerPtr pick_captures(FramePtr frame, int first, int threshold) noexcept nogil:
    """Only the captures and queenings that win `threshold`, after `first` if that is one."""
    cdef PickerPtr picker = pick_all(frame, first)
    picker.threshold = threshold
    picker.skip_quiets = picker.skip_losing = True
    return picker

cdef inline bint checks_directly(PositionRef pos, int move) noexcept nogil:
    cdef int mover = mover_of(pos, move)
    cdef int king = king_of(pos, pos.turn ^ 1)
    if mover == PAWN:
        return contains(ATTACKS.pawn[pos.turn][target_of(move)], king)
    return contains(piece_attacks(mover, target_of(move), occupied(pos)), king)
