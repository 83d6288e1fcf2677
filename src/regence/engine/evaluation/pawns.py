"""Evaluates the pawns and the kings. They seldom move, so a hash table keeps the results."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import (
    Bitboard,
    bit,
    contains,
    east,
    file_mask,
    forward,
    front_span,
    lsb,
    pawn_attacks_bb,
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
    non_pawn_pieces,
    pieces_of,
)
from cython.cimports.regence.board.core.zobrist import scramble
from cython.cimports.regence.engine.evaluation.pawns import PAWN_TABLE_SIZE, PawnEntryPtr
from cython.cimports.regence.engine.evaluation.weights import (
    Tapered,
    Term,
    Trace,
    score_piece,
    score_term,
)


def probe_pawn_table(pos: PositionRef, pawn_table: PawnEntryPtr) -> PawnEntryPtr:
    white: Bitboard = pos.colors[WHITE] ^ non_pawn_pieces(pos, WHITE)
    black: Bitboard = pos.colors[BLACK] ^ non_pawn_pieces(pos, BLACK)
    entry: PawnEntryPtr = pawn_table + (scramble(white + scramble(black)) & (PAWN_TABLE_SIZE - 1))
    if (
        entry.pawns_and_king[WHITE] != white
        or entry.pawns_and_king[BLACK] != black
        or entry.kings != pos.types[KING]
    ):
        entry.pawns_and_king[WHITE] = white
        entry.pawns_and_king[BLACK] = black
        entry.kings = pos.types[KING]
        _fill_entry(pos, entry, cython.NULL)
    return entry


def trace_pawns(pos: PositionRef, pawn_entry: PawnEntryPtr, trace: Trace) -> cython.void:
    """For the tuner, which needs every term counted and so cannot use the table."""
    _fill_entry(pos, pawn_entry, trace)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _fill_entry(pos: PositionRef, pawn_entry: PawnEntryPtr, trace: Trace) -> cython.void:
    pawn_entry.passed = _passed_pawns(pos, WHITE) | _passed_pawns(pos, BLACK)
    pawn_entry.value = _evaluate_side(pos, pawn_entry.passed, trace, WHITE)
    pawn_entry.value -= _evaluate_side(pos, pawn_entry.passed, trace, BLACK)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _passed_pawns(pos: PositionRef, us: cython.int) -> Bitboard:
    theirs: Bitboard = pieces_of(pos, us ^ 1, PAWN)
    stoppable: Bitboard = front_span(us ^ 1, pos.types[PAWN] | east(theirs) | west(theirs))
    return pieces_of(pos, us, PAWN) & ~stoppable


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _evaluate_side(pos: PositionRef, passed: Bitboard, trace: Trace, us: cython.int) -> Tapered:
    ours: Bitboard = pieces_of(pos, us, PAWN)
    theirs: Bitboard = pieces_of(pos, us ^ 1, PAWN)
    king: cython.int = king_of(pos, us)
    enemy_king: cython.int = king_of(pos, us ^ 1)
    abreast: Bitboard = east(ours) | west(ours)
    supported: Bitboard = pawn_attacks_bb(us, ours)
    supportable: Bitboard = abreast | front_span(us, abreast)
    held_back: Bitboard = forward(us ^ 1, theirs | pawn_attacks_bb(us ^ 1, theirs))

    value: Tapered = score_piece(trace, us, KING, king, king, enemy_king)
    if not ours & file_mask(king & 7):
        openness: cython.int = (
            Term.HALF_OPEN_FILE if theirs & file_mask(king & 7) else Term.OPEN_FILE
        )
        value += score_term(trace, us, openness + KING - 1, 1)

    pawns: Bitboard = ours
    while pawns:
        square: cython.int = lsb(pawns)
        pawns &= pawns - 1
        rank: cython.int = relative_square(us, square) >> 3
        path: Bitboard = front_span(us, bit(square))
        half_open: cython.int = not path & theirs
        value += score_piece(trace, us, PAWN, square, king, enemy_king)
        if not abreast & file_mask(square & 7):
            value += score_term(trace, us, Term.ISOLATED + half_open, 1)
        else:
            value += score_term(
                trace, us, Term.BACKWARD + half_open, contains(held_back & ~supportable, square)
            )
        value += score_term(trace, us, Term.DOUBLED, path & ours != 0)
        value += score_term(trace, us, Term.PHALANX + rank, contains(abreast, square))
        value += score_term(trace, us, Term.SUPPORTED + rank, contains(supported, square))
        value += score_term(
            trace, us, Term.BLOCKED + rank, contains(forward(us ^ 1, theirs), square)
        )
        if contains(passed, square):
            distances = ATTACKS.distance[square + pawn_step(us)]
            value += score_term(trace, us, Term.PASSED_OWN_KING + 8 * rank + distances[king], 1)
            value += score_term(
                trace, us, Term.PASSED_ENEMY_KING + 8 * rank + distances[enemy_king], 1
            )
            value += score_term(
                trace, us, Term.PASSED_CONNECTED + rank, contains(abreast | supported, square)
            )
    return value
