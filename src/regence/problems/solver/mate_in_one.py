"""Finds mates without trying every move. Nearly all of a proof's positions end here.

Each short cut is a condition that any mate must meet, so none can lose one.
"""

import cython
from cython.cimports.regence.board.core.attacks import (
    ATTACKS,
    bishop_attacks,
    is_attacked,
    king_of,
    piece_attacks,
    rook_attacks,
)
from cython.cimports.regence.board.core.bits import (
    END_RANKS,
    EVERYWHERE,
    Bitboard,
    bit,
    contains,
    forward,
    lsb,
    pawn_cover,
    relative_rank_mask,
    several,
)
from cython.cimports.regence.board.core.legality import is_orthodox
from cython.cimports.regence.board.core.movegen import (
    attacked_squares,
    count_orthodox,
    generate_all,
)
from cython.cimports.regence.board.core.position import play_orthodox
from cython.cimports.regence.board.core.types import (
    BISHOP,
    KING,
    KNIGHT,
    MAX_MOVES,
    NO_SQUARE,
    NORMAL,
    PAWN,
    QUEEN,
    ROOK,
    MoveCode,
    Position,
    PositionRef,
    diagonal_sliders,
    make_move,
    men_of,
    occupied,
    origin_of,
    straight_sliders,
    type_at,
)


def mates_in_one(pos: PositionRef) -> cython.bint:
    us: cython.int = pos.turn
    ours: Bitboard = pos.colors[us]
    men: Bitboard = occupied(pos)
    king: cython.int = king_of(pos, us ^ 1)
    odd: Bitboard = _odd_movers(pos, king)
    checking = cython.declare(Bitboard[7])  # the squares from which each kind of man would check
    checking[PAWN] = ATTACKS.pawn[us ^ 1][king]
    checking[KNIGHT] = ATTACKS.knight[king]
    checking[BISHOP] = bishop_attacks(king, men)
    checking[ROOK] = rook_attacks(king, men)
    checking[QUEEN] = checking[BISHOP] | checking[ROOK]
    flights: Bitboard = EVERYWHERE  # until they are needed

    pawns: Bitboard = forward(us ^ 1, checking[PAWN])
    pawns |= forward(us ^ 1, pawns) | pawn_cover(us ^ 1, checking[PAWN] & pos.colors[us ^ 1])
    movers: Bitboard = ours & ~odd & ~pos.types[KING] & (pawns | ~pos.types[PAWN])
    while movers:
        origin: cython.int = lsb(movers)
        movers &= movers - 1
        kind: cython.int = type_at(pos, origin)
        targets: Bitboard = _reach(kind, us, origin, men) & checking[kind] & ~ours
        if targets and flights == EVERYWHERE:
            flights = ATTACKS.king[king] & ~pos.colors[us ^ 1] & ~attacked_squares(pos, us)
        while targets:
            target: cython.int = lsb(targets)
            targets &= targets - 1
            # Each flight must be taken by this man, or by a line that he opens.
            after: Bitboard = men ^ bit(origin) ^ bit(king)
            left: Bitboard = flights & ~_cover(kind, us, target, after)
            if left and not is_attacked(pos, us, lsb(left), after):
                continue
            move: cython.int = make_move(origin, target, NORMAL)
            if is_orthodox(pos, move) and _mates(pos, move):
                return True
    return odd != 0 and _any_mates(pos, odd)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _odd_movers(pos: PositionRef, king: cython.int) -> Bitboard:
    """Those that may check by discovery, promotion, castling or en passant."""
    us: cython.int = pos.turn
    odd: Bitboard = pos.types[PAWN] & relative_rank_mask(us, 6)
    if pos.castling & pos.colors[us]:
        odd |= pos.types[KING]
    if pos.en_passant != NO_SQUARE:
        odd |= pos.types[PAWN] & ATTACKS.pawn[us ^ 1][pos.en_passant]
    aimed: Bitboard = pos.colors[us] & (
        (ATTACKS.diagonals[king] & diagonal_sliders(pos))
        | (ATTACKS.straights[king] & straight_sliders(pos))
    )
    while aimed:
        shields: Bitboard = ATTACKS.between[king][lsb(aimed)] & occupied(pos)
        odd |= 0 if several(shields) else shields
        aimed &= aimed - 1
    return odd & pos.colors[us]


