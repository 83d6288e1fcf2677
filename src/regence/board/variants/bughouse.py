# cython: annotation_typing=False
"""One board of bughouse, whose pockets are filled from outside. `laws.Bughouse` joins two."""

import cython
from cython.cimports.regence.board.base_board import BaseBoard
from cython.cimports.regence.board.core.arguments import as_color, as_int
from cython.cimports.regence.board.core.legality import from_public
from cython.cimports.regence.board.core.rule_set import NO_VARIANT_RESULT, WAITING, RuleSetPtr
from cython.cimports.regence.board.core.types import (
    NULL_MOVE,
    PAWN,
    POCKET_CAPACITY,
    QUEEN,
    PositionRef,
    pocket_size,
)
from cython.cimports.regence.board.move import code_of
from cython.cimports.regence.board.variants.crazyhouse import (
    drop_squares,
    init_drop_rules,
    make_move_or_drop,
    pocketed_type,
    put_in_pocket,
)

from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.piece import Color, PieceType
from regence.board.text.illegal_moves import illegal_move_error
from regence.board.variants.crazyhouse import DROP_RULES
from regence.board.variants.description import Variant
from regence.board.variants.names import variant_number
from regence.support.messages import Message

_NUMBER = variant_number("bughouse")
MAX_MATCH_PIECES: int = POCKET_CAPACITY  # on both boards together, besides the kings

_RULES = (
    "Two boards, and your captures go to your partner.",
    "Two teams play on two boards, and partners have opposite colours. Each piece that you"
    " capture goes into your partner's pocket.",
    *DROP_RULES,
    "A check that a drop could block is not mate: you wait for a piece, while your clock runs.",
    "The first mate, flag or resignation on either board decides the match.",
)


def receive_piece(board: BaseBoard, color: Color, piece_type: PieceType) -> None:
    """Put a piece that the partner has captured in a pocket of the current position."""
    side = as_color(color)
    type_code = as_int(piece_type, PAWN, QUEEN, "a piece for a pocket")
    bughouse = _as_bughouse(board)
    if pocket_size(bughouse.pos, side) >= POCKET_CAPACITY:
        reason = Message(
            "pocket_full", "a pocket holds at most {limit} pieces", limit=POCKET_CAPACITY
        )
        raise ChessError(bughouse.fen(), reason)
    put_in_pocket(bughouse.pos, side, type_code)


def piece_for_partner(board: BaseBoard, move: Move) -> PieceType | None:
    """The piece type that a legal move would pass to the partner, or None."""
    bughouse = _as_bughouse(board)
    code = from_public(bughouse.pos, code_of(move), False)
    if code == NULL_MOVE and (move or bughouse.is_check()):
        raise illegal_move_error(board, move, move.uci())
    piece_type = pocketed_type(bughouse.pos, code)
    return piece_type if piece_type else None


def _as_bughouse(board: object) -> BaseBoard:
    if isinstance(board, BaseBoard) and cython.cast(BaseBoard, board).pos.variant == _NUMBER:
        return board
    raise TypeError("expected a bughouse board")


def _result(pos: PositionRef, stuck: cython.bint) -> cython.int:
    """A check that a drop could block is not mate, since the partner may yet pass a piece."""
    return WAITING if stuck and drop_squares(pos) else NO_VARIANT_RESULT


def _cannot_win(pos: PositionRef, color: cython.int) -> cython.bint:
    return False


_rules = cython.declare(RuleSetPtr, init_drop_rules(_NUMBER))
_rules.make_move = make_move_or_drop
_rules.result = _result
_rules.cannot_win = _cannot_win

VARIANTS = (Variant("bughouse", _NUMBER, "Bughouse", _RULES),)
