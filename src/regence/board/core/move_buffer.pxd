# Adds moves to a list of `n`, and returns its new length. With `keep` false they are only counted.
from regence.board.core.bits cimport Bitboard, lsb, popcount
from regence.board.core.types cimport NORMAL, MovePtr, make_move

cdef inline int add_moves(
    MovePtr moves, int n, int origin, Bitboard targets, bint keep
) noexcept nogil:
    if not keep:
        return n + popcount(targets)
    while targets:
        moves[n] = make_move(origin, lsb(targets), NORMAL)
        n += 1
        targets &= targets - 1
    return n

cdef inline int add_steps(
    MovePtr moves, int n, int step, Bitboard targets, int kind, bint keep
) noexcept nogil:
    """Each comes from `step` squares before its target: a pawn's move or, with no step, a drop."""
    if not keep:
        return n + popcount(targets)
    while targets:
        moves[n] = make_move(lsb(targets) - step, lsb(targets), kind)
        n += 1
        targets &= targets - 1
    return n
