"""Crazyhouse: a captured man changes sides, and may be dropped on the board."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import (
    END_RANKS,
    Bitboard,
    bit,
    contains,
    lsb,
    popcount,
    several,
)
from cython.cimports.regence.board.core.legality import is_orthodox
from cython.cimports.regence.board.core.move_buffer import add_steps
from cython.cimports.regence.board.core.movegen import QUIET, count_orthodox, generate_orthodox
from cython.cimports.regence.board.core.position import play_orthodox, put, survey_orthodox
from cython.cimports.regence.board.core.rule_set import AS_IN_CHESS, RuleSetPtr, like_chess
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
    make_man,
    occupied,
    origin_of,
    pocketed,
    promotion_of,
    target_of,
)
from cython.cimports.regence.board.core.zobrist import ZOBRIST, pocket_key, promoted_key
from cython.cimports.regence.board.variants.crazyhouse import pocket, prize_of

from regence.board.variants import number_of
from regence.board.variants.description import Variant

DROPPING = (
    "In place of a move you may drop a man from your pocket on any empty square, even with"
    " check or mate.",
    "A pawn cannot be dropped on the first or last rank. A promoted man that is taken is a"
    " pawn again.",
)
_RULES = (
    "The men that you capture come back as yours.",
    "Each man that you capture changes colour and goes into your pocket.",
    *DROPPING,
)


def with_drops(variant: cython.int) -> RuleSetPtr:
    """All but where captures go, and how the game ends."""
    rules: RuleSetPtr = like_chess(variant)
    rules.pockets, rules.quiet_limit = True, 0
    rules.generate, rules.count, rules.is_legal = _generate, _count, _is_legal
    rules.survey = survey_orthodox
    return rules


def play_or_drop(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    """A captured man leaves the board, and goes nowhere."""
    us: cython.int = before.turn
    target: cython.int = target_of(move)
    dropped: cython.int = drop_of(move)
    play_orthodox(before, pos, NULL_MOVE if dropped else move)
    if dropped:
        put(pos, us, dropped, target)
        pos.key ^= ZOBRIST.man[make_man(us, dropped)][target]
        pos.key ^= pocket_key(us, dropped, pos.pockets[us][dropped])
        pos.pockets[us][dropped] -= 1
        pos.last_move = move
        survey_orthodox(pos)
    elif move and (pos.promoted or promotion_of(move)):
        pos.promoted &= ~bit(origin_of(move)) & ~bit(target)
        if promotion_of(move) or contains(before.promoted, origin_of(move)):
            pos.promoted |= bit(target)
        changed: Bitboard = pos.promoted ^ before.promoted
        while changed:
            pos.key ^= promoted_key(lsb(changed))
            changed &= changed - 1


def open_squares(pos: PositionRef) -> Bitboard:
    """Where a drop would be legal."""
    if not pos.checkers:
        return ~occupied(pos)
    return (
        0 if several(pos.checkers) else ATTACKS.between[king_of(pos, pos.turn)][lsb(pos.checkers)]
    )


def _generate(pos: PositionRef, moves: MovePtr, wanted: cython.int) -> cython.int:
    n: cython.int = generate_orthodox(pos, moves, wanted)
    return _drops(pos, moves, n, True) if wanted & QUIET else n


def _count(pos: PositionRef) -> cython.int:
    return _drops(pos, cython.NULL, count_orthodox(pos), False)


def _is_legal(pos: PositionRef, move: cython.int) -> cython.bint:
    dropped: cython.int = drop_of(move)
    if not dropped:
        return is_orthodox(pos, move)
    return (
        dropped < KING
        and origin_of(move) == target_of(move)
        and pos.pockets[pos.turn][dropped] > 0
        and contains(open_squares(pos) & ~(END_RANKS if dropped == PAWN else 0), target_of(move))
    )


def _play(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    play_or_drop(before, pos, move)
    if prize_of(before, move):
        pocket(pos, before.turn, prize_of(before, move))


def _verdict(pos: PositionRef, stuck: cython.bint) -> cython.int:
    return AS_IN_CHESS


def _cannot_win(pos: PositionRef, color: cython.int) -> cython.bint:
    """No man leaves the game, so only a lone minor piece is too little."""
    men: cython.int = popcount(occupied(pos)) + pocketed(pos, WHITE) + pocketed(pos, BLACK)
    minors: cython.int = popcount((pos.types[KNIGHT] | pos.types[BISHOP]) & ~pos.promoted)
    side: cython.int
    for side in range(2):
        minors += pos.pockets[side][KNIGHT] + pos.pockets[side][BISHOP]
    return men <= 3 and men - minors == 2


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _drops(pos: PositionRef, moves: MovePtr, n: cython.int, keep: cython.bint) -> cython.int:
    squares: Bitboard = open_squares(pos)
    piece_type: cython.int
    for piece_type in range(PAWN, QUEEN + 1):
        if pos.pockets[pos.turn][piece_type]:
            targets: Bitboard = squares & ~END_RANKS if piece_type == PAWN else squares
            n = add_steps(moves, n, 0, targets, DROP + piece_type, keep)
    return n


_rules = cython.declare(RuleSetPtr, with_drops(number_of("crazyhouse")))
_rules.play, _rules.verdict, _rules.cannot_win = _play, _verdict, _cannot_win

VARIANTS = (Variant("crazyhouse", number_of("crazyhouse"), "Crazyhouse", _RULES),)
