"""Counts the move sequences of a given length: the standard test of a move generator."""

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.regence.board.core.movegen import count_moves, count_orthodox, generate_all
from cython.cimports.regence.board.core.perft import MAX_PERFT_DEPTH
from cython.cimports.regence.board.core.position import make_move, make_orthodox_move
from cython.cimports.regence.board.core.types import MAX_MOVES, MoveCode, Position, PositionRef

MAX_DEPTH: int = MAX_PERFT_DEPTH

# Subtrees this deep run without the GIL, and are small enough for Ctrl-C to act promptly.
_UNINTERRUPTED_DEPTH = cython.declare(cython.int, 4)


def perft(pos: PositionRef, depth: cython.int) -> object:
    moves = cython.declare(MoveCode[MAX_MOVES])
    here: Position = pos[0]  # another thread may change the board meanwhile
    child = cython.declare(Position)
    leaves: uint64_t
    i: cython.int
    if depth <= _UNINTERRUPTED_DEPTH:
        with cython.nogil:
            leaves = _count_leaves(cython.address(here), depth) if depth else 1
        PyErr_CheckSignals()
        return leaves
    total = cython.declare(object, 0)
    for i in range(generate_all(cython.address(here), moves)):
        make_move(cython.address(here), cython.address(child), moves[i])
        total += perft(cython.address(child), depth - 1)
    return total


def _count_leaves(pos: PositionRef, depth: cython.int) -> uint64_t:
    if depth == 1:
        return count_moves(pos)
    if depth == 2 and not pos.variant:
        return _count_last_two_plies(pos)
    moves = cython.declare(MoveCode[MAX_MOVES])
    child = cython.declare(Position)
    total: uint64_t = 0
    i: cython.int
    for i in range(generate_all(pos, moves)):
        make_move(pos, cython.address(child), moves[i])
        if depth == 2:
            total += count_moves(cython.address(child))
        else:
            total += _count_leaves(cython.address(child), depth - 1)
    return total


def _count_last_two_plies(pos: PositionRef) -> uint64_t:
    """For standard chess. Nearly all the time goes here, so it skips the test for a variant."""
    moves = cython.declare(MoveCode[MAX_MOVES])
    child = cython.declare(Position)
    total: uint64_t = 0
    i: cython.int
    for i in range(generate_all(pos, moves)):
        make_orthodox_move(pos, cython.address(child), moves[i])
        total += count_orthodox(cython.address(child))
    return total
