"""Losing chess with a royal king, as the Internet Chess Club plays it."""

import cython
from cython.cimports.regence.board.core.bits import several
from cython.cimports.regence.board.core.legality import is_orthodox
from cython.cimports.regence.board.core.movegen import NOISY, count_orthodox, generate_orthodox
from cython.cimports.regence.board.core.position import play_orthodox, survey_orthodox
from cython.cimports.regence.board.core.rule_set import (
    AS_IN_CHESS,
    LOST,
    WON,
    RuleSetPtr,
    like_chess,
)
from cython.cimports.regence.board.core.types import (
    KNIGHT,
    MAX_MOVES,
    QUEEN,
    MoveCode,
    MovePtr,
    PositionPtr,
    PositionRef,
    make_move,
    origin_of,
    promotion_of,
    target_of,
    victim_of,
)

from regence.board.board import Board
from regence.board.variants import number_of
from regence.board.variants.description import Variant

_RULES = (
    "Losing chess with a king that can be mated.",
    "Win by losing every man but your king, by being mated, or by having no move.",
    "If you can capture, you must; you choose among the captures.",
    "The king is royal, as in chess: you may not move into check, and must get out of it first.",
)


def _generate(pos: PositionRef, moves: MovePtr, wanted: cython.int) -> cython.int:
    if _verdict(pos, False):
        return 0
    if pos.must_capture:
        return _captures(pos, moves) if wanted & NOISY else 0
    return generate_orthodox(pos, moves, wanted)


def _count(pos: PositionRef) -> cython.int:
    moves = cython.declare(MoveCode[MAX_MOVES])
    if _verdict(pos, False):
        return 0
    return _captures(pos, moves) if pos.must_capture else count_orthodox(pos)


def _is_legal(pos: PositionRef, move: cython.int) -> cython.bint:
    if _verdict(pos, False) or not is_orthodox(pos, move):
        return False
    return not pos.must_capture or victim_of(pos, move) != 0


def _play(before: PositionRef, pos: PositionPtr, move: cython.int) -> cython.void:
    moves = cython.declare(MoveCode[MAX_MOVES])
    play_orthodox(before, pos, move)
    pos.must_capture = _captures(pos, moves) > 0


def _survey(pos: PositionPtr) -> cython.void:
    moves = cython.declare(MoveCode[MAX_MOVES])
    survey_orthodox(pos)
    pos.must_capture = _captures(pos, moves) > 0


def _captures(pos: PositionRef, moves: MovePtr) -> cython.int:
    """The noisy moves of chess, without plain queening, and with every capturing promotion."""
    kept: cython.int = 0
    n: cython.int
    promotion: cython.int
    for n in range(generate_orthodox(pos, moves, NOISY)):
        moves[kept] = moves[n]
        kept += victim_of(pos, moves[n]) != 0
    total: cython.int = kept
    for n in range(kept):
        if promotion_of(moves[n]):
            for promotion in range(KNIGHT, QUEEN):
                moves[total] = make_move(origin_of(moves[n]), target_of(moves[n]), promotion)
                total += 1
    return total


def _verdict(pos: PositionRef, stuck: cython.bint) -> cython.int:
    if not several(pos.colors[pos.turn ^ 1]):
        return LOST
    return WON if stuck or not several(pos.colors[pos.turn]) else AS_IN_CHESS


def _cannot_win(pos: PositionRef, color: cython.int) -> cython.bint:
    return False  # a king can take any man


def _explain(board: Board) -> str:
    if board.is_checkmate():
        return "is mated"
    if board.is_stalemate():
        return "has no move"
    return "has only the king left" if board.is_variant_win() else "faces a bare king"


_rules = cython.declare(RuleSetPtr, like_chess(number_of("losers")))
_rules.compulsory = True
_rules.generate, _rules.count, _rules.is_legal = _generate, _count, _is_legal
_rules.play, _rules.survey = _play, _survey
_rules.verdict, _rules.cannot_win = _verdict, _cannot_win

VARIANTS = (Variant("losers", number_of("losers"), "Losers", _RULES, explain=_explain),)
