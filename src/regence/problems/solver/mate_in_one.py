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
    ALL_SQUARES,
    BACK_RANKS,
    Bitboard,
    bit,
    contains,
    forward,
    lsb,
    more_than_one,
    pawn_attacks_bb,
    relative_rank_mask,
)
from cython.cimports.regence.board.core.legality import is_orthodox
from cython.cimports.regence.board.core.movegen import (
    attacked_squares,
    count_orthodox,
    generate_all,
)
from cython.cimports.regence.board.core.position import make_orthodox_move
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
    encode_move,
    occupied,
    origin_of,
    pieces_of,
    straight_sliders,
    type_at,
)


def mates_in_one(pos: PositionRef) -> cython.bint:
    us: cython.int = pos.turn
    ours: Bitboard = pos.colors[us]
    occupancy: Bitboard = occupied(pos)
    king: cython.int = king_of(pos, us ^ 1)
    indirect: Bitboard = _indirect_checkers(pos, king)
    check_squares = cython.declare(Bitboard[7])  # by piece type
    check_squares[PAWN] = ATTACKS.pawn[us ^ 1][king]
    check_squares[KNIGHT] = ATTACKS.knight[king]
    check_squares[BISHOP] = bishop_attacks(king, occupancy)
    check_squares[ROOK] = rook_attacks(king, occupancy)
    check_squares[QUEEN] = check_squares[BISHOP] | check_squares[ROOK]
    flights: Bitboard = ALL_SQUARES  # computed when first needed

    pawns: Bitboard = forward(us ^ 1, check_squares[PAWN])
    pawns |= forward(us ^ 1, pawns) | pawn_attacks_bb(
        us ^ 1, check_squares[PAWN] & pos.colors[us ^ 1]
    )
    movers: Bitboard = ours & ~indirect & ~pos.types[KING] & (pawns | ~pos.types[PAWN])
    while movers:
        origin: cython.int = lsb(movers)
        movers &= movers - 1
        piece_type: cython.int = type_at(pos, origin)
        targets: Bitboard = (
            _possible_targets(piece_type, us, origin, occupancy) & check_squares[piece_type] & ~ours
        )
        if targets and flights == ALL_SQUARES:
            flights = ATTACKS.king[king] & ~pos.colors[us ^ 1] & ~attacked_squares(pos, us)
        while targets:
            target: cython.int = lsb(targets)
            targets &= targets - 1
            # Each flight must be taken by this piece, or by a line that it opens.
            after: Bitboard = occupancy ^ bit(origin) ^ bit(king)
            free_flights: Bitboard = flights & ~_attacks(piece_type, us, target, after)
            if free_flights and not is_attacked(pos, us, lsb(free_flights), after):
                continue
            move: cython.int = encode_move(origin, target, NORMAL)
            if is_orthodox(pos, move) and _mates(pos, move):
                return True
    return indirect != 0 and _any_mates(pos, indirect)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _indirect_checkers(pos: PositionRef, king: cython.int) -> Bitboard:
    """The pieces that may check by discovery, promotion, castling or en passant."""
    us: cython.int = pos.turn
    indirect: Bitboard = pos.types[PAWN] & relative_rank_mask(us, 6)
    if pos.castling & pos.colors[us]:
        indirect |= pos.types[KING]
    if pos.en_passant != NO_SQUARE:
        indirect |= pos.types[PAWN] & ATTACKS.pawn[us ^ 1][pos.en_passant]
    snipers: Bitboard = pos.colors[us] & (
        (ATTACKS.diagonals[king] & diagonal_sliders(pos))
        | (ATTACKS.straights[king] & straight_sliders(pos))
    )
    while snipers:
        blockers: Bitboard = ATTACKS.between[king][lsb(snipers)] & occupied(pos)
        indirect |= 0 if more_than_one(blockers) else blockers
        snipers &= snipers - 1
    return indirect & pos.colors[us]