def _any_mates(pos: PositionRef, movers: Bitboard) -> cython.bint:
    moves = cython.declare(MoveCode[MAX_MOVES])
    n: cython.int
    for n in range(generate_all(pos, moves)):
        if contains(movers, origin_of(moves[n])) and _mates(pos, moves[n]):
            return True
    return False


def _mates(pos: PositionRef, move: cython.int) -> cython.bint:
    after = cython.declare(Position)
    play_orthodox(pos, cython.address(after), move)
    return after.checkers != 0 and not count_orthodox(cython.address(after))


def helpful_squares(pos: PositionRef) -> Bitboard:
    """Where a man other than the mover's king must go, for mate to be possible in reply.

    The enemy is given the best of it: the mover's men block no line, and each of his own may
    have been captured. Even so the king often keeps two flights, and one move can block only one.
    """
    them: cython.int = pos.turn ^ 1
    men: Bitboard = pos.colors[them]
    if pos.en_passant != NO_SQUARE or pos.castling & men:
        return EVERYWHERE
    king: cython.int = king_of(pos, pos.turn)
    lines: Bitboard = _slider_cover(pos, them, men)
    flights: Bitboard = ATTACKS.king[king] & ~pos.colors[pos.turn] & ~lines
    flights &= ~pawn_cover(them, men_of(pos, them, PAWN)) & ~ATTACKS.king[king_of(pos, them)]
    movers: Bitboard = men_of(pos, them, KNIGHT)
    while movers:
        flights &= ~ATTACKS.knight[lsb(movers)]
        movers &= movers - 1

    helpful: Bitboard = 0
    movers = men
    while movers:
        origin: cython.int = lsb(movers)
        movers &= movers - 1
        kind: cython.int = type_at(pos, origin)
        others: Bitboard = men ^ bit(origin)
        opened: Bitboard = _slider_cover(pos, them, others) if contains(lines, origin) else 0
        targets: Bitboard = _reach(kind, them, origin, men)
        promotes: cython.bint = kind == PAWN and (targets & END_RANKS) != 0
        # A pawn may also uncover check by taking en passant.
        if not (promotes or contains(opened | (lines if kind == PAWN else 0), king)):
            targets &= 0 if kind == KING else _cover(kind, them ^ 1, king, others)
        while targets:
            target: cython.int = lsb(targets)
            targets &= targets - 1
            left: Bitboard = (
                flights & ~opened & ~_cover(QUEEN if promotes else kind, them, target, others)
            )
            if promotes:
                left &= ~ATTACKS.knight[target]
            if not left:
                return EVERYWHERE
            helpful |= 0 if several(left) else left
    return helpful


def _slider_cover(pos: PositionRef, color: cython.int, men: Bitboard) -> Bitboard:
    cover: Bitboard = 0
    sliders: Bitboard = diagonal_sliders(pos) & pos.colors[color] & men
    while sliders:
        cover |= bishop_attacks(lsb(sliders), men)
        sliders &= sliders - 1
    sliders = straight_sliders(pos) & pos.colors[color] & men
    while sliders:
        cover |= rook_attacks(lsb(sliders), men)
        sliders &= sliders - 1
    return cover


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _cover(kind: cython.int, color: cython.int, square: cython.int, men: Bitboard) -> Bitboard:
    return ATTACKS.pawn[color][square] if kind == PAWN else piece_attacks(kind, square, men)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _reach(kind: cython.int, color: cython.int, square: cython.int, men: Bitboard) -> Bitboard:
    """At least the squares that a man can move to."""
    if kind != PAWN:
        return piece_attacks(kind, square, men)
    ahead: Bitboard = forward(color, bit(square))
    return (
        ATTACKS.pawn[color][square] | ahead | forward(color, ahead & relative_rank_mask(color, 2))
    )
