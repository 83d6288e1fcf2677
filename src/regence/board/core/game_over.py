"""The endings that can be seen in a single position."""

import cython
from cython.cimports.regence.board.core.movegen import count_moves
from cython.cimports.regence.board.core.rule_set import AS_IN_CHESS, WAITING, rules_of, verdict_on
from cython.cimports.regence.board.core.types import PositionRef


def is_checkmate(pos: PositionRef) -> cython.bint:
    return pos.checkers != 0 and _is_stuck_for_good(pos)


def is_stalemate(pos: PositionRef) -> cython.bint:
    return pos.checkers == 0 and _is_stuck_for_good(pos)


def variant_verdict(pos: PositionRef) -> cython.int:
    return verdict_on(pos, count_moves(pos) == 0) if pos.variant else AS_IN_CHESS


def has_idled(pos: PositionRef, plies: cython.int) -> cython.bint:
    """Whether the half-move clock has reached `plies`, in a variant with a fifty-move rule."""
    return rules_of(pos).quiet_limit and pos.halfmove_clock >= plies and count_moves(pos) > 0


def _is_stuck_for_good(pos: PositionRef) -> cython.bint:
    """Whether there is no legal move, none can arrive, and the game had not already ended."""
    return not (count_moves(pos) or verdict_on(pos, False) or verdict_on(pos, True) == WAITING)
