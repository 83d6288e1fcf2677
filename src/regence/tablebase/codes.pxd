# A table holds one byte for each position in each of two metrics, for the side to move. In both,
# a larger code is better, so that the best move is the one with the largest code.
#
#           DTM, to mate             DTZ, to a capture, a pawn's move or mate
#   loss    plies / 2                plies
#   draw    128                      128, which includes all that the fifty-move rule draws
#   win     256 - (plies + 1) / 2    256 - plies
#
# The longest mate with five pieces is a loss in 254 plies, which just fits.

cdef enum:
    DTM = 0
    DTZ = 1

    MATED = 0
    DRAWN = 128
    NO_CODE = -1  # The table is missing or damaged.

    LONGEST_DTM = 254
    LONGEST_DTZ = 100


cdef inline int loss_code(int metric, int plies) noexcept nogil:
    return plies >> 1 if metric == DTM else plies

cdef inline int win_code(int metric, int plies) noexcept nogil:
    return 256 - ((plies + 1) >> 1 if metric == DTM else plies)

cdef inline int plies_of(int metric, int code) noexcept nogil:
    """The distance of a win or a loss, without a sign."""
    if code > DRAWN:
        return 2 * (256 - code) - 1 if metric == DTM else 256 - code
    return 2 * code if metric == DTM else code

cdef inline int sign_of(int code) noexcept nogil:
    return (code > DRAWN) - (code < DRAWN)

cdef inline int code_of_zeroing_move(int metric, int child) noexcept nogil:
    """What a capture or a pawn's move is worth, if the position after it has the code `child`."""
    if metric == DTM:
        return 255 - child + (child >> 7)
    return DRAWN - 127 * sign_of(child)
