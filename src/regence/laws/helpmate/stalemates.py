"""Decides whether a side can be left with no move in losing chess, where no king is royal.

A piece has no move only if its own side fills every square that it could step to, since it could
capture an enemy there. A pawn needs any piece in front of it, and no enemy to capture. The
pieces are placed one at a time, each within its region. Whether play could reach the result is
ignored, so a stalemate that is found may never arise; but where none is found, there is none.
"""

import cython
from cython.cimports.regence.board.core.bits import (
    BACK_RANKS,
    Bitboard,
    bit,
    contains,
    forward,
    lsb,
    pawn_attacks_bb,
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
from cython.cimports.regence.laws.helpmate.regions import RegionsPtr, reach_of, step_from
from cython.cimports.regence.laws.helpmate.stalemates import (
    Arrangement,
    StalemateSearch,
    StalemateSearchPtr,
)

_MAX_TRIES = cython.declare(cython.int, 20_000)  # after which a stalemate counts as possible
_WORK_PER_TRY = cython.declare(cython.int, 3)


def can_be_stalemated(
    pos: PositionRef, regions: RegionsPtr, side: cython.int, with_fewer_pieces: cython.bint
) -> cython.bint:
    search = cython.declare(StalemateSearch)
    search.pos = pos
    search.regions = regions
    search.side = side
    search.with_fewer_pieces = with_fewer_pieces
    search.tries_left = _MAX_TRIES
    search.enemy_reach = reach_of(regions, pos.colors[side ^ 1])
    empty = cython.declare(Arrangement)
    empty.unplaced = pos.colors[side]
    empty.enemies = popcount(pos.colors[side ^ 1])
    empty.own = empty.blockers = empty.beside = empty.ahead = empty.attacked = 0

    found: cython.bint = False
    if regions.survivors & pos.colors[side]:
        found = _can_complete(cython.address(search), empty)
    else:
        # Any of the pieces may be taken, but one must be left.
        candidates: Bitboard = pos.colors[side]
        while candidates and not found:
            found = _place_anywhere(cython.address(search), empty, lsb(candidates))
            candidates &= candidates - 1
    regions.work += _WORK_PER_TRY * (_MAX_TRIES - search.tries_left)
    return found


def _can_complete(search: StalemateSearchPtr, part: Arrangement) -> cython.bint:
    """Whether the arrangement can be extended to a stalemate that uses every survivor."""
    search.tries_left -= 1
    if search.tries_left < 0:
        return True
    if not _is_possible(search, part):
        return False
    if part.beside & ~part.own:
        return _fill_square(search, part, lsb(part.beside & ~part.own))
    open_ahead: Bitboard = part.ahead & ~part.own & ~part.blockers
    if open_ahead:
        square: cython.int = lsb(open_ahead)
        blocked: Arrangement = part
        blocked.blockers |= bit(square)
        if contains(search.enemy_reach, square) and _can_complete(search, blocked):
            return True
        return _fill_square(search, part, square)
    survivors: Bitboard = part.unplaced & search.regions.survivors
    if not survivors:
        return True
    # A piece is harder to shut in than a pawn, so trying it first fails sooner.
    pieces: Bitboard = survivors & ~search.pos.types[PAWN]
    return _place_anywhere(search, part, lsb(pieces if pieces else survivors))


def _is_possible(search: StalemateSearchPtr, part: Arrangement) -> cython.bint:
    # A side that has taken the last enemy has lost.
    if part.enemies < max(1, popcount(part.blockers)):
        return False
    if part.blockers & (part.beside | part.attacked):
        return False
    if popcount(part.beside & ~part.own) > popcount(part.unplaced):
        return False
    return not search.with_fewer_pieces or popcount(part.own | part.beside) < part.enemies


def _place_anywhere(search: StalemateSearchPtr, part: Arrangement, home: cython.int) -> cython.bint:
    squares: Bitboard = reach_of(search.regions, bit(home)) & ~part.own & ~part.blockers
    while squares:
        if _place(search, part, home, lsb(squares)):
            return True
        squares &= squares - 1
    return False


def _fill_square(search: StalemateSearchPtr, part: Arrangement, square: cython.int) -> cython.bint:
    candidates: Bitboard = part.unplaced
    while candidates:
        home: cython.int = lsb(candidates)
        if _place(search, part, home, square):
            return True
        candidates &= ~_interchangeable_pieces(search, candidates, home)
    return False


def _place(
    search: StalemateSearchPtr, part: Arrangement, home: cython.int, square: cython.int
) -> cython.bint:
    """Put the piece that is now on `home` on `square`, as each type that it can become."""
    piece_type: cython.int = type_at(search.pos, home)
    in_region: cython.bint = contains(search.regions.of[home], square)
    part.unplaced ^= bit(home)
    part.own |= bit(square)
    if piece_type != PAWN:
        return in_region and _place_piece(search, part, piece_type, square)

    if in_region and not contains(BACK_RANKS, square):
        as_pawn: Arrangement = part
        as_pawn.ahead |= forward(search.side, bit(square))
        as_pawn.attacked |= pawn_attacks_bb(search.side, bit(square))
        files: cython.int = (square & 7) - (home & 7)
        as_pawn.enemies -= max(files, -files)
        if _can_complete(search, as_pawn):
            return True
    # Wherever a queen or a king would have no move, a bishop would have none.
    return contains(search.regions.promoters, home) and (
        _place_piece(search, part, BISHOP, square)
        or _place_piece(search, part, ROOK, square)
        or _place_piece(search, part, KNIGHT, square)
    )


def _place_piece(
    search: StalemateSearchPtr, part: Arrangement, piece_type: cython.int, square: cython.int
) -> cython.bint:
    part.beside |= step_from(piece_type, bit(square))
    return _can_complete(search, part)


def _interchangeable_pieces(
    search: StalemateSearchPtr, pieces: Bitboard, home: cython.int
) -> Bitboard:
    """The piece on `home`, and those of `pieces` that could replace it in any arrangement."""
    piece_type: cython.int = type_at(search.pos, home)
    alike: Bitboard = bit(home)
    pieces &= 0 if piece_type == PAWN else search.pos.types[piece_type]
    while pieces:
        if search.regions.of[lsb(pieces)] == search.regions.of[home]:
            alike |= bit(lsb(pieces))
        pieces &= pieces - 1
    return alike
