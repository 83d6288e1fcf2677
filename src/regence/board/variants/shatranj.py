"""Shatranj. The ferz has the queen's place and letter, and the alfil the bishop's."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of, rook_attacks
from cython.cimports.regence.board.core.bits import (
    END_RANKS,
    EVERYWHERE,
    Bitboard,
    bit,
    contains,
    east,
    file_mask,
    forward,
    lsb,
    pawn_step,
    popcount,
    several,
    west,
)
from cython.cimports.regence.board.core.move_buffer import add_moves, add_steps
from cython.cimports.regence.board.core.movegen import ALL_MOVES, NOISY, QUIET, is_listed
from cython.cimports.regence.board.core.position import pinned_men, shift_men
from cython.cimports.regence.board.core.rule_set import (
    AS_IN_CHESS,
    LOST,
    WON,
    RuleSetPtr,
    like_chess,
)
from cython.cimports.regence.board.core.types import (
    BISHOP,
    KING,
    KNIGHT,
    NORMAL,
    PAWN,
    QUEEN,
    ROOK,
    MoveCode,
    MovePtr,
    PositionPtr,
    PositionRef,
    men_of,
    occupied,
)
from cython.cimports.regence.board.variants.shatranj import LEAPS

from regence.board.board import Board
from regence.board.variants import number_of
from regence.board.variants.description import Variant

_START = "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1"
_MEN = {
    QUEEN: ("ferz", "a ferz, the queen of shatranj, moves one square diagonally"),
    BISHOP: ("alfil", "an alfil, the bishop of shatranj, leaps to the second square diagonally"),
}
_RULES = (
    "The medieval game that chess grew from.",
    "The queen is a ferz, which steps one square diagonally. The bishop is an alfil, which"
    " leaps to the second square along a diagonal.",
    "A pawn steps one square only, and becomes a ferz. There is no castling.",
    "Win by mate, by stalemating, or by taking every man but the king. If that king can at"
    " once take your last man, it is a draw.",
)


def _reach(piece_type: cython.int, square: cython.int, men: Bitboard) -> Bitboard:
    return rook_attacks(square, men) if piece_type == ROOK else LEAPS[piece_type][square]


def _generate(pos: PositionRef, moves: MovePtr, wanted: cython.int) -> cython.int:
    return _list(pos, moves, wanted, True)


def _count(pos: PositionRef) -> cython.int:
    return _list(pos, cython.NULL, ALL_MOVES, False)


def _play(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    shift_men(before, pos, move)
    _survey(pos)


def _survey(pos: PositionPtr) -> cython.void:
    pos.checkers = _enemies_on(pos, king_of(pos, pos.turn), occupied(pos))
    pos.pinned = pinned_men(pos, pos.turn)


def _verdict(pos: PositionRef, stuck: cython.bint) -> cython.int:
    ours: Bitboard = pos.colors[pos.turn]
    theirs: Bitboard = pos.colors[pos.turn ^ 1]
    if several(ours) and not several(theirs):
        return WON
    if several(theirs) and not several(ours):
        moves = cython.declare(MoveCode[8])
        if not _generate(pos, moves, NOISY):
            return LOST
    return LOST if stuck and not pos.checkers else AS_IN_CHESS


def _cannot_win(pos: PositionRef, color: cython.int) -> cython.bint:
    return not several(pos.colors[color])


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _enemies_on(pos: PositionRef, square: cython.int, men: Bitboard) -> Bitboard:
    return pos.colors[pos.turn ^ 1] & (
        ATTACKS.pawn[pos.turn][square] & pos.types[PAWN]
        | LEAPS[KNIGHT][square] & pos.types[KNIGHT]
        | LEAPS[BISHOP][square] & pos.types[BISHOP]
        | LEAPS[QUEEN][square] & pos.types[QUEEN]
        | LEAPS[KING][square] & pos.types[KING]
        | rook_attacks(square, men) & pos.types[ROOK]
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _list(pos: PositionRef, moves: MovePtr, wanted: cython.int, keep: cython.bint) -> cython.int:
    us: cython.int = pos.turn
    king: cython.int = king_of(pos, us)
    prey: Bitboard = pos.colors[us ^ 1]
    # A king that has just been bared has one move in which to do the same. Against one man his
    # moves are listed even if none would, as in Fairy-Stockfish; `_verdict` has then ended it.
    if (popcount(prey) == 1 and several(pos.colors[us])) or (
        popcount(prey) > 2 and not several(pos.colors[us])
    ):
        return 0
    targets: Bitboard = (prey if wanted & NOISY else 0) | (~occupied(pos) if wanted & QUIET else 0)
    n: cython.int = 0
    steps: Bitboard = LEAPS[KING][king] & targets
    while steps:
        if not _enemies_on(pos, lsb(steps), occupied(pos) ^ bit(king)):
            n = add_moves(moves, n, king, bit(lsb(steps)), keep)
        steps &= steps - 1
    if several(pos.checkers):
        return n
    allowed: Bitboard = pos.checkers if pos.checkers else EVERYWHERE
    if pos.checkers & pos.types[ROOK]:
        allowed |= ATTACKS.between[king][lsb(pos.checkers)]

    piece_type: cython.int
    for piece_type in range(KNIGHT, KING):
        men: Bitboard = men_of(pos, us, piece_type)
        while men:
            reach: Bitboard = _reach(piece_type, lsb(men), occupied(pos)) & targets & allowed
            if contains(pos.pinned, lsb(men)):
                reach &= ATTACKS.line[king][lsb(men)]
            n = add_moves(moves, n, lsb(men), reach, keep)
            men &= men - 1

    # Only rooks pin, so a pinned pawn can at most step along its file.
    up: cython.int = pawn_step(us)
    free: Bitboard = men_of(pos, us, PAWN) & ~pos.pinned
    ahead: Bitboard = forward(us, free | men_of(pos, us, PAWN) & file_mask(king & 7))
    ahead &= allowed & ~occupied(pos)
    if wanted & QUIET:
        n = add_steps(moves, n, up, ahead & ~END_RANKS, NORMAL, keep)
    if wanted & NOISY:
        n = add_steps(moves, n, up, ahead & END_RANKS, QUEEN, keep)
        n = _pawn_captures(moves, n, up + 1, forward(us, east(free)) & prey & allowed, keep)
        n = _pawn_captures(moves, n, up - 1, forward(us, west(free)) & prey & allowed, keep)
    return n


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _pawn_captures(
    moves: MovePtr, n: cython.int, step: cython.int, targets: Bitboard, keep: cython.bint
) -> cython.int:
    n = add_steps(moves, n, step, targets & END_RANKS, QUEEN, keep)
    return add_steps(moves, n, step, targets & ~END_RANKS, NORMAL, keep)


def _explain(board: Board) -> str:
    if board.is_stalemate():
        return "is stalemated"
    return "has bared the enemy king" if board.is_variant_win() else "has only the king left"


def _fill_leaps() -> None:
    origin: cython.int
    target: cython.int
    for origin in range(64):
        LEAPS[KNIGHT][origin], LEAPS[KING][origin] = ATTACKS.knight[origin], ATTACKS.king[origin]
        LEAPS[QUEEN][origin] = ATTACKS.king[origin] & ATTACKS.diagonals[origin]
        for target in range(64):
            if ATTACKS.distance[origin][target] == 2:
                LEAPS[BISHOP][origin] |= bit(target) & ATTACKS.diagonals[origin]


_fill_leaps()
_rules = cython.declare(RuleSetPtr, like_chess(number_of("shatranj")))
_rules.castles, _rules.double_step, _rules.leapers, _rules.quiet_limit = False, False, True, 140
_rules.generate, _rules.count, _rules.is_legal = _generate, _count, is_listed
_rules.play, _rules.survey, _rules.reach = _play, _survey, _reach
_rules.verdict, _rules.cannot_win = _verdict, _cannot_win

VARIANTS = (
    Variant("shatranj", number_of("shatranj"), "Shatranj", _RULES, _START, _explain, _MEN, "Q"),
)
