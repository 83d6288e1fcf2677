"""Evaluates the pawns and the kings. They move seldom, so the result is cached."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import (
    Bitboard,
    ahead_of,
    bit,
    contains,
    east,
    file_mask,
    forward,
    lsb,
    pawn_cover,
    pawn_step,
    relative_square,
    west,
)
from cython.cimports.regence.board.core.types import (
    BLACK,
    KING,
    PAWN,
    WHITE,
    PositionRef,
    men_of,
    officers_of,
)
from cython.cimports.regence.board.core.zobrist import scramble
from cython.cimports.regence.engine.evaluation.pawns import STRUCTURES, StructurePtr
from cython.cimports.regence.engine.evaluation.weights import Tally, Tapered, Term, weigh, weigh_man


def cached_structure(pos: PositionRef, cache: StructurePtr) -> StructurePtr:
    white: Bitboard = pos.colors[WHITE] ^ officers_of(pos, WHITE)
    black: Bitboard = pos.colors[BLACK] ^ officers_of(pos, BLACK)
    found: StructurePtr = cache + (scramble(white + scramble(black)) & (STRUCTURES - 1))
    if found.men[WHITE] != white or found.men[BLACK] != black or found.kings != pos.types[KING]:
        found.men[WHITE], found.men[BLACK], found.kings = white, black, pos.types[KING]
        _study(pos, found, cython.NULL)
    return found


def study_structure(pos: PositionRef, structure: StructurePtr, tally: Tally) -> cython.void:
    _study(pos, structure, tally)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _study(pos: PositionRef, structure: StructurePtr, tally: Tally) -> cython.void:
    structure.passed = _passed(pos, WHITE) | _passed(pos, BLACK)
    structure.value = _side(pos, structure.passed, tally, WHITE)
    structure.value -= _side(pos, structure.passed, tally, BLACK)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _passed(pos: PositionRef, us: cython.int) -> Bitboard:
    theirs: Bitboard = men_of(pos, us ^ 1, PAWN)
    watched: Bitboard = ahead_of(us ^ 1, pos.types[PAWN] | east(theirs) | west(theirs))
    return men_of(pos, us, PAWN) & ~watched


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _side(pos: PositionRef, passed: Bitboard, tally: Tally, us: cython.int) -> Tapered:
    ours: Bitboard = men_of(pos, us, PAWN)
    theirs: Bitboard = men_of(pos, us ^ 1, PAWN)
    king: cython.int = king_of(pos, us)
    enemy_king: cython.int = king_of(pos, us ^ 1)
    abreast: Bitboard = east(ours) | west(ours)
    supported: Bitboard = pawn_cover(us, ours)
    supportable: Bitboard = abreast | ahead_of(us, abreast)
    held_back: Bitboard = forward(us ^ 1, theirs | pawn_cover(us ^ 1, theirs))

    value: Tapered = weigh_man(tally, us, KING, king, king, enemy_king)
    if not ours & file_mask(king & 7):
        openness: cython.int = (
            Term.HALF_OPEN_FILE if theirs & file_mask(king & 7) else Term.OPEN_FILE
        )
        value += weigh(tally, us, openness + KING - 1, 1)

    pawns: Bitboard = ours
    while pawns:
        square: cython.int = lsb(pawns)
        pawns &= pawns - 1
        rank: cython.int = relative_square(us, square) >> 3
        path: Bitboard = ahead_of(us, bit(square))
        half_open: cython.int = not path & theirs
        value += weigh_man(tally, us, PAWN, square, king, enemy_king)
        if not abreast & file_mask(square & 7):
            value += weigh(tally, us, Term.ISOLATED + half_open, 1)
        else:
            value += weigh(
                tally, us, Term.BACKWARD + half_open, contains(held_back & ~supportable, square)
            )
        value += weigh(tally, us, Term.DOUBLED, path & ours != 0)
        value += weigh(tally, us, Term.PHALANX + rank, contains(abreast, square))
        value += weigh(tally, us, Term.SUPPORTED + rank, contains(supported, square))
        value += weigh(tally, us, Term.RAMMED + rank, contains(forward(us ^ 1, theirs), square))
        if contains(passed, square):
            distances = ATTACKS.distance[square + pawn_step(us)]
            value += weigh(tally, us, Term.PASSED_OWN_KING + 8 * rank + distances[king], 1)
            value += weigh(tally, us, Term.PASSED_ENEMY_KING + 8 * rank + distances[enemy_king], 1)
            value += weigh(
                tally, us, Term.PASSED_CONNECTED + rank, contains(abreast | supported, square)
            )
    return value
