from regence.board.core.bits cimport Bitboard
from regence.tablebase.generator.slice cimport KingStep, SlicePtr

cdef Bitboard without_escape(SlicePtr slice, int loser, int row, Bitboard squares) noexcept nogil
cdef void win_before(SlicePtr slice, int winner, int row, Bitboard lost, int code) noexcept nogil
cdef void recheck_before(SlicePtr slice, int loser, int row, int ply) noexcept nogil
cdef void record_wins(SlicePtr slice, int winner, int row, Bitboard squares, int code) noexcept nogil

cdef int _row_after_step(SlicePtr slice, int row, const KingStep* step) noexcept nogil
cdef Bitboard _king_steps(Bitboard kings) noexcept nogil
