"""The one generator of legal moves, shared by the library and the engine.

`wanted`, `keep` and `us` are constants at every call, so the C compiler makes a separate
generator for each use. With `keep` false, moves are counted and never written.
"""

import cython
from cython.cimports.regence.board.attacks import (
    ATTACKS,
    bishop_attacks,
    is_attacked,
    king_of,
    rook_attacks,
)
from cython.cimports.regence.board.bits import (
    END_RANKS,
    EVERYWHERE,
    Bitboard,
    bit,
    contains,
    east,
    file_mask,
    forward,
    lsb,
    pawn_cover,
    pawn_step,
    popcount,
    relative_rank_mask,
    several,
    west,
)
from cython.cimports.regence.board.core import (
    BISHOP,
    BLACK,
    CASTLING,
    EN_PASSANT,
    KNIGHT,
    NO_SQUARE,
    NORMAL,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    MovePtr,
    PositionRef,
    diagonal_sliders,
    make_move,
    men_of,
    occupied,
    straight_sliders,
)
from cython.cimports.regence.board.legality import castling_blockers, castling_walk
from cython.cimports.regence.board.movegen import ALL_MOVES, NOISY, QUIET
from cython.cimports.regence.board.position import en_passant_takers


def generate_all(pos: PositionRef, moves: MovePtr) -> cython.int:
    return _for_mover(pos, moves, ALL_MOVES, True)


def generate_noisy(pos: PositionRef, moves: MovePtr) -> cython.int:
    return _for_mover(pos, moves, NOISY, True)


def generate_quiet(pos: PositionRef, moves: MovePtr) -> cython.int:
    return _for_mover(pos, moves, QUIET, True)


def count_moves(pos: PositionRef) -> cython.int:
    return _for_mover(pos, cython.NULL, ALL_MOVES, False)


