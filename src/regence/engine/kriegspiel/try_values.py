"""What a try is worth, over all the particles. Values are in centipawns."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, attackers_to, king_of
from cython.cimports.regence.board.core.bits import (
    Bitboard,
    bit,
    east,
    lsb,
    popcount,
    relative_square,
    west,
)
from cython.cimports.regence.board.core.movegen import attacked_squares, count_moves
from cython.cimports.regence.board.core.position import make_move
from cython.cimports.regence.board.core.types import (
    CASTLING,
    KING,
    NO_SQUARE,
    PAWN,
    Position,
    PositionRef,
    captured_type,
    kind_of,
    occupied,
    origin_of,
    promotion_of,
    target_of,
    type_at,
)
from cython.cimports.regence.board.move import code_of
from cython.cimports.regence.engine.kriegspiel.beliefs import Beliefs, legal_move_in
from cython.cimports.regence.engine.search.see import PIECE_VALUES

_MATE = cython.declare(cython.double, 3000)
_STALEMATE = cython.declare(cython.double, -9000)  # when ahead, since there will be other chances
# How often an attacked piece is taken: where the referee has named its square, and elsewhere.
_RECAPTURE_RATE = cython.declare(cython.double, 0.6)
_BLIND_CAPTURE_RATE = cython.declare(cython.double, 0.12)
_PAWN_ADVANCE = cython.declare(cython.double[8], [0, 0, 12, 14, 16, 24, 40, 0])  # by rank
_FEW_ENEMIES = cython.declare(cython.int, 3)


def evaluate_try(beliefs: Beliefs, move: object) -> tuple[float, float]:
    """The probability that it is legal, and its value if it is. A failed try costs nothing."""
    if beliefs is None:
        raise TypeError("expected Beliefs")
    code: cython.int = code_of(move)
    probability: cython.double = 0
    total: cython.double = 0
    n: cython.int
    with cython.nogil:
        for n in range(beliefs.count):
            pos: PositionRef = cython.address(beliefs.particles[n].position)
            legal: cython.int = legal_move_in(pos, code)
            if legal:
                probability += beliefs.particles[n].weight
                total += beliefs.particles[n].weight * _move_value(pos, legal)
    return probability, total / probability if probability else 0


def _move_value(pos: PositionRef, move: cython.int) -> cython.double:
    after = cython.declare(Position)
    child: PositionRef = cython.address(after)
    us: cython.int = pos.turn
    make_move(pos, cython.address(after), move)
    if not count_moves(child):
        if after.checkers:
            return _MATE
        return _STALEMATE if popcount(pos.colors[us]) >= popcount(pos.colors[us ^ 1]) else 0
    victim: cython.int = captured_type(pos, move)
    value: cython.double = PIECE_VALUES[victim] + PIECE_VALUES[promotion_of(move)]
    value += _expected_loss(pos, us, NO_SQUARE) - _expected_loss(
        child, us, target_of(move) if victim else NO_SQUARE
    )
    mover: cython.int = type_at(pos, origin_of(move))
    if mover == PAWN:
        value += _PAWN_ADVANCE[relative_square(us, target_of(move)) >> 3]
    if popcount(pos.colors[us ^ 1]) <= _FEW_ENEMIES:
        return value + _confinement(child, us ^ 1) - _confinement(pos, us ^ 1)
    # Early on, the king is safest at home.
    if mover == KING and kind_of(move) != CASTLING:
        value -= 15
    return value


def _expected_loss(pos: PositionRef, us: cython.int, announced: cython.int) -> cython.double:
    """What the enemy may be expected to take."""
    risk: cython.double = 0
    exposed: Bitboard = attacked_squares(pos, us ^ 1) & pos.colors[us] & ~pos.types[KING]
    while exposed:
        square: cython.int = lsb(exposed)
        exposed &= exposed - 1
        attackers: Bitboard = attackers_to(pos, square, occupied(pos))
        loss: cython.int = PIECE_VALUES[type_at(pos, square)]
        if attackers & pos.colors[us]:
            captor: cython.int = PAWN
            while not attackers & pos.colors[us ^ 1] & pos.types[captor]:
                captor += 1
            loss = 0 if captor == KING else max(0, loss - PIECE_VALUES[captor])
        # The fewer pieces the enemy has, the likelier each of their moves is.
        blind_rate: cython.double = _BLIND_CAPTURE_RATE + 0.5 / popcount(pos.colors[us ^ 1])
        risk += loss * (max(_RECAPTURE_RATE, blind_rate) if square == announced else blind_rate)
    return risk


def _confinement(pos: PositionRef, them: cython.int) -> cython.double:
    """Higher when their king has less room, and ours is nearer to it."""
    king: cython.int = king_of(pos, them)
    free: Bitboard = ~attacked_squares(pos, them ^ 1)
    room: Bitboard = bit(king)
    previous_room: Bitboard = 0
    while previous_room != room:
        previous_room = room
        room |= east(room) | west(room)
        room = (room | room << 8 | room >> 8) & free | bit(king)
    return -3.0 * popcount(room) - 4 * ATTACKS.distance[king][king_of(pos, them ^ 1)]
