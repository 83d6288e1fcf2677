"""Estimates how far a position is from a helpmate. The estimates only order the search."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import (
    DARK_SQUARES,
    Bitboard,
    bit,
    front_span,
    lsb,
    popcount,
)
from cython.cimports.regence.board.core.movegen import attacked_squares
from cython.cimports.regence.board.core.types import (
    BISHOP,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    PositionRef,
    non_pawn_pieces,
    occupied,
    pieces_of,
    straight_sliders,
)


def count_flights(pos: PositionRef, winner: cython.int) -> cython.int:
    around: Bitboard = ATTACKS.king[king_of(pos, winner ^ 1)]
    return popcount(around & ~pos.colors[winner ^ 1] & ~attacked_squares(pos, winner))


def estimate_heavy_mate(pos: PositionRef, winner: cython.int, flights: cython.int) -> cython.int:
    """For the plan of getting a queen, clearing the defenders away, and closing in."""
    king: cython.int = king_of(pos, winner ^ 1)
    heavy: Bitboard = straight_sliders(pos) & pos.colors[winner]
    if not heavy:
        return 60 + 3 * moves_to_promote(pos, winner) + popcount(pieces_of(pos, winner ^ 1, PAWN))
    return (
        2 * flights
        + 2 * _distance_from_edge(king)
        + max(2, ATTACKS.distance[king][king_of(pos, winner)])
        + max(2, distance_to_nearest(heavy, king))
        + 2 * popcount(non_pawn_pieces(pos, winner ^ 1))
        + (0 if heavy & pos.types[QUEEN] else 4)
    )


def estimate_corner_mate(pos: PositionRef, winner: cython.int, flights: cython.int) -> cython.int:
    """For the plan of walking the king into a corner, where its own pieces block it in."""
    loser: cython.int = winner ^ 1
    king: cython.int = king_of(pos, loser)
    ours: Bitboard = pos.colors[winner] & ~pos.types[KING]
    blockers: Bitboard = non_pawn_pieces(pos, loser)
    corners: Bitboard = bit(0) | bit(7) | bit(56) | bit(63)
    if not ours & ~pos.types[BISHOP]:
        if not ours & DARK_SQUARES or not ours & ~DARK_SQUARES:
            colour: Bitboard = DARK_SQUARES if ours & DARK_SQUARES else ~DARK_SQUARES
            corners &= colour
            blockers &= pos.types[KNIGHT] | pos.types[BISHOP] & ~colour
    elif not ours & ~pos.types[KNIGHT]:
        blockers &= ~pos.types[QUEEN]
    estimate: cython.int = flights + 2 * distance_to_nearest(corners, king)
    estimate += max(2, ATTACKS.distance[king][king_of(pos, winner)])
    estimate += max(2, distance_to_nearest(ours, king)) // 2
    estimate += 2 * popcount(non_pawn_pieces(pos, loser) & ~blockers)
    if blockers:
        return estimate + distance_to_nearest(blockers, king) + popcount(blockers)
    return estimate + 14 + 2 * moves_to_promote(pos, loser)


def moves_to_promote(pos: PositionRef, color: cython.int) -> cython.int:
    """Roughly the moves that the best placed pawn needs."""
    best: cython.int = 20
    pawns: Bitboard = pieces_of(pos, color, PAWN)
    while pawns:
        path: Bitboard = front_span(color, bit(lsb(pawns)))
        moves: cython.int = popcount(path) + popcount(path & occupied(pos))
        best = min(best, moves + 4 * popcount(path & pos.types[PAWN]))
        pawns &= pawns - 1
    return best


def distance_to_nearest(squares: Bitboard, square: cython.int) -> cython.int:
    best: cython.int = 8
    while squares:
        best = min(best, ATTACKS.distance[square][lsb(squares)])
        squares &= squares - 1
    return best


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _distance_from_edge(square: cython.int) -> cython.int:
    return min(square & 7, 7 - (square & 7), square >> 3, 7 - (square >> 3))
