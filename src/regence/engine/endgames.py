"""What a sum of weights cannot know: how to mate a bare king, and which endings are drawn."""

import cython
from cython.cimports.libc.stdlib import abs
from cython.cimports.regence.board.attacks import ATTACKS, king_of
from cython.cimports.regence.board.bits import (
    DARK_SQUARES,
    FILE_A,
    FILE_H,
    Bitboard,
    contains,
    popcount,
    relative_square,
    several,
)
from cython.cimports.regence.board.core import (
    BISHOP,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    PositionRef,
    men_of,
    officers_of,
    straight_sliders,
)
from cython.cimports.regence.engine.endgames import FULL_SCALE
from cython.cimports.regence.engine.values import KNOWN_WIN


def can_force_mate(pos: PositionRef, strong: cython.int) -> cython.bint:
    """Whether the other king is bare, and these pieces mate it with no need to promote."""
    if several(pos.colors[strong ^ 1]):
        return False
    bishops: Bitboard = pos.types[BISHOP]
    if straight_sliders(pos) or (bishops & DARK_SQUARES and bishops & ~DARK_SQUARES):
        return True
    return popcount(pos.types[KNIGHT]) >= (1 if bishops else 3)


def mating_progress(pos: PositionRef, strong: cython.int) -> cython.int:
    """A winning score that grows as the bare king is driven to where it can be mated."""
    prey: cython.int = king_of(pos, strong ^ 1)
    hunter: cython.int = king_of(pos, strong)
    file: cython.int = prey & 7
    rank: cython.int = prey >> 3
    apart: cython.int = abs(file - (hunter & 7)) + abs(rank - (hunter >> 3))
    score: cython.int = KNOWN_WIN + 100 * (_points(pos, strong) + popcount(pos.types[PAWN]))
    score -= 6 * apart + 10 * ATTACKS.distance[prey][hunter]
    if _points(pos, strong) == 6 and pos.types[BISHOP] and pos.types[KNIGHT]:
        # Bishop and knight mate only in a corner of the bishop's colour.
        return score + 60 * abs(
            7 - file - rank if pos.types[BISHOP] & DARK_SQUARES else file - rank
        )
    return score + 10 * (abs(2 * file - 7) + abs(2 * rank - 7))


def winning_scale(pos: PositionRef, strong: cython.int) -> cython.int:
    """How much of its endgame advantage the better side can hope to use, out of FULL_SCALE."""
    pawns: cython.int = popcount(men_of(pos, strong, PAWN))
    officers: Bitboard = officers_of(pos, strong)
    if not pawns:
        if not officers & ~pos.types[KNIGHT] and popcount(officers) <= 2:
            return 8 if several(officers) and pos.types[PAWN] else 0
        if _points(pos, strong) <= 3:
            return 0
        return 16 if _points(pos, strong) - _points(pos, strong ^ 1) <= 3 else 96
    if not officers & ~pos.types[BISHOP] and _holds_the_corner(pos, strong):
        return 0
    bishops: Bitboard = pos.types[BISHOP]
    if (
        popcount(bishops & DARK_SQUARES) == 1
        and popcount(bishops & ~DARK_SQUARES) == 1
        and popcount(bishops & officers) == 1
    ):
        alone: cython.bint = officers | officers_of(pos, strong ^ 1) == bishops
        return min(FULL_SCALE, (24 if alone else 64) + 10 * pawns)
    return min(FULL_SCALE, 80 + 10 * pawns)


def _points(pos: PositionRef, color: cython.int) -> cython.int:
    """The officers by the count that beginners learn."""
    return (
        3 * popcount(men_of(pos, color, KNIGHT) | men_of(pos, color, BISHOP))
        + 5 * popcount(men_of(pos, color, ROOK))
        + 9 * popcount(men_of(pos, color, QUEEN))
    )


def _holds_the_corner(pos: PositionRef, strong: cython.int) -> cython.bint:
    """Rook pawns do not win if no bishop can drive the king from their queening square."""
    pawns: Bitboard = men_of(pos, strong, PAWN)
    if pawns & ~FILE_A and pawns & ~FILE_H:
        return False
    corner: cython.int = relative_square(strong, 56 if pawns & FILE_A else 63)
    its_colour: Bitboard = DARK_SQUARES if contains(DARK_SQUARES, corner) else ~DARK_SQUARES
    if men_of(pos, strong, BISHOP) & its_colour:
        return False
    return ATTACKS.distance[corner][king_of(pos, strong ^ 1)] <= 1