def attacked_squares(pos: PositionRef, color: cython.int) -> Bitboard:
    return _danger(pos, color, occupied(pos))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _for_mover(
    pos: PositionRef, moves: MovePtr, wanted: cython.int, keep: cython.bint
) -> cython.int:
    if pos.turn == WHITE:
        return _generate(pos, moves, wanted, keep, WHITE)
    return _generate(pos, moves, wanted, keep, BLACK)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _generate(
    pos: PositionRef, moves: MovePtr, wanted: cython.int, keep: cython.bint, us: cython.int
) -> cython.int:
    men: Bitboard = occupied(pos)
    ours: Bitboard = pos.colors[us]
    pinned: Bitboard = pos.pinned
    king: cython.int = king_of(pos, us)
    origin: cython.int
    reach: Bitboard
    targets: Bitboard = (pos.colors[us ^ 1] if wanted & NOISY else 0) | (
        ~men if wanted & QUIET else 0
    )

    n: cython.int = _king_moves(pos, moves, targets, wanted, keep, us)
    allowed: Bitboard = EVERYWHERE
    if pos.checkers:
        if several(pos.checkers):
            return n
        allowed = pos.checkers | ATTACKS.between[king][lsb(pos.checkers)]
        targets &= allowed
    n = _pawn_moves(pos, moves, n, allowed, wanted, keep, us)

    movers: Bitboard = pos.types[KNIGHT] & ours & ~pinned
    while movers:
        n = _add(moves, n, lsb(movers), ATTACKS.knight[lsb(movers)] & targets, keep)
        movers &= movers - 1
    movers = diagonal_sliders(pos) & ours
    while movers:
        origin = lsb(movers)
        reach = bishop_attacks(origin, men) & targets
        if contains(pinned, origin):
            reach &= ATTACKS.line[king][origin]
        n = _add(moves, n, origin, reach, keep)
        movers &= movers - 1
    movers = straight_sliders(pos) & ours
    while movers:
        origin = lsb(movers)
        reach = rook_attacks(origin, men) & targets
        if contains(pinned, origin):
            reach &= ATTACKS.line[king][origin]
        n = _add(moves, n, origin, reach, keep)
        movers &= movers - 1
    return n


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _king_moves(
    pos: PositionRef,
    moves: MovePtr,
    targets: Bitboard,
    wanted: cython.int,
    keep: cython.bint,
    us: cython.int,
) -> cython.int:
    king: cython.int = king_of(pos, us)
    # The king does not shield the squares behind it from a slider.
    men: Bitboard = occupied(pos) ^ bit(king)
    steps: Bitboard = ATTACKS.king[king] & targets
    n: cython.int = 0
    if wanted == NOISY:
        # A king rarely has a capture, so asking square by square is cheaper.
        while steps:
            if not is_attacked(pos, us ^ 1, lsb(steps), men):
                n = _add(moves, n, king, bit(lsb(steps)), keep)
            steps &= steps - 1
        return n

    # A pinned castling rook (Chess960) would uncover check along the first rank.
    rooks: Bitboard = 0 if pos.checkers else pos.castling & pos.colors[us] & ~pos.pinned
    if not steps | rooks:
        return 0
    danger: Bitboard = _danger(pos, us ^ 1, men)
    n = _add(moves, n, king, steps & ~danger, keep)
    while rooks:
        rook: cython.int = lsb(rooks)
        if not castling_blockers(pos, king, rook) and not castling_walk(king, rook) & danger:
            if keep:
                moves[n] = make_move(king, rook, CASTLING)
            n += 1
        rooks &= rooks - 1
    return n


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _danger(pos: PositionRef, them: cython.int, men: Bitboard) -> Bitboard:
    """Every square that `them` attacks."""
    danger: Bitboard = pawn_cover(them, men_of(pos, them, PAWN)) | ATTACKS.king[king_of(pos, them)]
    attackers: Bitboard = men_of(pos, them, KNIGHT)
    while attackers:
        danger |= ATTACKS.knight[lsb(attackers)]
        attackers &= attackers - 1
    attackers = diagonal_sliders(pos) & pos.colors[them]
    while attackers:
        danger |= bishop_attacks(lsb(attackers), men)
        attackers &= attackers - 1
    attackers = straight_sliders(pos) & pos.colors[them]
    while attackers:
        danger |= rook_attacks(lsb(attackers), men)
        attackers &= attackers - 1
    return danger


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _pawn_moves(
    pos: PositionRef,
    moves: MovePtr,
    n: cython.int,
    allowed: Bitboard,
    wanted: cython.int,
    keep: cython.bint,
    us: cython.int,
) -> cython.int:
    king: cython.int = king_of(pos, us)
    pawns: Bitboard = men_of(pos, us, PAWN)
    free: Bitboard = ~pos.pinned
    empty: Bitboard = ~occupied(pos)
    prey: Bitboard = pos.colors[us ^ 1] & allowed
    up: cython.int = pawn_step(us)

    # A pinned pawn keeps only the direction that lies along its pin.
    eastward: Bitboard = ATTACKS.rising[king] if us == WHITE else ATTACKS.falling[king]
    westward: Bitboard = ATTACKS.falling[king] if us == WHITE else ATTACKS.rising[king]
    ahead: Bitboard = forward(us, pawns & (free | file_mask(king & 7))) & empty
    leaps: Bitboard = forward(us, ahead & relative_rank_mask(us, 2)) & empty & allowed
    to_east: Bitboard = forward(us, east(pawns & (free | eastward))) & prey
    to_west: Bitboard = forward(us, west(pawns & (free | westward))) & prey
    ahead &= allowed

    if (ahead | to_east | to_west) & END_RANKS:
        n = _add_promotions(moves, n, up, ahead & END_RANKS, wanted, keep)
        n = _add_promotions(moves, n, up + 1, to_east & END_RANKS, wanted, keep)
        n = _add_promotions(moves, n, up - 1, to_west & END_RANKS, wanted, keep)
    if wanted & QUIET:
        n = _add_steps(moves, n, up, ahead & ~END_RANKS, NORMAL, keep)
        n = _add_steps(moves, n, 2 * up, leaps, NORMAL, keep)
    if wanted & NOISY:
        n = _add_steps(moves, n, up + 1, to_east & ~END_RANKS, NORMAL, keep)
        n = _add_steps(moves, n, up - 1, to_west & ~END_RANKS, NORMAL, keep)
        if pos.en_passant != NO_SQUARE:
            takers: Bitboard = en_passant_takers(pos, pos.en_passant)
            while takers:
                if keep:
                    moves[n] = make_move(lsb(takers), pos.en_passant, EN_PASSANT)
                n += 1
                takers &= takers - 1
    return n


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add(
    moves: MovePtr, n: cython.int, origin: cython.int, targets: Bitboard, keep: cython.bint
) -> cython.int:
    if not keep:
        return n + popcount(targets)
    while targets:
        moves[n] = make_move(origin, lsb(targets), NORMAL)
        n += 1
        targets &= targets - 1
    return n


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_steps(
    moves: MovePtr,
    n: cython.int,
    step: cython.int,
    targets: Bitboard,
    kind: cython.int,
    keep: cython.bint,
) -> cython.int:
    if not keep:
        return n + popcount(targets)
    while targets:
        moves[n] = make_move(lsb(targets) - step, lsb(targets), kind)
        n += 1
        targets &= targets - 1
    return n


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_promotions(
    moves: MovePtr,
    n: cython.int,
    step: cython.int,
    targets: Bitboard,
    wanted: cython.int,
    keep: cython.bint,
) -> cython.int:
    if wanted & NOISY:
        n = _add_steps(moves, n, step, targets, QUEEN, keep)
    if wanted & QUIET:
        n = _add_steps(moves, n, step, targets, KNIGHT, keep)
        n = _add_steps(moves, n, step, targets, ROOK, keep)
        n = _add_steps(moves, n, step, targets, BISHOP, keep)
    return n
