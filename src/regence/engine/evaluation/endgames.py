"""Endgame knowledge: how to mate a bare king, and which endings are drawn."""

import cython
from cython.cimports.libc.stdlib import abs
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import (
    DARK_SQUARES,
    FILE_A,
    FILE_H,
    Bitboard,
    contains,
    lsb,
    more_than_one,
    popcount,
    relative_square,
)
from cython.cimports.regence.board.core.types import (
    BISHOP,
    BLACK,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    PositionRef,
    non_pawn_pieces,
    occupied,
    pieces_of,
    straight_sliders,
)
from cython.cimports.regence.engine.evaluation.endgames import SCALE_DRAWISH, SCALE_NORMAL
from cython.cimports.regence.engine.evaluation.kpk_bitbase import probe_kpk
from cython.cimports.regence.engine.search.values import DRAW, KNOWN_WIN, NO_SCORE

_B6 = cython.declare(cython.int, 41)
_A7 = cython.declare(cython.int, 48)
_B7 = cython.declare(cython.int, 49)
_A8 = cython.declare(cython.int, 56)


def evaluate_bare_king(pos: PositionRef) -> cython.int:
    """The mover's score, if one king is bare and the result is known. Otherwise NO_SCORE."""
    if more_than_one(pos.colors[BLACK]) and more_than_one(pos.colors[WHITE]):
        return NO_SCORE
    strong: cython.int = WHITE if more_than_one(pos.colors[WHITE]) else BLACK
    score: cython.int = _score_against_bare_king(pos, strong)
    return score if score == NO_SCORE or pos.turn == strong else -score


def _score_against_bare_king(pos: PositionRef, strong: cython.int) -> cython.int:
    if _can_force_mate(pos):
        return _score_mating_progress(pos, strong)
    if popcount(occupied(pos)) > 3 or not pos.types[PAWN]:
        return NO_SCORE if scale_factor(pos, strong) else DRAW
    if not probe_kpk(pos, strong):
        return DRAW
    # The score is modest, or the engine would give away a piece to get here.
    return KNOWN_WIN // 5 + 30 * (relative_square(strong, lsb(pos.types[PAWN])) >> 3)


def _can_force_mate(pos: PositionRef) -> cython.bint:
    """Whether these pieces mate a bare king with no need to promote."""
    bishops: Bitboard = pos.types[BISHOP]
    if straight_sliders(pos) or (bishops & DARK_SQUARES and bishops & ~DARK_SQUARES):
        return True
    return popcount(pos.types[KNIGHT]) >= (1 if bishops else 3)


def _score_mating_progress(pos: PositionRef, strong: cython.int) -> cython.int:
    """A winning score that grows as the bare king is driven to where it can be mated."""
    weak_king: cython.int = king_of(pos, strong ^ 1)
    strong_king: cython.int = king_of(pos, strong)
    file: cython.int = weak_king & 7
    rank: cython.int = weak_king >> 3
    taxicab_distance: cython.int = abs(file - (strong_king & 7)) + abs(rank - (strong_king >> 3))
    score: cython.int = KNOWN_WIN + 100 * (
        _non_pawn_points(pos, strong) + popcount(pos.types[PAWN])
    )
    score -= 6 * taxicab_distance + 10 * ATTACKS.distance[weak_king][strong_king]
    if _non_pawn_points(pos, strong) == 6 and pos.types[BISHOP] and pos.types[KNIGHT]:
        # Bishop and knight mate only in a corner of the bishop's colour.
        if pos.types[BISHOP] & DARK_SQUARES:
            return score + 60 * abs(7 - file - rank)
        return score + 60 * abs(file - rank)
    return score + 10 * (abs(2 * file - 7) + abs(2 * rank - 7))


