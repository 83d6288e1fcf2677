"""What a referee reads off the board. The computer tests its guesses with the same code."""

import cython
from cython.cimports.regence.board.board import Board
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import Bitboard, contains, lsb, popcount
from cython.cimports.regence.board.core.movegen import generate_noisy
from cython.cimports.regence.board.core.types import (
    KNIGHT,
    MAX_MOVES,
    PAWN,
    MoveCode,
    PositionRef,
    captured_type,
    origin_of,
    type_at,
)

# `check_directions` has a bit for each of these, from the lowest.
DIRECTIONS = ("rank", "file", "long diagonal", "short diagonal", "knight")


def check_directions(pos: PositionRef) -> cython.int:
    king: cython.int = king_of(pos, pos.turn)
    found: cython.int = 0
    checkers: Bitboard = pos.checkers
    while checkers:
        checker: cython.int = lsb(checkers)
        if type_at(pos, checker) == KNIGHT:
            found |= 16
        elif contains(ATTACKS.straights[king], checker):
            found |= 1 if checker >> 3 == king >> 3 else 2
        else:
            # The king's two diagonals always differ in length, so compare this with their mean.
            length: cython.int = popcount(ATTACKS.line[king][checker])
            found |= 4 if 2 * length > popcount(ATTACKS.diagonals[king]) + 2 else 8
        checkers &= checkers - 1
    return found


def pawn_captures(pos: PositionRef) -> cython.int:
    """The number of legal pawn captures. One that promotes counts once."""
    moves = cython.declare(MoveCode[MAX_MOVES])
    found: cython.int = 0
    n: cython.int
    for n in range(generate_noisy(pos, moves)):
        # This adds a boolean, to spare the computer's sampling a branch.
        found += type_at(pos, origin_of(moves[n])) == PAWN and captured_type(pos, moves[n]) != 0
    return found


def observe(board: Board) -> tuple[tuple[str, ...], int]:
    """The directions of any check, and the number of the mover's pawn captures."""
    if board is None or board.pos.variant:
        raise TypeError("expected a board of orthodox chess")
    found = check_directions(board.pos)
    checks = [name for bit, name in enumerate(DIRECTIONS) if found >> bit & 1]
    return tuple(checks), pawn_captures(board.pos)
