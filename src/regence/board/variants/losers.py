"""Losing chess with a royal king, as the Internet Chess Club plays it."""

import cython
from cython.cimports.regence.board.core.bits import more_than_one
from cython.cimports.regence.board.core.legality import is_orthodox
from cython.cimports.regence.board.core.movegen import NOISY, count_orthodox, generate_orthodox
from cython.cimports.regence.board.core.position import make_orthodox_move, set_orthodox_check_info
from cython.cimports.regence.board.core.rule_set import (
    LOST,
    NO_VARIANT_RESULT,
    WON,
    RuleSetPtr,
    init_rule_set,
)
from cython.cimports.regence.board.core.types import (
    KNIGHT,
    MAX_MOVES,
    QUEEN,
    MoveCode,
    MovePtr,
    PositionPtr,
    PositionRef,
    captured_type,
    encode_move,
    origin_of,
    promotion_of,
    target_of,
)

from regence.board.base_board import BaseBoard
from regence.board.variants.description import BARE_KING, NO_LEGAL_MOVE, Variant
from regence.board.variants.names import variant_number
from regence.support.messages import Message

_RULES = (
    "Losing chess with a king that can be mated.",
    "Win by losing every piece but your king, by being mated, or by having no move.",
    "If you can capture, you must; you choose among the captures.",
    "The king is royal, as in chess: you may not move into check, and must get out of it first.",
)


def _generate(pos: PositionRef, moves: MovePtr, wanted: cython.int) -> cython.int:
    if _result(pos, False):
        return 0
    if pos.must_capture:
        return _generate_captures(pos, moves) if wanted & NOISY else 0
    return generate_orthodox(pos, moves, wanted)


def _count(pos: PositionRef) -> cython.int:
    moves = cython.declare(MoveCode[MAX_MOVES])
    if _result(pos, False):
        return 0
    return _generate_captures(pos, moves) if pos.must_capture else count_orthodox(pos)


def _is_legal(pos: PositionRef, move: cython.int) -> cython.bint:
    if _result(pos, False) or not is_orthodox(pos, move):
        return False
    return not pos.must_capture or captured_type(pos, move) != 0


def _make_move(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    moves = cython.declare(MoveCode[MAX_MOVES])
    make_orthodox_move(before, pos, move)
    pos.must_capture = _generate_captures(pos, moves) > 0


def _set_check_info(pos: PositionPtr) -> cython.void:
    moves = cython.declare(MoveCode[MAX_MOVES])
    set_orthodox_check_info(pos)
    pos.must_capture = _generate_captures(pos, moves) > 0


def _generate_captures(pos: PositionRef, moves: MovePtr) -> cython.int:
    """List the captures: chess's noisy moves, less quiet queening, plus underpromotions."""
    kept: cython.int = 0
    n: cython.int
    promotion: cython.int
    for n in range(generate_orthodox(pos, moves, NOISY)):
        moves[kept] = moves[n]
        kept += captured_type(pos, moves[n]) != 0  # adding the test avoids a branch
    total: cython.int = kept
    for n in range(kept):
        if promotion_of(moves[n]):
            for promotion in range(KNIGHT, QUEEN):
                moves[total] = encode_move(origin_of(moves[n]), target_of(moves[n]), promotion)
                total += 1
    return total


def _result(pos: PositionRef, stuck: cython.bint) -> cython.int:
    if not more_than_one(pos.colors[pos.turn ^ 1]):
        return LOST
    return WON if stuck or not more_than_one(pos.colors[pos.turn]) else NO_VARIANT_RESULT


def _cannot_win(pos: PositionRef, color: cython.int) -> cython.bint:
    return False  # a king can take any piece


def _explain_ending(board: BaseBoard) -> Message:
    if board.is_checkmate():
        return Message("mated", "is mated")
    if board.is_stalemate():
        return NO_LEGAL_MOVE
    if board.is_variant_win():
        return BARE_KING
    return Message("faces_bare_king", "faces a bare king")


_rules = cython.declare(RuleSetPtr, init_rule_set(variant_number("losers")))
_rules.forced_captures = True
_rules.generate = _generate
_rules.count = _count
_rules.is_legal = _is_legal
_rules.make_move = _make_move
_rules.set_check_info = _set_check_info
_rules.result = _result
_rules.cannot_win = _cannot_win

VARIANTS = (
    Variant("losers", variant_number("losers"), "Losers", _RULES, explain_ending=_explain_ending),
)
