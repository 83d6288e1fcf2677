"""What a try is worth, over all the guesses. Values are in centipawns."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, attackers_of, king_of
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
from cython.cimports.regence.board.core.position import play
from cython.cimports.regence.board.core.types import (
    CASTLING,
    KING,
    NO_SQUARE,
    PAWN,
    Position,
    PositionRef,
    kind_of,
    occupied,
    origin_of,
    promotion_of,
    target_of,
    type_at,
    victim_of,
)
from cython.cimports.regence.board.move import code_of
from cython.cimports.regence.engine.kriegspiel.beliefs import Beliefs, legal_here
from cython.cimports.regence.engine.search.see import WORTH

_MATE = cython.declare(cython.double, 3000)
_STALEMATE = cython.declare(cython.double, -9000)  # when ahead, since there will be other chances
# How often a man that could be taken is: where the referee has named its square, and elsewhere.
_RECAPTURE = cython.declare(cython.double, 0.6)
_STUMBLE = cython.declare(cython.double, 0.12)
_ADVANCE = cython.declare(cython.double[8], [0, 0, 12, 14, 16, 24, 40, 0])  # a pawn, to each rank
_FEW_ENEMIES = cython.declare(cython.int, 3)


def prospects(beliefs: Beliefs, move: object) -> tuple[float, float]:
    """The chance that it is legal, and its worth if it is. A failed try costs nothing."""
    if beliefs is None:
        raise TypeError("expected Beliefs")
    code: cython.int = code_of(move)
    chance: cython.double = 0
    total: cython.double = 0
    n: cython.int
    with cython.nogil:
        for n in range(beliefs.count):
            pos: PositionRef = cython.address(beliefs.guesses[n].position)
            legal: cython.int = legal_here(pos, code)
            if legal:
                chance += beliefs.guesses[n].weight
                total += beliefs.guesses[n].weight * _worth(pos, legal)
    return chance, total / chance if chance else 0


def _worth(pos: PositionRef, move: cython.int) -> cython.double:
    after = cython.declare(Position)
    later: PositionRef = cython.address(after)
    us: cython.int = pos.turn
    play(pos, cython.address(after), move)
    if not count_moves(later):
        if after.checkers:
            return _MATE
        return _STALEMATE if popcount(pos.colors[us]) >= popcount(pos.colors[us ^ 1]) else 0
    victim: cython.int = victim_of(pos, move)
    worth: cython.double = WORTH[victim] + WORTH[promotion_of(move)]
    worth += _risk(pos, us, NO_SQUARE) - _risk(later, us, target_of(move) if victim else NO_SQUARE)
    mover: cython.int = type_at(pos, origin_of(move))
    if mover == PAWN:
        worth += _ADVANCE[relative_square(us, target_of(move)) >> 3]
    if popcount(pos.colors[us ^ 1]) <= _FEW_ENEMIES:
        return worth + _net(later, us ^ 1) - _net(pos, us ^ 1)
    # Early on, the king is safest at home.
    return worth - 15 * (mover == KING and kind_of(move) != CASTLING)


def _risk(pos: PositionRef, us: cython.int, announced: cython.int) -> cython.double:
    """What the enemy may be expected to take."""
    risk: cython.double = 0
    exposed: Bitboard = attacked_squares(pos, us ^ 1) & pos.colors[us] & ~pos.types[KING]
    while exposed:
        square: cython.int = lsb(exposed)
        exposed &= exposed - 1
        attackers: Bitboard = attackers_of(pos, square, occupied(pos))
        loss: cython.int = WORTH[type_at(pos, square)]
        if attackers & pos.colors[us]:
            taker: cython.int = PAWN
            while not attackers & pos.colors[us ^ 1] & pos.types[taker]:
                taker += 1
            loss = 0 if taker == KING else max(0, loss - WORTH[taker])
        # The fewer men the enemy has, the likelier each of his moves is.
        stumble: cython.double = _STUMBLE + 0.5 / popcount(pos.colors[us ^ 1])
        risk += loss * (max(_RECAPTURE, stumble) if square == announced else stumble)
    return risk


def _net(pos: PositionRef, them: cython.int) -> cython.double:
    """How closely their king is penned in."""
    king: cython.int = king_of(pos, them)
    free: Bitboard = ~attacked_squares(pos, them ^ 1)
    room: Bitboard = bit(king)
    wider: Bitboard = 0
    while wider != room:
        wider = room
        room |= east(room) | west(room)
        room = (room | room << 8 | room >> 8) & free | bit(king)
    return -3.0 * popcount(room) - 4 * ATTACKS.distance[king][king_of(pos, them ^ 1)]