def scale_factor(pos: PositionRef, strong: cython.int) -> cython.int:
    """How much of its endgame advantage the better side can hope to use, out of FULL_SCALE."""
    pawns: cython.int = popcount(pieces_of(pos, strong, PAWN))
    non_pawns: Bitboard = non_pawn_pieces(pos, strong)
    if not pawns:
        # Two knights win only against a pawn, and then seldom.
        if not non_pawns & ~pos.types[KNIGHT] and popcount(non_pawns) <= 2:
            return 8 if more_than_one(non_pawns) and pos.types[PAWN] else 0
        if _non_pawn_points(pos, strong) <= 3:
            return 0
        if _non_pawn_points(pos, strong) - _non_pawn_points(pos, strong ^ 1) <= 3:
            return SCALE_NORMAL // 2 if _small_lead_wins(pos, strong) else SCALE_DRAWISH
        return 96
    if not non_pawns & ~pos.types[BISHOP] and _is_rook_pawn_draw(pos, strong):
        return 0
    if _is_corner_fortress(pos, strong):
        return 0
    # Bishops of opposite colours.
    bishops: Bitboard = pos.types[BISHOP]
    if (
        popcount(bishops & DARK_SQUARES) == 1
        and popcount(bishops & ~DARK_SQUARES) == 1
        and popcount(bishops & non_pawns) == 1
    ):
        has_only_bishops: cython.bint = non_pawns | non_pawn_pieces(pos, strong ^ 1) == bishops
        return min(SCALE_NORMAL, (24 if has_only_bishops else 64) + 10 * pawns)
    return min(SCALE_NORMAL, 80 + 10 * pawns)


def _small_lead_wins(pos: PositionRef, strong: cython.int) -> cython.bint:
    """With no pawn, a lead of a minor piece or less draws; these are the exceptions."""
    ours: cython.int = _non_pawn_points(pos, strong)
    theirs: cython.int = _non_pawn_points(pos, strong ^ 1)
    bishops: Bitboard = pieces_of(pos, strong, BISHOP)
    if ours == 6:  # two bishops against a knight
        return (
            bishops & DARK_SQUARES != 0
            and bishops & ~DARK_SQUARES != 0
            and theirs == 3
            and pos.types[KNIGHT] != 0
        )
    # A queen against two minor pieces, or two rooks against rook and minor piece.
    return (ours == 9 and theirs == 6) or (ours == 10 and theirs == 8)


def _is_corner_fortress(pos: PositionRef, strong: cython.int) -> cython.bint:
    """A king beside its corner holds against a minor piece and one pawn that hems it in."""
    pawn: Bitboard = pieces_of(pos, strong, PAWN)
    if (
        popcount(pos.colors[strong]) != 3
        or more_than_one(pawn)
        or _non_pawn_points(pos, strong) != 3
    ):
        return False
    # Flip the board so that the pawn is White's, and on the queenside.
    flip: cython.int = relative_square(strong, 7 if lsb(pawn) & 4 else 0)
    king: cython.int = king_of(pos, strong ^ 1) ^ flip
    if pieces_of(pos, strong, KNIGHT):
        return lsb(pawn) ^ flip == _A7 and king in (_A8, _B7)
    blocked: cython.bint = contains(pieces_of(pos, strong ^ 1, PAWN), _B7 ^ flip)
    return lsb(pawn) ^ flip == _B6 and blocked and ATTACKS.distance[king][_B7] <= 2 and king >= _A7


def _non_pawn_points(pos: PositionRef, color: cython.int) -> cython.int:
    """Knights and bishops count 3, rooks 5 and queens 9."""
    return (
        3 * popcount(pieces_of(pos, color, KNIGHT) | pieces_of(pos, color, BISHOP))
        + 5 * popcount(pieces_of(pos, color, ROOK))
        + 9 * popcount(pieces_of(pos, color, QUEEN))
    )


def _is_rook_pawn_draw(pos: PositionRef, strong: cython.int) -> cython.bint:
    """Rook pawns do not win if no bishop can drive the king from their queening square."""
    pawns: Bitboard = pieces_of(pos, strong, PAWN)
    if pawns & ~FILE_A and pawns & ~FILE_H:
        return False
    corner: cython.int = relative_square(strong, 56 if pawns & FILE_A else 63)
    corner_colour: Bitboard = DARK_SQUARES if contains(DARK_SQUARES, corner) else ~DARK_SQUARES
    if pieces_of(pos, strong, BISHOP) & corner_colour:
        return False
    return ATTACKS.distance[corner][king_of(pos, strong ^ 1)] <= 1
