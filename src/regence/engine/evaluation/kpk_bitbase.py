"""King and pawn against king, solved at import by working back from the promotions.

The pawn is White's. One bitboard holds every square of the black king, so it takes about a
millisecond.
"""

import cython
from cython.cimports.regence.board.core.attacks import (
    ATTACKS,
    bishop_attacks,
    king_of,
    rook_attacks,
)
from cython.cimports.regence.board.core.bits import Bitboard, bit, contains, east, lsb, west
from cython.cimports.regence.board.core.types import PAWN, WHITE, PositionRef
from cython.cimports.regence.engine.evaluation.kpk_bitbase import LOST


def pawn_wins(pos: PositionRef, strong: cython.int) -> cython.bint:
    pawn: cython.int = lsb(pos.types[PAWN])
    view: cython.int = (0 if strong else 56) | (7 if pawn & 4 else 0)
    lost: Bitboard = LOST[pos.turn == strong][pawn ^ view][king_of(pos, strong) ^ view]
    return contains(lost, king_of(pos, strong ^ 1) ^ view)


def _solve(pawn: cython.int) -> cython.void:
    """The squares ahead of the pawn are already solved."""
    growing: cython.bint = True
    king: cython.int
    while growing:
        growing = False
        for king in range(64):
            if king == pawn:
                continue
            lost: Bitboard = _after_a_push(pawn, king)
            steps: Bitboard = ATTACKS.king[king] & ~bit(pawn)
            while steps:
                lost |= LOST[False][pawn][lsb(steps)]
                steps &= steps - 1
            guarded: Bitboard = ATTACKS.king[king] | ATTACKS.pawn[WHITE][pawn]
            lost &= ~(guarded | bit(king) | bit(pawn))
            growing |= lost != LOST[True][pawn][king]
            LOST[True][pawn][king] = lost
            # Black loses if it has a move, and none that escapes or takes the pawn.
            doomed: Bitboard = _around(~guarded) & ~_around(~guarded & ~lost)
            LOST[False][pawn][king] = doomed & ~(ATTACKS.king[king] | bit(king) | bit(pawn))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _after_a_push(pawn: cython.int, king: cython.int) -> Bitboard:
    step: cython.int = pawn + 8
    if king == step:
        return 0
    if step < 56:
        leap: Bitboard = LOST[False][step + 8][king] & ~bit(step) if pawn < 16 else 0
        return LOST[False][step][king] | leap
    # A new queen wins unless it is taken. Where it would stalemate, a rook may not.
    by_rook: Bitboard = ATTACKS.king[king] | rook_attacks(step, bit(king))
    by_queen: Bitboard = by_rook | bishop_attacks(step, bit(king))
    taken: Bitboard = 0 if contains(ATTACKS.king[king], step) else ATTACKS.king[step]
    return (by_queen | _around(~by_rook)) & ~(taken | bit(step))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _around(squares: Bitboard) -> Bitboard:
    """Every square that is a king's step from one of these."""
    beside: Bitboard = east(squares) | west(squares)
    return beside | (beside | squares) << 8 | (beside | squares) >> 8


_pawn = cython.declare(cython.int)
for _pawn in range(55, 7, -1):
    if not _pawn & 4:
        _solve(_pawn)
