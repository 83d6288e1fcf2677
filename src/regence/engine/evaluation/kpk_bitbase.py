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


def probe_kpk(pos: PositionRef, strong: cython.int) -> cython.bint:
    """Whether the side with the pawn wins."""
    pawn: cython.int = lsb(pos.types[PAWN])
    flip: cython.int = (0 if strong else 56) | (7 if pawn & 4 else 0)
    lost: Bitboard = LOST[pos.turn == strong][pawn ^ flip][king_of(pos, strong) ^ flip]
    return contains(lost, king_of(pos, strong ^ 1) ^ flip)


def _solve(pawn: cython.int) -> cython.void:
    """Solve every position with the pawn on this square. The squares ahead are solved already."""
    has_changed: cython.bint = True
    king: cython.int
    while has_changed:
        has_changed = False
        for king in range(64):
            if king == pawn:
                continue
            lost: Bitboard = _lost_after_push(pawn, king)
            steps: Bitboard = ATTACKS.king[king] & ~bit(pawn)
            while steps:
                lost |= LOST[False][pawn][lsb(steps)]
                steps &= steps - 1
            guarded: Bitboard = ATTACKS.king[king] | ATTACKS.pawn[WHITE][pawn]
            lost &= ~(guarded | bit(king) | bit(pawn))
            has_changed |= lost != LOST[True][pawn][king]
            LOST[True][pawn][king] = lost
            # Black loses if it has a move, and none that escapes or takes the pawn.
            black_loses: Bitboard = _king_steps(~guarded) & ~_king_steps(~guarded & ~lost)
            LOST[False][pawn][king] = black_loses & ~(ATTACKS.king[king] | bit(king) | bit(pawn))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _lost_after_push(pawn: cython.int, king: cython.int) -> Bitboard:
    """The squares of the black king at which White wins by pushing the pawn."""
    step: cython.int = pawn + 8
    if king == step:
        return 0
    if step < 56:
        double_step: Bitboard = LOST[False][step + 8][king] & ~bit(step) if pawn < 16 else 0
        return LOST[False][step][king] | double_step
    # A new queen wins unless it is taken. Where it would stalemate, a rook may not.
    by_rook: Bitboard = ATTACKS.king[king] | rook_attacks(step, bit(king))
    by_queen: Bitboard = by_rook | bishop_attacks(step, bit(king))
    taken: Bitboard = 0 if contains(ATTACKS.king[king], step) else ATTACKS.king[step]
    return (by_queen | _king_steps(~by_rook)) & ~(taken | bit(step))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _king_steps(squares: Bitboard) -> Bitboard:
    """Every square that is a king's step from one of these."""
    beside: Bitboard = east(squares) | west(squares)
    return beside | (beside | squares) << 8 | (beside | squares) >> 8


_pawn = cython.declare(cython.int)
for _pawn in range(55, 7, -1):
    if not _pawn & 4:
        _solve(_pawn)
