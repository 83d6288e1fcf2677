"""Shatranj. The ferz has the queen's place and letter, and the alfil the bishop's."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of, rook_attacks
from cython.cimports.regence.board.core.bits import (
    ALL_SQUARES,
    BACK_RANKS,
    Bitboard,
    bit,
    contains,
    east,
    file_mask,
    forward,
    lsb,
    more_than_one,
    pawn_step,
    popcount,
    west,
)
from cython.cimports.regence.board.core.move_buffer import add_moves, add_steps
from cython.cimports.regence.board.core.movegen import ALL_MOVES, NOISY, QUIET, is_in_move_list
from cython.cimports.regence.board.core.position import move_pieces, pinned_pieces
from cython.cimports.regence.board.core.rule_set import (
    LOST,
    NO_VARIANT_RESULT,
    WON,
    RuleSetPtr,
    init_rule_set,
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
    occupied,
    pieces_of,
)
from cython.cimports.regence.board.variants.shatranj import LEAPER_ATTACKS

from regence.board.base_board import BaseBoard
from regence.board.variants.description import BARE_KING, FairyPiece, Variant
from regence.board.variants.names import variant_number
from regence.support.messages import Message

_START = "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1"
_FAIRY_PIECES = {
    QUEEN: FairyPiece(
        "ferz",
        Message("not_a_ferz_move", "a ferz, the queen of shatranj, moves one square diagonally"),
    ),
    BISHOP: FairyPiece(
        "alfil",
        Message(
            "not_an_alfil_move",
            "an alfil, the bishop of shatranj, leaps to the second square diagonally",
        ),
    ),
}
_RULES = (
    "The medieval game that chess grew from.",
    "The queen is a ferz, which steps one square diagonally. The bishop is an alfil, which"
    " leaps to the second square along a diagonal.",
    "A pawn steps one square only, and becomes a ferz. There is no castling.",
    "Win by mate, by stalemating, or by taking every piece but the king. If that king can at"
    " once take your last piece, it is a draw.",
)


def _piece_attacks(piece_type: cython.int, square: cython.int, occupancy: Bitboard) -> Bitboard:
    return (
        rook_attacks(square, occupancy)
        if piece_type == ROOK
        else LEAPER_ATTACKS[piece_type][square]
    )


def _generate(pos: PositionRef, moves: MovePtr, wanted: cython.int) -> cython.int:
    return _list_moves(pos, moves, wanted, True)


def _count(pos: PositionRef) -> cython.int:
    return _list_moves(pos, cython.NULL, ALL_MOVES, False)


def _make_move(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    move_pieces(before, pos, move)
    _set_check_info(pos)


def _set_check_info(pos: PositionPtr) -> cython.void:
    pos.checkers = _enemy_attackers(pos, king_of(pos, pos.turn), occupied(pos))
    pos.pinned = pinned_pieces(pos, pos.turn)


def _result(pos: PositionRef, stuck: cython.bint) -> cython.int:
    ours: Bitboard = pos.colors[pos.turn]
    theirs: Bitboard = pos.colors[pos.turn ^ 1]
    if more_than_one(ours) and not more_than_one(theirs):
        return WON
    if more_than_one(theirs) and not more_than_one(ours):
        moves = cython.declare(MoveCode[8])
        if not _generate(pos, moves, NOISY):
            return LOST
    return LOST if stuck and not pos.checkers else NO_VARIANT_RESULT


def _cannot_win(pos: PositionRef, color: cython.int) -> cython.bint:
    return not more_than_one(pos.colors[color])


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _enemy_attackers(pos: PositionRef, square: cython.int, occupancy: Bitboard) -> Bitboard:
    return pos.colors[pos.turn ^ 1] & (
        ATTACKS.pawn[pos.turn][square] & pos.types[PAWN]
        | LEAPER_ATTACKS[KNIGHT][square] & pos.types[KNIGHT]
        | LEAPER_ATTACKS[BISHOP][square] & pos.types[BISHOP]
        | LEAPER_ATTACKS[QUEEN][square] & pos.types[QUEEN]
        | LEAPER_ATTACKS[KING][square] & pos.types[KING]
        | rook_attacks(square, occupancy) & pos.types[ROOK]
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _list_moves(
    pos: PositionRef, moves: MovePtr, wanted: cython.int, write: cython.bint
) -> cython.int:
    us: cython.int = pos.turn
    king: cython.int = king_of(pos, us)
    enemies: Bitboard = pos.colors[us ^ 1]
    # A king that has just been bared gets one move in which to bare the other king. Against a
    # single piece its moves are listed even if none does so, as in Fairy-Stockfish; `_result`
    # then reports the loss.
    if (popcount(enemies) == 1 and more_than_one(pos.colors[us])) or (
        popcount(enemies) > 2 and not more_than_one(pos.colors[us])
    ):
        return 0
    targets: Bitboard = (enemies if wanted & NOISY else 0) | (
        ~occupied(pos) if wanted & QUIET else 0
    )
    n: cython.int = 0
    steps: Bitboard = LEAPER_ATTACKS[KING][king] & targets
    while steps:
        if not _enemy_attackers(pos, lsb(steps), occupied(pos) ^ bit(king)):
            n = add_moves(moves, n, king, bit(lsb(steps)), write)
        steps &= steps - 1
    if more_than_one(pos.checkers):
        return n
    allowed: Bitboard = pos.checkers if pos.checkers else ALL_SQUARES
    if pos.checkers & pos.types[ROOK]:
        allowed |= ATTACKS.between[king][lsb(pos.checkers)]

    piece_type: cython.int
    for piece_type in range(KNIGHT, KING):
        movers: Bitboard = pieces_of(pos, us, piece_type)
        while movers:
            reach: Bitboard = (
                _piece_attacks(piece_type, lsb(movers), occupied(pos)) & targets & allowed
            )
            if contains(pos.pinned, lsb(movers)):
                reach &= ATTACKS.line[king][lsb(movers)]
            n = add_moves(moves, n, lsb(movers), reach, write)
            movers &= movers - 1

    # Only rooks pin, so a pinned pawn can at most step along its file.
    up: cython.int = pawn_step(us)
    free: Bitboard = pieces_of(pos, us, PAWN) & ~pos.pinned
    ahead: Bitboard = forward(us, free | pieces_of(pos, us, PAWN) & file_mask(king & 7))
    ahead &= allowed & ~occupied(pos)
    if wanted & QUIET:
        n = add_steps(moves, n, up, ahead & ~BACK_RANKS, NORMAL, write)
    if wanted & NOISY:
        n = add_steps(moves, n, up, ahead & BACK_RANKS, QUEEN, write)
        n = _add_pawn_captures(moves, n, up + 1, forward(us, east(free)) & enemies & allowed, write)
        n = _add_pawn_captures(moves, n, up - 1, forward(us, west(free)) & enemies & allowed, write)
    return n


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_pawn_captures(
    moves: MovePtr, n: cython.int, step: cython.int, targets: Bitboard, write: cython.bint
) -> cython.int:
    n = add_steps(moves, n, step, targets & BACK_RANKS, QUEEN, write)
    return add_steps(moves, n, step, targets & ~BACK_RANKS, NORMAL, write)


def _explain_ending(board: BaseBoard) -> Message:
    if board.is_stalemate():
        return Message("stalemated", "is stalemated")
    if board.is_variant_win():
        return Message("bared_enemy_king", "has bared the enemy king")
    return BARE_KING


def _fill_leaper_attacks() -> None:
    origin: cython.int
    target: cython.int
    for origin in range(64):
        LEAPER_ATTACKS[KNIGHT][origin] = ATTACKS.knight[origin]
        LEAPER_ATTACKS[KING][origin] = ATTACKS.king[origin]
        LEAPER_ATTACKS[QUEEN][origin] = ATTACKS.king[origin] & ATTACKS.diagonals[origin]
        for target in range(64):
            if ATTACKS.distance[origin][target] == 2:
                LEAPER_ATTACKS[BISHOP][origin] |= bit(target) & ATTACKS.diagonals[origin]


_fill_leaper_attacks()
_rules = cython.declare(RuleSetPtr, init_rule_set(variant_number("shatranj")))
_rules.castles = False
_rules.double_step = False
_rules.leapers = True
_rules.halfmove_limit = 140
_rules.generate = _generate
_rules.count = _count
_rules.is_legal = is_in_move_list
_rules.make_move = _make_move
_rules.set_check_info = _set_check_info
_rules.attacks = _piece_attacks
_rules.result = _result
_rules.cannot_win = _cannot_win

VARIANTS = (
    Variant(
        "shatranj",
        variant_number("shatranj"),
        "Shatranj",
        _RULES,
        start=_START,
        explain_ending=_explain_ending,
        fairy_pieces=_FAIRY_PIECES,
        promotions="Q",
    ),
)
