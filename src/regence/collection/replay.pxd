from libc.stdint cimport uint64_t

from regence.board.core.bits cimport popcount
from regence.board.core.types cimport PAWN, QUEEN, Key, PositionRef, men_of
from regence.board.core.legality cimport to_public
from regence.pgn.record cimport Record, line_of

cdef enum:
    NO_MOVE = 0xFFFF
    OPENING_POSITIONS = 61  # no named one takes more than 36 half-moves by the shortest way
    BITBOARDS = 14


cdef inline uint64_t material_of(PositionRef pos) noexcept nogil:
    """Six bits for the count of each kind of man but the king, from Black's pawns upwards."""
    cdef uint64_t counts = 0
    cdef int color, piece_type
    for color in range(2):
        for piece_type in range(PAWN, QUEEN + 1):
            counts |= <uint64_t>popcount(men_of(pos, color, piece_type)) << 6 * (
                5 * color + piece_type - PAWN
            )
    return counts

cdef inline Key mixed(uint64_t bits) noexcept nogil:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL + 1
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31

cdef inline int move_after(Record record, Py_ssize_t ply) noexcept:
    """With castling as the king taking its rook, so that every variant spells it alike."""
    return to_public(line_of(record)[ply], True) if ply < record.plies else NO_MOVE
