from libc.stdint cimport uint8_t

from regence.board.core.bits cimport FILE_A, Bitboard, lsb, pext
from regence.board.core.types cimport (
    BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE, PositionRef, diagonal_sliders, pieces_of,
    straight_sliders,
)

cdef extern from *:
    const Bitboard FILE_B "0x0202020202020202ULL"
    const Bitboard DIAGONAL_C2_H7 "0x0080402010080400ULL"

cdef struct Slider:
    Bitboard mask  # the squares whose occupancy matters
    Bitboard* attacks

cdef struct AttackTables:
    bint use_pext
    Bitboard pawn[2][64]
    Bitboard knight[64]
    Bitboard king[64]
    Bitboard diagonals[64]      # a bishop's reach on an empty board
    Bitboard straights[64]      # a rook's reach on an empty board
    Slider bishop[64]
    Slider rook[64]
    # The portable path gathers a line's six inner squares into an index by multiplication.
    Bitboard diagonal_a1h8[64]
    Bitboard diagonal_a8h1[64]
    Bitboard along_rank[8][64]  # the same attacks on every rank
    Bitboard along_file[8][64]  # attacks on the a-file
    uint8_t distance[64][64]    # in king steps
    Bitboard between[64][64]    # without the ends
    Bitboard line[64][64]       # from edge to edge, or empty
    Bitboard slides[107648]     # 5,248 for bishops and 102,400 for rooks

cdef AttackTables ATTACKS

cdef Bitboard _ray(int square, int files, int ranks, Bitboard blockers) noexcept nogil
cdef Bitboard _both_ways(int square, int files, int ranks, Bitboard blockers) noexcept nogil
cdef void _fill_steps() noexcept nogil
cdef void _fill_lines() noexcept nogil
cdef void _fill_portable() noexcept nogil
cdef void _fill_pext() noexcept nogil


cdef inline int rank_index(Bitboard one_per_file) noexcept nogil:
    return (one_per_file * FILE_B) >> 58

cdef inline int file_index(Bitboard on_a_file) noexcept nogil:
    return (on_a_file * DIAGONAL_C2_H7) >> 58

cdef inline Bitboard _slide_along(Bitboard line, int square, Bitboard occupancy) noexcept nogil:
    return line & ATTACKS.along_rank[square & 7][rank_index(occupancy & line)]

cdef inline Bitboard portable_bishop_attacks(int square, Bitboard occupancy) noexcept nogil:
    return (_slide_along(ATTACKS.diagonal_a1h8[square], square, occupancy)
            | _slide_along(ATTACKS.diagonal_a8h1[square], square, occupancy))

cdef inline Bitboard portable_rook_attacks(int square, Bitboard occupancy) noexcept nogil:
    cdef int file = square & 7
    return (_slide_along((<Bitboard>255) << (square & 56), square, occupancy)
            | ATTACKS.along_file[square >> 3][file_index((occupancy >> file) & FILE_A)] << file)

cdef inline Bitboard bishop_attacks(int square, Bitboard occupancy) noexcept nogil:
    if ATTACKS.use_pext:
        return ATTACKS.bishop[square].attacks[pext(occupancy, ATTACKS.bishop[square].mask)]
    return portable_bishop_attacks(square, occupancy)

cdef inline Bitboard rook_attacks(int square, Bitboard occupancy) noexcept nogil:
    if ATTACKS.use_pext:
        return ATTACKS.rook[square].attacks[pext(occupancy, ATTACKS.rook[square].mask)]
    return portable_rook_attacks(square, occupancy)

cdef inline Bitboard piece_attacks(int piece_type, int square, Bitboard occupancy) noexcept nogil:
    """The attacks of any piece but a pawn."""
    if piece_type == KNIGHT:
        return ATTACKS.knight[square]
    if piece_type == BISHOP:
        return bishop_attacks(square, occupancy)
    if piece_type == ROOK:
        return rook_attacks(square, occupancy)
    if piece_type == QUEEN:
        return bishop_attacks(square, occupancy) | rook_attacks(square, occupancy)
    return ATTACKS.king[square]

cdef inline Bitboard attackers_to(PositionRef pos, int square, Bitboard occupancy) noexcept nogil:
    """Both sides' attackers of a square, when only `occupancy` blocks the lines."""
    return ((ATTACKS.pawn[BLACK][square] & pieces_of(pos, WHITE, PAWN))
            | (ATTACKS.pawn[WHITE][square] & pieces_of(pos, BLACK, PAWN))
            | (ATTACKS.knight[square] & pos.types[KNIGHT])
            | (ATTACKS.king[square] & pos.types[KING])
            | (bishop_attacks(square, occupancy) & diagonal_sliders(pos))
            | (rook_attacks(square, occupancy) & straight_sliders(pos)))

cdef inline bint is_attacked(
    PositionRef pos, int color, int square, Bitboard occupancy
) noexcept nogil:
    return (attackers_to(pos, square, occupancy) & pos.colors[color] & occupancy) != 0

cdef inline int king_of(PositionRef pos, int color) noexcept nogil:
    return lsb(pieces_of(pos, color, KING))
