# A slice is all the positions of an ending that share their pawns. No move within it resets the
# fifty-move count, and no move that leaves it can be taken back. It is solved 64 positions at a
# time: a bitboard stands for the squares of the black king in one row.

from libc.stdint cimport uint8_t

from regence.board.core.bits cimport Bitboard, bit
from regence.tablebase.index cimport MAX_EXTRAS
from regence.tablebase.reader cimport CodePtr, TablesPtr

cdef enum:
    MAX_KING_STEPS = 16  # A step onto the long diagonal counts twice, as it has two reflections.

cdef struct KingStep:
    int first_row  # of the rows that have the king on its new square
    int symmetry   # what brings it back into the triangle

cdef struct Losses:
    int count
    int* rows
    Bitboard* squares

cdef struct Slice:
    TablesPtr tables
    bint is_stopped
    int metric
    int ending
    int part
    int first_row  # within the part
    int rows
    Bitboard pawns

    # The pieces other than kings and pawns, and where their digits lie in a row's number.
    int count
    int pieces[MAX_EXTRAS]
    int shifts[MAX_EXTRAS]

    int king_shift
    int king_places
    int king_squares[64]
    int step_counts[64]
    KingStep steps[64][MAX_KING_STEPS]

    # For each side to move.
    CodePtr codes[2]
    Bitboard* legal[2]

    # The search for one side's wins.
    Bitboard* not_won    # with the winner to move
    Bitboard* may_lose   # with the loser to move
    uint8_t* win_due     # the next ply at which an exit wins in each row
    uint8_t* loss_due    # the next ply at which each row must be checked for losses
    uint8_t* has_won     # whether each row has a win at this ply
    int last_due
    Losses losses[2]     # of even and of odd plies

ctypedef Slice* SlicePtr


cdef inline int square_in_row(SlicePtr slice, int row, int piece) noexcept nogil:
    return row >> slice.shifts[piece] & 63

cdef inline Bitboard occupied_in_row(SlicePtr slice, int row) noexcept nogil:
    """Everything but the black king."""
    cdef Bitboard squares = slice.pawns | bit(slice.king_squares[row >> slice.king_shift])
    cdef int piece
    for piece in range(slice.count):
        squares |= bit(square_in_row(slice, row, piece))
    return squares
