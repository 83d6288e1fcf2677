from regence.board.core.bits cimport Bitboard
from regence.tablebase.generator.slice cimport SlicePtr
from regence.tablebase.index cimport PlacementPtr, PlacementRef
from regence.tablebase.reader cimport CodePtr, CodeRef

cdef struct Row:
    SlicePtr slice
    PlacementRef placement
    Bitboard legal
    CodePtr codes
    bint has_failed

ctypedef Row* RowPtr

cdef Bitboard BYTE_MASKS[256]  # Each bit of the index becomes a byte.

cdef bint score_exits(SlicePtr slice) noexcept nogil

cdef void _score_row(RowPtr row) noexcept nogil
cdef void _score_pawn(RowPtr row, int piece, Bitboard occupancy, Bitboard enemies) noexcept nogil
cdef void _score_move(RowPtr row, int piece, int target, int becomes) noexcept nogil
cdef void _score_double_step(RowPtr row, int piece, int target) noexcept nogil
cdef void _score_black_king_capture(RowPtr row, int victim) noexcept nogil
cdef void _remove(PlacementPtr placement, int square) noexcept nogil
cdef void _keep_better(int metric, CodePtr codes, CodeRef replies, Bitboard squares) noexcept nogil
