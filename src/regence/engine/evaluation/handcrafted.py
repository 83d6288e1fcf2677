"""The tapered evaluation. It is linear in its weights, so that they can be tuned on any data.

`tally` is a constant NULL in the search, so the C compiler drops the tuner's bookkeeping.
"""

import cython
from cython.cimports.libc.stdint import int16_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.regence.board.board import Board
from cython.cimports.regence.board.core.attacks import (
    ATTACKS,
    bishop_attacks,
    king_of,
    piece_attacks,
    rook_attacks,
)
from cython.cimports.regence.board.core.bits import (
    DARK_SQUARES,
    Bitboard,
    ahead_of,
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
    relative_square,
    west,
)
from cython.cimports.regence.board.core.types import (
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    PositionRef,
    men_of,
    occupied,
    officers_of,
    straight_sliders,
    type_at,
)
from cython.cimports.regence.engine.evaluation.endgames import (
    FULL_SCALE,
    ruled_score,
    winning_scale,
)
from cython.cimports.regence.engine.evaluation.handcrafted import FULL_PHASE, Coverage, CoveragePtr
from cython.cimports.regence.engine.evaluation.pawns import (
    STRUCTURES,
    Structure,
    StructurePtr,
    cached_structure,
    study_structure,
)
from cython.cimports.regence.engine.evaluation.weights import (
    WEIGHT_COUNT,
    Tally,
    Tapered,
    Term,
    endgame,
    middlegame,
    weigh,
    weigh_man,
)
from cython.cimports.regence.engine.search.values import MAX_EVAL, NO_SCORE, clamp

_STRUCTURES = cython.declare(Structure[STRUCTURES])  # for `sample`, which holds the GIL


def by_hand(pos: PositionRef, cache: StructurePtr) -> cython.int:
    """For the side to move."""
    value: Tapered = _sum(pos, cached_structure(pos, cache), cython.NULL)
    phase: cython.int = _phase(pos)
    end: cython.int = endgame(value) * winning_scale(pos, endgame(value) > 0) // FULL_SCALE
    score: cython.int = (middlegame(value) * phase + end * (FULL_PHASE - phase)) // FULL_PHASE
    return score if pos.turn == WHITE else -score


def sample(board: Board) -> bytes | None:
    """What the network's trainer needs of a position, or None if a rule decides its score.

    That is a byte for each square, as in `Position.men`, then the turn and `by_hand` as int16s.
    """
    if board is None or ruled_score(board.pos) != NO_SCORE:
        return None
    record = cython.declare(int16_t[34])
    memcpy(record, board.pos.men, 64)
    record[32], record[33] = board.pos.turn, clamp(by_hand(board.pos, _STRUCTURES), MAX_EVAL)
    return cython.cast(cython.p_char, record)[:68]


def features(board: Board) -> tuple[bytes, bytes, float, float, float] | None:
    """What the tuner needs to know of a position, or None if the weights do not decide it.

    That is the weights that count and how often, as arrays of int16; the share of the middlegame
    values; and the share of the endgame values when Black is better, and when White is.
    """
    if board is None or ruled_score(board.pos) != NO_SCORE:
        return None
    tally = cython.declare(int16_t[WEIGHT_COUNT])
    used = cython.declare(int16_t[WEIGHT_COUNT])
    structure = cython.declare(Structure)
    memset(tally, 0, cython.sizeof(tally))
    study_structure(board.pos, cython.address(structure), tally)
    _sum(board.pos, cython.address(structure), tally)
    n: cython.int = 0
    weight: cython.int
    for weight in range(WEIGHT_COUNT):
        used[n], tally[n] = weight, tally[weight]
        n += tally[n] != 0
    middle: cython.double = middlegame_share(board)
    return (
        cython.cast(cython.p_char, used)[: 2 * n],
        cython.cast(cython.p_char, tally)[: 2 * n],
        middle,
        (1 - middle) * winning_scale(board.pos, BLACK) / FULL_SCALE,
        (1 - middle) * winning_scale(board.pos, WHITE) / FULL_SCALE,
    )


