"""Makes a move on a copy of a position, and keeps its checks, pins and key up to date.

Nothing here validates: the position must fit its variant, and a move must be legal.
"""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, is_attacked, king_of
from cython.cimports.regence.board.core.bits import (
    Bitboard,
    bit,
    lsb,
    more_than_one,
    pawn_step,
    relative_rank_mask,
    relative_square,
)
from cython.cimports.regence.board.core.position import put_piece, remove_piece
from cython.cimports.regence.board.core.rule_set import rules_of
from cython.cimports.regence.board.core.types import (
    BLACK,
    CASTLING,
    EN_PASSANT,
    KING,
    KNIGHT,
    NO_SQUARE,
    NULL_MOVE,
    PAWN,
    ROOK,
    WHITE,
    Key,
    PositionPtr,
    PositionRef,
    castled_king,
    castled_rook,
    diagonal_sliders,
    kind_of,
    make_piece,
    occupied,
    origin_of,
    pieces_of,
    straight_sliders,
    target_of,
    type_at,
)
from cython.cimports.regence.board.core.zobrist import ZOBRIST, castling_key, key_from_scratch


def make_move(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    """Write the position after `move`, which may be null outside check, to `pos`."""
    if before.variant:
        rules_of(before).make_move(before, pos, move)
    else:
        _copy_and_move(before, pos, move)


def make_orthodox_move(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    _copy_and_move(before, pos, move)


def move_pieces(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    """Move the pieces without looking for a king. The variant must then set the check info."""
    pos[0] = before[0]
    _move_for(pos, move, before.turn, False)


def set_orthodox_check_info(pos: PositionPtr) -> cython.void:
    """Set the checkers, the pinned pieces and the en passant square, as in standard chess."""
    _find_checks_and_pins(pos, pos.turn)
    pos.en_passant = NO_SQUARE
    if pos.skipped != NO_SQUARE and en_passant_capturers(pos, pos.skipped):
        pos.en_passant = pos.skipped


def set_derived_fields(pos: PositionPtr) -> cython.void:
    """Compute the derived fields of a position that was set up rather than reached by a move."""
    if pos.variant:
        rules_of(pos).set_check_info(pos)
    else:
        set_orthodox_check_info(pos)
    pos.key = key_from_scratch(pos)


def en_passant_capturers(pos: PositionRef, target: cython.int) -> Bitboard:
    """The pawns that may legally capture en passant on `target`.

    Two pieces leave their squares at once, so the pins are not enough. This looks at the board
    after the capture.
    """
    us: cython.int = pos.turn
    capturers: Bitboard = 0
    pawns: Bitboard = ATTACKS.pawn[us ^ 1][target] & pieces_of(pos, us, PAWN)
    after: Bitboard = occupied(pos) ^ bit(target) ^ bit(target - pawn_step(us))
    while pawns:
        if not is_attacked(pos, us ^ 1, king_of(pos, us), after ^ bit(lsb(pawns))):
            capturers |= bit(lsb(pawns))
        pawns &= pawns - 1
    return capturers


def pinned_pieces(pos: PositionRef, color: cython.int) -> Bitboard:
    checkers: Bitboard = 0
    return _find_pins_and_slider_checks(pos, color, cython.address(checkers), rules_of(pos).leapers)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _find_pins_and_slider_checks(
    pos: PositionRef, color: cython.int, checkers: cython.pointer[Bitboard], leapers: cython.bint
) -> Bitboard:
    """Return the pinned pieces, and add the sliding checkers to `checkers`. One pass finds both."""
    king: cython.int = king_of(pos, color)
    pinned: Bitboard = 0
    snipers: Bitboard = pos.colors[color ^ 1] & (
        ATTACKS.straights[king] & pos.types[ROOK]
        if leapers
        else (ATTACKS.diagonals[king] & diagonal_sliders(pos))
        | (ATTACKS.straights[king] & straight_sliders(pos))
    )
    while snipers:
        blockers: Bitboard = ATTACKS.between[king][lsb(snipers)] & occupied(pos)
        if not blockers:
            checkers[0] |= bit(lsb(snipers))
        elif not more_than_one(blockers):
            pinned |= blockers
        snipers &= snipers - 1
    return pinned & pos.colors[color]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _find_checks_and_pins(pos: PositionPtr, us: cython.int) -> cython.void:
    king: cython.int = king_of(pos, us)
    checkers: Bitboard = pos.colors[us ^ 1] & (
        (ATTACKS.pawn[us][king] & pos.types[PAWN]) | (ATTACKS.knight[king] & pos.types[KNIGHT])
    )
    pos.pinned = _find_pins_and_slider_checks(pos, us, cython.address(checkers), False)
    pos.checkers = checkers


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _copy_and_move(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    pos[0] = before[0]
    if before.turn == WHITE:
        _move_for(pos, move, WHITE, True)
    else:
        _move_for(pos, move, BLACK, True)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _move_for(
    pos: PositionPtr, move: cython.int, us: cython.int, royal: cython.bint
) -> cython.void:
    them: cython.int = us ^ 1
    origin: cython.int = origin_of(move)
    target: cython.int = target_of(move)
    kind: cython.int = kind_of(move)
    mover: cython.int = type_at(pos, origin)
    victim: cython.int = type_at(pos, target)
    key: Key = pos.key ^ ZOBRIST.white_to_move ^ ZOBRIST.en_passant[pos.en_passant]

    pos.last_move = move
    pos.turn = them
    pos.skipped = pos.en_passant = NO_SQUARE
    pos.halfmove_clock += 1
    if us == BLACK:
        pos.fullmove_number += 1

    if kind == CASTLING:
        king_to: cython.int = castled_king(origin, target)
        rook_to: cython.int = castled_rook(origin, target)
        # Remove both first: in Chess960 either may land where the other stood.
        remove_piece(pos, us, KING, origin)
        remove_piece(pos, us, ROOK, target)
        put_piece(pos, us, KING, king_to)
        put_piece(pos, us, ROOK, rook_to)
        key ^= (
            ZOBRIST.piece[make_piece(us, KING)][origin]
            ^ ZOBRIST.piece[make_piece(us, KING)][king_to]
        )
        key ^= (
            ZOBRIST.piece[make_piece(us, ROOK)][target]
            ^ ZOBRIST.piece[make_piece(us, ROOK)][rook_to]
        )
    elif move != NULL_MOVE:
        placed: cython.int = mover
        if victim:
            remove_piece(pos, them, victim, target)
            key ^= ZOBRIST.piece[make_piece(them, victim)][target]
            pos.halfmove_clock = 0
        if kind == EN_PASSANT:
            remove_piece(pos, them, PAWN, target - pawn_step(us))
            key ^= ZOBRIST.piece[make_piece(them, PAWN)][target - pawn_step(us)]
        elif kind:
            placed = kind
        remove_piece(pos, us, mover, origin)
        put_piece(pos, us, placed, target)
        key ^= (
            ZOBRIST.piece[make_piece(us, mover)][origin]
            ^ ZOBRIST.piece[make_piece(us, placed)][target]
        )
        if mover == PAWN:
            pos.halfmove_clock = 0
            if origin ^ target == 16:
                skipped: cython.int = origin + pawn_step(us)
                pos.skipped = skipped
                if (
                    royal
                    and ATTACKS.pawn[us][skipped] & pieces_of(pos, them, PAWN)
                    and en_passant_capturers(pos, skipped)
                ):
                    pos.en_passant = skipped
                    key ^= ZOBRIST.en_passant[skipped]

    if pos.castling and move != NULL_MOVE:
        lost: Bitboard = relative_rank_mask(us, 0) if mover == KING else bit(origin)
        if not royal:
            # There may be other kings, and the one at home may be taken.
            lost = relative_rank_mask(us, 0) if origin == relative_square(us, 4) else bit(origin)
            if target == relative_square(them, 4):
                lost |= relative_rank_mask(them, 0)
        lost = (lost | bit(target)) & pos.castling
        pos.castling ^= lost
        key ^= castling_key(lost)

    pos.key = key
    if royal:
        _find_checks_and_pins(pos, them)
