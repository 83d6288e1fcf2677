from regence.board.core.attacks cimport ATTACKS, king_of, piece_attacks
from regence.board.core.bits cimport contains
from regence.board.core.types cimport (
    NULL_MOVE, PAWN, PositionRef, moved_type, occupied, target_of,
)
from regence.engine.search.state cimport FramePtr, MovePickerPtr, WorkerPtr

cdef enum:
    # The stages, in order.
    TT_MOVE
    GENERATE_CAPTURES
    GOOD_CAPTURES
    KILLER
    GENERATE_QUIETS
    QUIETS
    BAD_CAPTURES

cdef enum:
    GOOD_CAPTURE_THRESHOLD = -60  # a capture that loses less than a pawn is still tried early

cdef int next_move(WorkerPtr worker, FramePtr frame, MovePickerPtr picker) noexcept nogil

cdef void _generate_captures(
    WorkerPtr worker, FramePtr frame, MovePickerPtr picker) noexcept nogil
cdef void _generate_quiets(WorkerPtr worker, FramePtr frame, MovePickerPtr picker) noexcept nogil


cdef inline MovePickerPtr init_picker(FramePtr frame, int tt_move) noexcept nogil:
    """Pick all the moves. `frame.threats` must be set. `tt_move` may be any 16 bits."""
    cdef MovePickerPtr picker = &frame.pickers[frame.excluded_move != NULL_MOVE]
    picker.stage = TT_MOVE
    picker.tt_move = tt_move
    picker.killer = frame.killer
    picker.see_threshold = GOOD_CAPTURE_THRESHOLD
    picker.skip_quiets = picker.skip_bad_captures = False
    picker.bad_count = picker.next_bad = 0
    return picker

cdef inline MovePickerPtr init_capture_picker(
    FramePtr frame, int tt_move, int see_threshold
) noexcept nogil:
    """Pick only a noisy `tt_move`, and then the noisy moves that win `see_threshold`."""
    cdef MovePickerPtr picker = init_picker(frame, tt_move)
    picker.see_threshold = see_threshold
    picker.skip_quiets = picker.skip_bad_captures = True
    return picker

cdef inline bint gives_direct_check(PositionRef pos, int move) noexcept nogil:
    cdef int mover = moved_type(pos, move)
    cdef int king = king_of(pos, pos.turn ^ 1)
    if mover == PAWN:
        return contains(ATTACKS.pawn[pos.turn][target_of(move)], king)
    return contains(piece_attacks(mover, target_of(move), occupied(pos)), king)