def _any_mates(pos: PositionRef, movers: Bitboard) -> cython.bint:
    moves = cython.declare(MoveCode[MAX_MOVES])
    n: cython.int
    for n in range(generate_all(pos, moves)):
        if contains(movers, origin_of(moves[n])) and _mates(pos, moves[n]):
            return True
    return False


def _mates(pos: PositionRef, move: cython.int) -> cython.bint:
    after = cython.declare(Position)
    make_orthodox_move(pos, cython.address(after), move)
    return after.checkers != 0 and not count_orthodox(cython.address(after))


def helpful_squares(pos: PositionRef) -> Bitboard:
    """The squares to which a piece other than the king must move, to allow a mate in reply.

    Everything is assumed in the mating side's favour: the mover's pieces block no line, and any
    mating piece may have been captured. Even so the king often keeps two flights, and one move
    can block only one.
    """
    them: cython.int = pos.turn ^ 1
    occupancy: Bitboard = pos.colors[them]
    if pos.en_passant != NO_SQUARE or pos.castling & occupancy:
        return ALL_SQUARES
    king: cython.int = king_of(pos, pos.turn)
    lines: Bitboard = _slider_attacks(pos, them, occupancy)
    flights: Bitboard = ATTACKS.king[king] & ~pos.colors[pos.turn] & ~lines
    flights &= (
        ~pawn_attacks_bb(them, pieces_of(pos, them, PAWN)) & ~ATTACKS.king[king_of(pos, them)]
    )
    movers: Bitboard = pieces_of(pos, them, KNIGHT)
    while movers:
        flights &= ~ATTACKS.knight[lsb(movers)]
        movers &= movers - 1

    helpful: Bitboard = 0
    movers = occupancy
    while movers:
        origin: cython.int = lsb(movers)
        movers &= movers - 1
        piece_type: cython.int = type_at(pos, origin)
        others: Bitboard = occupancy ^ bit(origin)
        opened: Bitboard = _slider_attacks(pos, them, others) if contains(lines, origin) else 0
        targets: Bitboard = _possible_targets(piece_type, them, origin, occupancy)
        promotes: cython.bint = piece_type == PAWN and (targets & BACK_RANKS) != 0
        # A pawn may also uncover check by taking en passant.
        if not (promotes or contains(opened | (lines if piece_type == PAWN else 0), king)):
            targets &= 0 if piece_type == KING else _attacks(piece_type, them ^ 1, king, others)
        while targets:
            target: cython.int = lsb(targets)
            targets &= targets - 1
            free_flights: Bitboard = (
                flights
                & ~opened
                & ~_attacks(QUEEN if promotes else piece_type, them, target, others)
            )
            if promotes:
                free_flights &= ~ATTACKS.knight[target]
            if not free_flights:
                return ALL_SQUARES
            helpful |= 0 if more_than_one(free_flights) else free_flights
    return helpful


def _slider_attacks(pos: PositionRef, color: cython.int, occupancy: Bitboard) -> Bitboard:
    cover: Bitboard = 0
    sliders: Bitboard = diagonal_sliders(pos) & pos.colors[color] & occupancy
    while sliders:
        cover |= bishop_attacks(lsb(sliders), occupancy)
        sliders &= sliders - 1
    sliders = straight_sliders(pos) & pos.colors[color] & occupancy
    while sliders:
        cover |= rook_attacks(lsb(sliders), occupancy)
        sliders &= sliders - 1
    return cover


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _attacks(
    piece_type: cython.int, color: cython.int, square: cython.int, occupancy: Bitboard
) -> Bitboard:
    return (
        ATTACKS.pawn[color][square]
        if piece_type == PAWN
        else piece_attacks(piece_type, square, occupancy)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _possible_targets(
    piece_type: cython.int, color: cython.int, square: cython.int, occupancy: Bitboard
) -> Bitboard:
    """A superset of the squares that a piece can move to."""
    if piece_type != PAWN:
        return piece_attacks(piece_type, square, occupancy)
    ahead: Bitboard = forward(color, bit(square))
    return (
        ATTACKS.pawn[color][square] | ahead | forward(color, ahead & relative_rank_mask(color, 2))
    )
