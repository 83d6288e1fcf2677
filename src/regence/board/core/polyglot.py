"""The hash that Polyglot opening books use.

It cannot serve for repetition: it counts an en passant capture that is illegal, and knows a
castling right only by its side.
"""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS
from cython.cimports.regence.board.core.bits import Bitboard, lsb
from cython.cimports.regence.board.core.rule_set import castling_king
from cython.cimports.regence.board.core.types import (
    NO_SQUARE,
    PAWN,
    WHITE,
    Key,
    PositionRef,
    occupied,
    pieces_of,
)

from regence.board.core.polyglot_keys import KEYS

_CASTLING = cython.declare(cython.int, 768)
_EN_PASSANT = cython.declare(cython.int, 772)
_WHITE_TO_MOVE = cython.declare(cython.int, 780)
_KEYS = cython.declare(Key[781])
_KEYS[:] = [int.from_bytes(KEYS[start : start + 8]) for start in range(0, len(KEYS), 8)]


def polyglot_hash(pos: PositionRef) -> Key:
    key: Key = _KEYS[_WHITE_TO_MOVE] if pos.turn == WHITE else 0
    remaining: Bitboard = occupied(pos)
    while remaining:
        piece: cython.int = pos.board[lsb(remaining)]
        key ^= _KEYS[64 * (2 * ((piece & 7) - PAWN) + (piece >> 3)) + lsb(remaining)]
        remaining &= remaining - 1
    rooks: Bitboard = pos.castling
    while rooks:
        color: cython.int = pos.board[lsb(rooks)] >> 3
        queenside: cython.int = lsb(rooks) < lsb(castling_king(pos, color))
        key ^= _KEYS[_CASTLING + 2 * (color ^ 1) + queenside]
        rooks &= rooks - 1
    if pos.skipped != NO_SQUARE and ATTACKS.pawn[pos.turn ^ 1][pos.skipped] & pieces_of(
        pos, pos.turn, PAWN
    ):
        key ^= _KEYS[_EN_PASSANT + (pos.skipped & 7)]
    return key
