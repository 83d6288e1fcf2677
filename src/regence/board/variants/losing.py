"""Losing chess with a king like any other man: suicide, giveaway and antichess."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, bishop_attacks, rook_attacks
from cython.cimports.regence.board.core.bits import (
    DARK_SQUARES,
    END_RANKS,
    Bitboard,
    bit,
    east,
    forward,
    lsb,
    pawn_cover,
    pawn_step,
    popcount,
    relative_rank_mask,
    relative_square,
    west,
)
from cython.cimports.regence.board.core.legality import castling_blockers
from cython.cimports.regence.board.core.move_buffer import add_moves, add_steps
from cython.cimports.regence.board.core.movegen import NOISY, QUIET, is_listed
from cython.cimports.regence.board.core.position import shift_men
from cython.cimports.regence.board.core.rule_set import (
    AS_IN_CHESS,
    DRAWN,
    LOST,
    WON,
    RuleSetPtr,
    like_chess,
)
from cython.cimports.regence.board.core.types import (
    BISHOP,
    CASTLING,
    EN_PASSANT,
    KING,
    KNIGHT,
    NO_SQUARE,
    NORMAL,
    PAWN,
    MovePtr,
    PositionPtr,
    PositionRef,
    diagonal_sliders,
    make_move,
    men_of,
    occupied,
    straight_sliders,
)
from cython.cimports.regence.board.core.zobrist import ZOBRIST

from regence.board.board import Board
from regence.board.variants import number_of
from regence.board.variants.description import Variant

_COMMON = (
    "Lose all your men to win.",
    "If you can capture, you must; you choose among the captures.",
    "The king is a man like any other: there is no check, it can be taken, and a pawn may"
    " become one.",
)
_HOMES = {"suicide": "FICS", "giveaway": "the Internet Chess Club", "antichess": "lichess"}
_OWN_RULES = {
    "suicide": (
        "There is no castling. When a side has no move, the one with fewer men wins; equal"
        " numbers draw."
    ),
    "giveaway": "You may castle, whatever is attacked. A side with no move wins.",
    "antichess": "There is no castling. A side with no move wins.",
}


def _generate(pos: PositionRef, moves: MovePtr, wanted: cython.int) -> cython.int:
    return _list(pos, moves, True) if wanted & (NOISY if pos.must_capture else QUIET) else 0


def _count(pos: PositionRef) -> cython.int:
    return _list(pos, cython.NULL, False)


def _play(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    shift_men(before, pos, move)
    _survey(pos)
    pos.key ^= ZOBRIST.en_passant[pos.en_passant]


def _survey(pos: PositionPtr) -> cython.void:
    us: cython.int = pos.turn
    prey: Bitboard = pos.colors[us ^ 1]
    cover: Bitboard = pawn_cover(us, men_of(pos, us, PAWN))
    passing: cython.bint = pos.skipped != NO_SQUARE and cover & bit(pos.skipped) != 0
    pos.en_passant = pos.skipped if passing else NO_SQUARE
    pos.must_capture = (
        passing or cover & prey != 0 or _officers(pos, cython.NULL, 0, prey, False) > 0
    )


def _stuck_side_wins(pos: PositionRef, stuck: cython.bint) -> cython.int:
    if not pos.colors[pos.turn ^ 1]:
        return LOST
    return WON if stuck or not pos.colors[pos.turn] else AS_IN_CHESS


def _fewer_men_win(pos: PositionRef, stuck: cython.bint) -> cython.int:
    if not stuck:
        return _stuck_side_wins(pos, False)
    surplus: cython.int = popcount(pos.colors[pos.turn]) - popcount(pos.colors[pos.turn ^ 1])
    return WON if surplus < 0 else LOST if surplus else DRAWN


def _cannot_win(pos: PositionRef, color: cython.int) -> cython.bint:
    ours: Bitboard = pos.colors[color]
    theirs: Bitboard = pos.colors[color ^ 1]
    if not ours or not theirs:
        return ours != 0
    if occupied(pos) == pos.types[BISHOP]:
        # A bishop on a colour that no enemy stands on can never be taken.
        shade: Bitboard = DARK_SQUARES if theirs & DARK_SQUARES else ~DARK_SQUARES
        return not theirs & ~shade and ours & ~shade != 0
    if occupied(pos) == pos.types[KNIGHT] and popcount(occupied(pos)) == 2:
        # A knight takes only on the other colour, so just one of the two ever could.
        unlike: cython.bint = popcount(occupied(pos) & DARK_SQUARES) == 1
        return unlike == (pos.turn == color)
    return False


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _list(pos: PositionRef, moves: MovePtr, keep: cython.bint) -> cython.int:
    us: cython.int = pos.turn
    up: cython.int = pawn_step(us)
    pawns: Bitboard = men_of(pos, us, PAWN)
    prey: Bitboard = pos.colors[us ^ 1]
    empty: Bitboard = ~occupied(pos)
    n: cython.int = 0
    if not prey:
        return 0
    if pos.must_capture:
        n = _pawn_steps(moves, n, up + 1, forward(us, east(pawns)) & prey, keep)
        n = _pawn_steps(moves, n, up - 1, forward(us, west(pawns)) & prey, keep)
        if pos.en_passant != NO_SQUARE:
            passed: Bitboard = bit(pos.en_passant)
            n = add_steps(moves, n, up + 1, forward(us, east(pawns)) & passed, EN_PASSANT, keep)
            n = add_steps(moves, n, up - 1, forward(us, west(pawns)) & passed, EN_PASSANT, keep)
        return _officers(pos, moves, n, prey, keep)

    ahead: Bitboard = forward(us, pawns) & empty
    n = _pawn_steps(moves, n, up, ahead, keep)
    n = add_steps(
        moves, n, 2 * up, forward(us, ahead & relative_rank_mask(us, 2)) & empty, NORMAL, keep
    )
    rooks: Bitboard = pos.castling & pos.colors[us]
    while rooks:
        if not castling_blockers(pos, relative_square(us, 4), lsb(rooks)):
            if keep:
                moves[n] = make_move(relative_square(us, 4), lsb(rooks), CASTLING)
            n += 1
        rooks &= rooks - 1
    return _officers(pos, moves, n, empty, keep)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _pawn_steps(
    moves: MovePtr, n: cython.int, step: cython.int, targets: Bitboard, keep: cython.bint
) -> cython.int:
    promotion: cython.int
    if targets & END_RANKS:
        for promotion in range(KNIGHT, KING + 1):
            n = add_steps(moves, n, step, targets & END_RANKS, promotion, keep)
    return add_steps(moves, n, step, targets & ~END_RANKS, NORMAL, keep)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _officers(
    pos: PositionRef, moves: MovePtr, n: cython.int, targets: Bitboard, keep: cython.bint
) -> cython.int:
    ours: Bitboard = pos.colors[pos.turn]
    men: Bitboard = ours & pos.types[KNIGHT]
    while men:
        n = add_moves(moves, n, lsb(men), ATTACKS.knight[lsb(men)] & targets, keep)
        men &= men - 1
    men = ours & pos.types[KING]
    while men:
        n = add_moves(moves, n, lsb(men), ATTACKS.king[lsb(men)] & targets, keep)
        men &= men - 1
    men = ours & diagonal_sliders(pos)
    while men:
        n = add_moves(moves, n, lsb(men), bishop_attacks(lsb(men), occupied(pos)) & targets, keep)
        men &= men - 1
    men = ours & straight_sliders(pos)
    while men:
        n = add_moves(moves, n, lsb(men), rook_attacks(lsb(men), occupied(pos)) & targets, keep)
        men &= men - 1
    return n


def _explain(board: Board) -> str:
    men = [piece.color for piece in board.piece_map().values()]
    own, other = men.count(board.turn), men.count(not board.turn)
    if not own or not other:
        return "is the only side with men left" if own else "has lost every man"
    if board.variant == "suicide":
        return f"has no move, with {own} {'man' if own == 1 else 'men'} against {other}"
    return "has no move"


def _register(name: str) -> Variant:
    rules: RuleSetPtr = like_chess(number_of(name))
    rules.royal, rules.compulsory, rules.castles = False, True, name == "giveaway"
    rules.generate, rules.count, rules.is_legal = _generate, _count, is_listed
    rules.play, rules.survey, rules.cannot_win = _play, _survey, _cannot_win
    rules.verdict = _stuck_side_wins
    if name == "suicide":
        rules.verdict = _fewer_men_win
    words = (f"Losing chess, as {_HOMES[name]} plays it.", *_COMMON, _OWN_RULES[name])
    return Variant(name, number_of(name), name.title(), words, explain=_explain, promotions="QRBNK")


VARIANTS = tuple(map(_register, _OWN_RULES))
