"""The position key: a Zobrist hash of all that the repetition rule compares.

Users store these keys, so the numbers must never change.
"""

import cython
from cython.cimports.regence.board.core.bits import Bitboard, lsb
from cython.cimports.regence.board.core.types import KING, PAWN, Key, PositionRef, occupied
from cython.cimports.regence.board.core.zobrist import (
    ZOBRIST,
    castling_key,
    nth_key,
    pocket_key,
    promoted_key,
)


def key_from_scratch(pos: PositionRef) -> Key:
    key: Key = castling_key(pos.castling) ^ ZOBRIST.en_passant[pos.en_passant]
    men: Bitboard = occupied(pos)
    while men:
        key ^= ZOBRIST.man[pos.men[lsb(men)]][lsb(men)]
        men &= men - 1
    if pos.variant:
        key ^= _variant_key(pos)
    return key ^ ZOBRIST.white_to_move if pos.turn else key


def _variant_key(pos: PositionRef) -> Key:
    """So that no table or index takes a position for the same one under other rules."""
    key: Key = nth_key(64 * 18 + pos.variant)
    men: Bitboard = pos.promoted
    while men:
        key ^= promoted_key(lsb(men))
        men &= men - 1
    color: cython.int
    piece_type: cython.int
    count: cython.int
    for color in range(2):
        for piece_type in range(PAWN, KING):
            for count in range(pos.pockets[color][piece_type]):
                key ^= pocket_key(color, piece_type, count + 1)
    return key


def _fill() -> cython.void:
    square: cython.int
    man: cython.int
    for square in range(64):
        for man in range(1, 16):
            ZOBRIST.man[man][square] = nth_key(64 * man + square)
        ZOBRIST.castling[square] = nth_key(64 * 16 + square)
        ZOBRIST.en_passant[square] = nth_key(64 * 17 + square)
    ZOBRIST.white_to_move = nth_key(0)


_fill()
