"""Decides whether a side can be left with no move in losing chess, where no king is royal.

A piece has no move only if its own men fill every square that it could step to, since it could
take an enemy there. A pawn needs any man in front of it, and no enemy to take. The men are placed
one at a time, each within its region. Whether play could reach the result is ignored, so a
stalemate that is found may never arise; but where none is found, there is none.
"""

import cython
from cython.cimports.regence.board.core.bits import (
    END_RANKS,
    Bitboard,
    bit,
    contains,
    forward,
    lsb,
    pawn_cover,
    popcount,
)
from cython.cimports.regence.board.core.types import (
    BISHOP,
    KNIGHT,
    PAWN,
    ROOK,
    PositionRef,
    type_at,
)
from cython.cimports.regence.laws.helpmate.regions import RegionsPtr, reach_of, steps
from cython.cimports.regence.laws.helpmate.stalemates import Arrangement, Puzzle, PuzzlePtr

_MAX_TRIES = cython.declare(cython.int, 20_000)  # after which a stalemate counts as possible
_WORK_OF_A_TRY = cython.declare(cython.int, 3)


def can_be_stalemated(
    pos: PositionRef, regions: RegionsPtr, side: cython.int, with_fewer_men: cython.bint
) -> cython.bint:
    puzzle = cython.declare(Puzzle)
    puzzle.pos, puzzle.regions, puzzle.side = pos, regions, side
    puzzle.with_fewer_men, puzzle.tries_left = with_fewer_men, _MAX_TRIES
    puzzle.enemy_reach = reach_of(regions, pos.colors[side ^ 1])
    empty = cython.declare(Arrangement)
    empty.unplaced, empty.enemies = pos.colors[side], popcount(pos.colors[side ^ 1])
    empty.own = empty.blockers = empty.beside = empty.ahead = empty.attacked = 0

    found: cython.bint = False
    if regions.survivors & pos.colors[side]:
        found = _complete(cython.address(puzzle), empty)
    else:
        # Any of the men may be taken, but one must be left.
        men: Bitboard = pos.colors[side]
        while men and not found:
            found = _place_anywhere(cython.address(puzzle), empty, lsb(men))
            men &= men - 1
    regions.work += _WORK_OF_A_TRY * (_MAX_TRIES - puzzle.tries_left)
    return found


def _complete(puzzle: PuzzlePtr, part: Arrangement) -> cython.bint:
    """Whether more men can be added so that none has a move, and none is left that must be."""
    puzzle.tries_left -= 1
    if puzzle.tries_left < 0:
        return True
    if not _is_possible(puzzle, part):
        return False
    if part.beside & ~part.own:
        return _fill(puzzle, part, lsb(part.beside & ~part.own))
    open_ahead: Bitboard = part.ahead & ~part.own & ~part.blockers
    if open_ahead:
        square: cython.int = lsb(open_ahead)
        blocked: Arrangement = part
        blocked.blockers |= bit(square)
        if contains(puzzle.enemy_reach, square) and _complete(puzzle, blocked):
            return True
        return _fill(puzzle, part, square)
    survivors: Bitboard = part.unplaced & puzzle.regions.survivors
    if not survivors:
        return True
    # A piece is the harder to shut in, so trying it first fails sooner.
    pieces: Bitboard = survivors & ~puzzle.pos.types[PAWN]
    return _place_anywhere(puzzle, part, lsb(pieces if pieces else survivors))


def _is_possible(puzzle: PuzzlePtr, part: Arrangement) -> cython.bint:
    # A side that has taken the last enemy has lost.
    if part.enemies < max(1, popcount(part.blockers)):
        return False
    if part.blockers & (part.beside | part.attacked):
        return False
    if popcount(part.beside & ~part.own) > popcount(part.unplaced):
        return False
    return not puzzle.with_fewer_men or popcount(part.own | part.beside) < part.enemies


def _place_anywhere(puzzle: PuzzlePtr, part: Arrangement, home: cython.int) -> cython.bint:
    squares: Bitboard = reach_of(puzzle.regions, bit(home)) & ~part.own & ~part.blockers
    while squares:
        if _place(puzzle, part, home, lsb(squares)):
            return True
        squares &= squares - 1
    return False


def _fill(puzzle: PuzzlePtr, part: Arrangement, square: cython.int) -> cython.bint:
    men: Bitboard = part.unplaced
    while men:
        home: cython.int = lsb(men)
        if _place(puzzle, part, home, square):
            return True
        men &= ~_twins(puzzle, men, home)
    return False


def _place(
    puzzle: PuzzlePtr, part: Arrangement, home: cython.int, square: cython.int
) -> cython.bint:
    """Put the man who is now on `home` on `square`, as each thing that he can become."""
    kind: cython.int = type_at(puzzle.pos, home)
    in_region: cython.bint = contains(puzzle.regions.of[home], square)
    part.unplaced ^= bit(home)
    part.own |= bit(square)
    if kind != PAWN:
        return in_region and _place_piece(puzzle, part, kind, square)

    if in_region and not contains(END_RANKS, square):
        as_pawn: Arrangement = part
        as_pawn.ahead |= forward(puzzle.side, bit(square))
        as_pawn.attacked |= pawn_cover(puzzle.side, bit(square))
        files: cython.int = (square & 7) - (home & 7)
        as_pawn.enemies -= max(files, -files)
        if _complete(puzzle, as_pawn):
            return True
    # Wherever a queen or a king would have no move, a bishop would have none.
    return contains(puzzle.regions.promoters, home) and (
        _place_piece(puzzle, part, BISHOP, square)
        or _place_piece(puzzle, part, ROOK, square)
        or _place_piece(puzzle, part, KNIGHT, square)
    )


def _place_piece(
    puzzle: PuzzlePtr, part: Arrangement, kind: cython.int, square: cython.int
) -> cython.bint:
    part.beside |= steps(kind, bit(square))
    return _complete(puzzle, part)


def _twins(puzzle: PuzzlePtr, men: Bitboard, home: cython.int) -> Bitboard:
    """The man on `home`, and those of `men` who could take his place in any arrangement."""
    kind: cython.int = type_at(puzzle.pos, home)
    twins: Bitboard = bit(home)
    men &= 0 if kind == PAWN else puzzle.pos.types[kind]
    while men:
        if puzzle.regions.of[lsb(men)] == puzzle.regions.of[home]:
            twins |= bit(lsb(men))
        men &= men - 1
    return twins
