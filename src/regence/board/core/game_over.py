"""The endings that can be seen in a single position."""

import cython
from cython.cimports.regence.board.core.movegen import count_moves
from cython.cimports.regence.board.core.rule_set import (
    NO_VARIANT_RESULT,
    WAITING,
    rules_of,
    variant_result_given,
)
from cython.cimports.regence.board.core.types import PositionRef


def is_checkmate(pos: PositionRef) -> cython.bint:
    return pos.checkers != 0 and _is_out_of_moves(pos)


def is_stalemate(pos: PositionRef) -> cython.bint:
    return pos.checkers == 0 and _is_out_of_moves(pos)


def variant_result(pos: PositionRef) -> cython.int:
    return variant_result_given(pos, count_moves(pos) == 0) if pos.variant else NO_VARIANT_RESULT


def halfmove_clock_reached(pos: PositionRef, plies: cython.int) -> cython.bint:
    """Whether the half-move clock has reached `plies`, in a variant with a fifty-move rule."""
    return rules_of(pos).halfmove_limit and pos.halfmove_clock >= plies and count_moves(pos) > 0


def _is_out_of_moves(pos: PositionRef) -> cython.bint:
    """Whether there is no legal move, none can arrive, and the game had not already ended."""
    return not (
        count_moves(pos)
        or variant_result_given(pos, False)
        or variant_result_given(pos, True) == WAITING
    )
