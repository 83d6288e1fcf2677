# Any number of threads may probe at once, without the GIL. A probe takes the GIL only to open a
# file, so a thread that holds the GIL must not wait for one that probes.
from regence.board.core.bits cimport popcount
from regence.board.core.types cimport MovePtr, PositionRef, occupied
from regence.tablebase.syzygy.lookup cimport ProbePtr, SyzygyRef

# These two give `lookup.NOT_FOUND` if the position is not covered, or if a file that it needs is
# absent or damaged. `TableSet.errors()` tells of the damaged ones. Both ignore the halfmove clock.
cdef int syzygy_wdl(SyzygyRef tables, PositionRef pos) noexcept nogil
cdef int syzygy_dtz(SyzygyRef tables, PositionRef pos) noexcept nogil

# The same for a legal position of standard chess, with no castling rights and at most 15 pieces.
cdef int search_wdl(ProbePtr probe, PositionRef pos) noexcept nogil
cdef int search_dtz(ProbePtr probe, PositionRef pos) noexcept nogil

cdef int _list_captures(PositionRef pos, MovePtr moves) noexcept nogil
cdef int _bounded_wdl(ProbePtr probe, PositionRef pos, int alpha, int beta) noexcept nogil
cdef int _exact_wdl(ProbePtr probe, PositionRef pos, bint* capture_decides) noexcept nogil
cdef int _direct_dtz(ProbePtr probe, PositionRef pos, int wdl, bint capture_decides) noexcept nogil
cdef int _dtz_from_replies(ProbePtr probe, PositionRef pos, int wdl) noexcept nogil


cdef inline bint syzygy_covers(SyzygyRef tables, PositionRef pos) noexcept nogil:
    return popcount(occupied(pos)) <= tables.largest and not pos.castling and not pos.variant

cdef inline int dtz_of_zeroing_move(int wdl) noexcept nogil:
    """The DTZ of a position whose best move is a capture or a pawn's move."""
    return wdl * 101 if wdl & 1 else wdl // 2