def middlegame_share(board: Board) -> float:
    return 0 if board is None else _phase(board.pos) / cython.cast(cython.double, FULL_PHASE)


def _phase(pos: PositionRef) -> cython.int:
    minors: cython.int = popcount(pos.types[KNIGHT] | pos.types[BISHOP])
    force: cython.int = minors + 2 * popcount(pos.types[ROOK]) + 4 * popcount(pos.types[QUEEN])
    return max(0, min(FULL_PHASE, force - 4))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _sum(pos: PositionRef, structure: StructurePtr, tally: Tally) -> Tapered:
    """For White."""
    sides = cython.declare(Coverage[2])
    white: CoveragePtr = sides + WHITE
    black: CoveragePtr = sides + BLACK
    value: Tapered = structure.value
    value += _officers(pos, white, tally, WHITE) - _officers(pos, black, tally, BLACK)
    value += _threats(pos, white, black, tally, WHITE) - _threats(pos, black, white, tally, BLACK)
    value += _king_attack(pos, white, black, tally, WHITE)
    value -= _king_attack(pos, black, white, tally, BLACK)
    value += _passers(pos, structure.passed, white, black, tally, WHITE)
    value -= _passers(pos, structure.passed, black, white, tally, BLACK)
    return value + weigh(tally, WHITE, Term.TEMPO, 1 if pos.turn == WHITE else -1)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _officers(pos: PositionRef, ours: CoveragePtr, tally: Tally, us: cython.int) -> Tapered:
    """Also fills in `ours`."""
    pawns: Bitboard = men_of(pos, us, PAWN)
    ours.by[PAWN] = pawn_cover(us, pawns)
    ours.by[KING] = ATTACKS.king[king_of(pos, us)]
    ours.by[0] = ours.by[PAWN] | ours.by[KING]
    ours.twice = (ours.by[PAWN] & ours.by[KING]) | forward(us, east(pawns) & west(pawns))
    ours.king_attackers = 0

    bishops: Bitboard = men_of(pos, us, BISHOP)
    pair: cython.bint = bishops & DARK_SQUARES != 0 and bishops & ~DARK_SQUARES != 0
    return (
        weigh(tally, us, Term.BISHOP_PAIR, pair)
        + weigh(tally, us, Term.CASTLING_RIGHTS + popcount(pos.castling & pos.colors[us]), 1)
        + _of_one_type(pos, ours, tally, us, KNIGHT, Term.KNIGHT_MOBILITY)
        + _of_one_type(pos, ours, tally, us, BISHOP, Term.BISHOP_MOBILITY)
        + _of_one_type(pos, ours, tally, us, ROOK, Term.ROOK_MOBILITY)
        + _of_one_type(pos, ours, tally, us, QUEEN, Term.QUEEN_MOBILITY)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _of_one_type(
    pos: PositionRef,
    ours: CoveragePtr,
    tally: Tally,
    us: cython.int,
    piece_type: cython.int,
    mobility: cython.int,
) -> Tapered:
    row: cython.int = piece_type - 1
    king: cython.int = king_of(pos, us)
    enemy_king: cython.int = king_of(pos, us ^ 1)
    pawns: Bitboard = men_of(pos, us, PAWN)
    enemy_pawns: Bitboard = men_of(pos, us ^ 1, PAWN)
    blocked: Bitboard = pawns & forward(us ^ 1, occupied(pos))
    denied: Bitboard = pawn_cover(us ^ 1, enemy_pawns)
    room: Bitboard = ~(denied | blocked | bit(king))
    # A battery sees through its own front piece.
    men: Bitboard = occupied(pos)
    if piece_type != QUEEN:
        men ^= pos.colors[us] & (straight_sliders(pos) if piece_type == ROOK else pos.types[QUEEN])

    value: Tapered = 0
    ours.by[piece_type] = 0
    pieces: Bitboard = men_of(pos, us, piece_type)
    while pieces:
        square: cython.int = lsb(pieces)
        pieces &= pieces - 1
        reach: Bitboard = piece_attacks(piece_type, square, men)
        ours.twice |= ours.by[0] & reach
        ours.by[0] |= reach
        ours.by[piece_type] |= reach
        near_king: cython.int = popcount(reach & ATTACKS.king[enemy_king])
        ours.king_attackers += near_king != 0

        value += weigh_man(tally, us, piece_type, square, king, enemy_king)
        value += weigh(tally, us, mobility + popcount(reach & room), 1)
        value += weigh(tally, us, Term.KING_ZONE_ATTACKS + row, near_king)
        if piece_type <= BISHOP:
            outposts: Bitboard = ours.by[PAWN] & ~denied & ~ahead_of(us ^ 1, denied)
            screened: Bitboard = forward(us ^ 1, pos.types[PAWN])
            value += weigh(tally, us, Term.OUTPOST + row - 1, contains(outposts, square))
            value += weigh(tally, us, Term.BEHIND_PAWN + row - 1, contains(screened, square))
        else:
            file: Bitboard = file_mask(square & 7)
            openness: cython.int = Term.HALF_OPEN_FILE if file & enemy_pawns else Term.OPEN_FILE
            value += weigh(tally, us, openness + row, not file & pawns)
        if piece_type == BISHOP:
            colour: Bitboard = DARK_SQUARES if contains(DARK_SQUARES, square) else ~DARK_SQUARES
            value += weigh(tally, us, Term.BISHOP_PAWNS, popcount(colour & pawns & ~blocked))
            value += weigh(tally, us, Term.BISHOP_PAWNS + 1, popcount(colour & blocked))
    return value


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _threats(
    pos: PositionRef, ours: CoveragePtr, theirs: CoveragePtr, tally: Tally, us: cython.int
) -> Tapered:
    enemies: Bitboard = pos.colors[us ^ 1] & ~pos.types[KING]
    officers: Bitboard = enemies & ~pos.types[PAWN]
    held: Bitboard = theirs.by[PAWN] | (theirs.twice & ~ours.twice)
    by_minor: Bitboard = ours.by[KNIGHT] | ours.by[BISHOP]
    loose: Bitboard = enemies & ours.by[0] & ~theirs.by[0]

    value: Tapered = _each_victim(pos, officers & ours.by[PAWN], tally, us, Term.THREAT_BY_PAWN)
    value += _each_victim(
        pos, by_minor & (officers | enemies & ~held), tally, us, Term.THREAT_BY_MINOR
    )
    targets: Bitboard = enemies & (pos.types[QUEEN] | ~held)
    value += _each_victim(pos, ours.by[ROOK] & targets, tally, us, Term.THREAT_BY_ROOK)
    value += _each_victim(pos, loose, tally, us, Term.HANGING)

    better: Bitboard = (
        ours.by[PAWN] | by_minor & straight_sliders(pos) | ours.by[ROOK] & pos.types[QUEEN]
    )
    value += weigh(
        tally, us, Term.THREAT_ON_THE_MOVE, pos.turn == us and officers & (better | loose) != 0
    )

    steps: Bitboard = forward(us, men_of(pos, us, PAWN)) & ~occupied(pos)
    steps |= forward(us, steps & relative_rank_mask(us, 2)) & ~occupied(pos)
    steps &= ~theirs.by[PAWN] & (ours.by[0] | ~theirs.by[0])
    value += weigh(tally, us, Term.THREAT_BY_PUSH, popcount(pawn_cover(us, steps) & officers))
    return value + weigh(tally, us, Term.CONTESTED, popcount(ours.by[0] & theirs.by[0] & ~held))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _each_victim(
    pos: PositionRef, victims: Bitboard, tally: Tally, us: cython.int, term: cython.int
) -> Tapered:
    value: Tapered = 0
    while victims:
        value += weigh(tally, us, term + type_at(pos, lsb(victims)) - 1, 1)
        victims &= victims - 1
    return value


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _king_attack(
    pos: PositionRef, ours: CoveragePtr, theirs: CoveragePtr, tally: Tally, us: cython.int
) -> Tapered:
    king: cython.int = king_of(pos, us ^ 1)
    queen: cython.int = men_of(pos, us, QUEEN) != 0
    # The king and the queen are poor defenders: neither can recapture on a guarded square.
    weak: Bitboard = (
        ours.by[0] & ~theirs.twice & (~theirs.by[0] | theirs.by[KING] | theirs.by[QUEEN])
    )
    safe: Bitboard = ~theirs.by[0] | (weak & ours.twice)
    diagonal: Bitboard = bishop_attacks(king, occupied(pos)) & ~pos.colors[us]
    straight: Bitboard = rook_attacks(king, occupied(pos)) & ~pos.colors[us]
    leaps: Bitboard = ATTACKS.knight[king] & ~pos.colors[us]
    return (
        weigh(tally, us, Term.KING_ATTACKERS + 6 * queen + min(5, ours.king_attackers), 1)
        + weigh(tally, us, Term.KING_WEAK_SQUARES + 9 * queen + popcount(weak & theirs.by[KING]), 1)
        + weigh(
            tally, us, Term.KING_EXPOSURE + popcount((diagonal | straight) & ~occupied(pos)), queen
        )
        + _checks(leaps & ours.by[KNIGHT], safe, tally, us, KNIGHT)
        + _checks(diagonal & ours.by[BISHOP], safe, tally, us, BISHOP)
        + _checks(straight & ours.by[ROOK], safe, tally, us, ROOK)
        + _checks((diagonal | straight) & ours.by[QUEEN], safe, tally, us, QUEEN)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _checks(
    squares: Bitboard, safe: Bitboard, tally: Tally, us: cython.int, piece_type: cython.int
) -> Tapered:
    value: Tapered = weigh(tally, us, Term.SAFE_CHECKS + piece_type - 1, popcount(squares & safe))
    return value + weigh(tally, us, Term.UNSAFE_CHECKS + piece_type - 1, squares & ~safe != 0)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _passers(
    pos: PositionRef,
    passed: Bitboard,
    ours: CoveragePtr,
    theirs: CoveragePtr,
    tally: Tally,
    us: cython.int,
) -> Tapered:
    value: Tapered = 0
    passed &= pos.colors[us]
    while passed:
        square: cython.int = lsb(passed)
        passed &= passed - 1
        rank: cython.int = relative_square(us, square) >> 3
        step: cython.int = square + pawn_step(us)
        path: Bitboard = ahead_of(us, bit(square))
        if contains(occupied(pos), step):
            value += weigh(
                tally, us, Term.PASSED_BLOCKADED + rank, contains(pos.colors[us ^ 1], step)
            )
            continue
        value += weigh(tally, us, Term.PASSED_SAFE_STEP + rank, not contains(theirs.by[0], step))
        value += weigh(tally, us, Term.PASSED_ESCORTED + rank, contains(ours.by[0], step))
        value += weigh(
            tally, us, Term.PASSED_FREE_PATH + rank, not path & (theirs.by[0] | pos.colors[us ^ 1])
        )
        if not officers_of(pos, us ^ 1) and not path & occupied(pos):
            # The rule of the square.
            queening: cython.int = relative_square(us, 56) + (square & 7)
            chase: cython.int = ATTACKS.distance[queening][king_of(pos, us ^ 1)] - (pos.turn != us)
            value += weigh(tally, us, Term.PASSED_UNSTOPPABLE, min(5, 7 - rank) < chase)
    return value
