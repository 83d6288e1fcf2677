"""Crazyhouse: a captured piece changes sides, and may be dropped on the board."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import (
    BACK_RANKS,
    Bitboard,
    bit,
    contains,
    lsb,
    more_than_one,
    popcount,
)
from cython.cimports.regence.board.core.legality import is_orthodox
from cython.cimports.regence.board.core.move_buffer import add_steps
from cython.cimports.regence.board.core.movegen import QUIET, count_orthodox, generate_orthodox
from cython.cimports.regence.board.core.position import (
    make_orthodox_move,
    put_piece,
    set_orthodox_check_info,
)
from cython.cimports.regence.board.core.rule_set import NO_VARIANT_RESULT, RuleSetPtr, init_rule_set
from cython.cimports.regence.board.core.types import (
    BISHOP,
    BLACK,
    DROP,
    KING,
    KNIGHT,
    NULL_MOVE,
    PAWN,
    QUEEN,
    WHITE,
    MovePtr,
    PositionPtr,
    PositionRef,
    drop_of,
    make_piece,
    occupied,
    origin_of,
    pocket_size,
    promotion_of,
    target_of,
)
from cython.cimports.regence.board.core.zobrist import ZOBRIST, pocket_key, promoted_key
from cython.cimports.regence.board.variants.crazyhouse import pocketed_type, put_in_pocket

from regence.board.variants.description import Variant
from regence.board.variants.names import variant_number

DROP_RULES = (
    "In place of a move you may drop a piece from your pocket on any empty square, even with"
    " check or mate.",
    "A pawn cannot be dropped on the first or last rank. A promoted piece that is taken is a"
    " pawn again.",
)
_RULES = (
    "The pieces that you capture come back as yours.",
    "Each piece that you capture changes colour and goes into your pocket.",
    *DROP_RULES,
)


def init_drop_rules(variant: cython.int) -> RuleSetPtr:
    """Fill in what crazyhouse and bughouse share. The caller sets the remaining hooks."""
    rules: RuleSetPtr = init_rule_set(variant)
    rules.pockets = True
    rules.halfmove_limit = 0
    rules.generate = _generate
    rules.count = _count
    rules.is_legal = _is_legal
    rules.set_check_info = set_orthodox_check_info
    return rules


def make_move_or_drop(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    """Make a move without putting a captured piece in any pocket."""
    us: cython.int = before.turn
    target: cython.int = target_of(move)
    dropped: cython.int = drop_of(move)
    make_orthodox_move(before, pos, NULL_MOVE if dropped else move)
    if dropped:
        put_piece(pos, us, dropped, target)
        pos.key ^= ZOBRIST.piece[make_piece(us, dropped)][target]
        pos.key ^= pocket_key(us, dropped, pos.pockets[us][dropped])
        pos.pockets[us][dropped] -= 1
        pos.last_move = move
        set_orthodox_check_info(pos)
    elif move and (pos.promoted or promotion_of(move)):
        pos.promoted &= ~bit(origin_of(move)) & ~bit(target)
        if promotion_of(move) or contains(before.promoted, origin_of(move)):
            pos.promoted |= bit(target)
        changed: Bitboard = pos.promoted ^ before.promoted
        while changed:
            pos.key ^= promoted_key(lsb(changed))
            changed &= changed - 1


def drop_squares(pos: PositionRef) -> Bitboard:
    """The squares on which a drop would be legal."""
    if not pos.checkers:
        return ~occupied(pos)
    if more_than_one(pos.checkers):
        return 0
    return ATTACKS.between[king_of(pos, pos.turn)][lsb(pos.checkers)]


def _generate(pos: PositionRef, moves: MovePtr, wanted: cython.int) -> cython.int:
    n: cython.int = generate_orthodox(pos, moves, wanted)
    return _add_drops(pos, moves, n, True) if wanted & QUIET else n


def _count(pos: PositionRef) -> cython.int:
    return _add_drops(pos, cython.NULL, count_orthodox(pos), False)


def _is_legal(pos: PositionRef, move: cython.int) -> cython.bint:
    dropped: cython.int = drop_of(move)
    if not dropped:
        return is_orthodox(pos, move)
    return (
        dropped < KING
        and origin_of(move) == target_of(move)
        and pos.pockets[pos.turn][dropped] > 0
        and contains(drop_squares(pos) & ~(BACK_RANKS if dropped == PAWN else 0), target_of(move))
    )


def _make_move(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    make_move_or_drop(before, pos, move)
    if pocketed_type(before, move):
        put_in_pocket(pos, before.turn, pocketed_type(before, move))


def _result(pos: PositionRef, stuck: cython.bint) -> cython.int:
    return NO_VARIANT_RESULT


def _cannot_win(pos: PositionRef, color: cython.int) -> cython.bint:
    """No piece leaves the game, so only a lone minor piece is too little."""
    total: cython.int = popcount(occupied(pos)) + pocket_size(pos, WHITE) + pocket_size(pos, BLACK)
    minors: cython.int = popcount((pos.types[KNIGHT] | pos.types[BISHOP]) & ~pos.promoted)
    side: cython.int
    for side in range(2):
        minors += pos.pockets[side][KNIGHT] + pos.pockets[side][BISHOP]
    return total <= 3 and total - minors == 2


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_drops(pos: PositionRef, moves: MovePtr, n: cython.int, write: cython.bint) -> cython.int:
    squares: Bitboard = drop_squares(pos)
    piece_type: cython.int
    for piece_type in range(PAWN, QUEEN + 1):
        if pos.pockets[pos.turn][piece_type]:
            targets: Bitboard = squares & ~BACK_RANKS if piece_type == PAWN else squares
            n = add_steps(moves, n, 0, targets, DROP + piece_type, write)
    return n


_rules = cython.declare(RuleSetPtr, init_drop_rules(variant_number("crazyhouse")))
_rules.make_move = _make_move
_rules.result = _result
_rules.cannot_win = _cannot_win

VARIANTS = (Variant("crazyhouse", variant_number("crazyhouse"), "Crazyhouse", _RULES),)
