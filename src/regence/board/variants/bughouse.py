# cython: annotation_typing=False
"""One board of bughouse, whose pockets are filled from outside. `laws.Bughouse` joins two."""

import cython
from cython.cimports.regence.board.board import Board, legal_code
from cython.cimports.regence.board.core.arguments import as_color, as_int
from cython.cimports.regence.board.core.rule_set import AS_IN_CHESS, WAITING, RuleSetPtr
from cython.cimports.regence.board.core.types import FULL_POCKET, PAWN, QUEEN, PositionRef, pocketed
from cython.cimports.regence.board.variants.crazyhouse import (
    open_squares,
    play_or_drop,
    pocket,
    prize_of,
    with_drops,
)

from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.piece import Color, PieceType
from regence.board.variants import number_of
from regence.board.variants.crazyhouse import DROPPING
from regence.board.variants.description import Variant

MOST_MEN: int = FULL_POCKET  # of a match, besides the kings

_RULES = (
    "Two boards, and your captures go to your partner.",
    "Two teams play on two boards, and partners have opposite colours. Each man that you"
    " capture goes into your partner's pocket.",
    *DROPPING,
    "A check that a drop could block is not mate: you wait for a man, while your clock runs.",
    "The first mate, flag or resignation on either board decides the match.",
)


def receive(board: Board, color: Color, piece_type: PieceType) -> None:
    """Put a man in a pocket of the present position."""
    side, man = as_color(color), as_int(piece_type, PAWN, QUEEN, "a man for a pocket")
    ours = _checked(board)
    if pocketed(ours.pos, side) >= FULL_POCKET:
        raise ChessError(ours.fen(), f"a pocket holds at most {FULL_POCKET} men")
    pocket(ours.pos, side, man)


def prize(board: Board, move: Move) -> PieceType | None:
    """The man that a legal move would give the partner."""
    ours = _checked(board)
    code = legal_code(ours, move)
    return prize_of(ours.pos, code) if prize_of(ours.pos, code) else None


def _checked(board: object) -> Board:
    if not isinstance(board, Board) or cython.cast(Board, board).pos.variant != number_of(
        "bughouse"
    ):
        raise TypeError("expected a bughouse board")
    return board


def _verdict(pos: PositionRef, stuck: cython.bint) -> cython.int:
    return WAITING if stuck and open_squares(pos) else AS_IN_CHESS


def _cannot_win(pos: PositionRef, color: cython.int) -> cython.bint:
    return False


_rules = cython.declare(RuleSetPtr, with_drops(number_of("bughouse")))
_rules.play, _rules.verdict, _rules.cannot_win = play_or_drop, _verdict, _cannot_win

VARIANTS = (Variant("bughouse", number_of("bughouse"), "Bughouse", _RULES),)
