"""The handcrafted, tapered evaluation. It is linear in its weights, so they are easy to tune.

`trace` is a constant NULL in the search, so the C compiler drops the tuner's bookkeeping.
A condition is often passed to `score_term` as a count of 0 or 1. That is for speed: a branch there
would be hard to predict.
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
    bit,
    contains,
    east,
    file_mask,
    forward,
    front_span,
    lsb,
    pawn_attacks_bb,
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
    non_pawn_pieces,
    occupied,
    pieces_of,
    straight_sliders,
    type_at,
)
from cython.cimports.regence.engine.evaluation.endgames import (
    SCALE_NORMAL,
    evaluate_bare_king,
    scale_factor,
)
from cython.cimports.regence.engine.evaluation.handcrafted import (
    MAX_PHASE,
    AttackInfo,
    AttackInfoPtr,
)
from cython.cimports.regence.engine.evaluation.pawns import (
    PAWN_TABLE_SIZE,
    PawnEntry,
    PawnEntryPtr,
    probe_pawn_table,
    trace_pawns,
)
from cython.cimports.regence.engine.evaluation.weights import (
    WEIGHT_COUNT,
    Tapered,
    Term,
    Trace,
    endgame,
    middlegame,
    score_piece,
    score_term,
)
from cython.cimports.regence.engine.search.values import MAX_EVAL, NO_SCORE, clamp

_PAWN_TABLE = cython.declare(PawnEntry[PAWN_TABLE_SIZE])  # the GIL guards it


def evaluate_handcrafted(pos: PositionRef, pawn_table: PawnEntryPtr) -> cython.int:
    """The score for the side to move."""
    value: Tapered = _evaluate_terms(pos, probe_pawn_table(pos, pawn_table), cython.NULL)
    phase: cython.int = _game_phase(pos)
    strong: cython.int = WHITE if endgame(value) > 0 else BLACK
    end: cython.int = endgame(value) * scale_factor(pos, strong) // SCALE_NORMAL
    score: cython.int = (middlegame(value) * phase + end * (MAX_PHASE - phase)) // MAX_PHASE
    return score if pos.turn == WHITE else -score


def pack_sample(board: Board) -> bytes | None:
    """What the network's trainer needs of a position, or None if a rule decides its score.

    That is the piece on each square as a byte, then the turn and the handcrafted score as int16s.
    """
    if board is None or evaluate_bare_king(board.pos) != NO_SCORE:
        return None
    record = cython.declare(int16_t[34])
    memcpy(record, board.pos.board, 64)
    record[32] = board.pos.turn
    record[33] = clamp(evaluate_handcrafted(board.pos, _PAWN_TABLE), MAX_EVAL)
    return cython.cast(cython.p_char, record)[:68]


def trace_features(board: Board) -> tuple[bytes, bytes, float, float, float] | None:
    """What the tuner needs to know of a position, or None if the weights do not decide it.

    That is the weights that count and how often, as arrays of int16; the share of the middlegame
    values; and the share of the endgame values when Black is better, and when White is.
    """
    if board is None or evaluate_bare_king(board.pos) != NO_SCORE:
        return None
    trace = cython.declare(int16_t[WEIGHT_COUNT])
    used = cython.declare(int16_t[WEIGHT_COUNT])
    pawn_entry = cython.declare(PawnEntry)
    memset(trace, 0, cython.sizeof(trace))
    trace_pawns(board.pos, cython.address(pawn_entry), trace)
    _evaluate_terms(board.pos, cython.address(pawn_entry), trace)
    n: cython.int = 0
    weight: cython.int
    for weight in range(WEIGHT_COUNT):
        if trace[weight]:
            used[n] = weight
            trace[n] = trace[weight]
            n += 1
    middle: cython.double = middlegame_share(board)
    return (
        cython.cast(cython.p_char, used)[: 2 * n],
        cython.cast(cython.p_char, trace)[: 2 * n],
        middle,
        (1 - middle) * scale_factor(board.pos, BLACK) / SCALE_NORMAL,
        (1 - middle) * scale_factor(board.pos, WHITE) / SCALE_NORMAL,
    )


def middlegame_share(board: Board) -> float:
    """The game phase, from 1 with all the pieces on the board to 0 in the endgame."""
    return 0 if board is None else _game_phase(board.pos) / cython.cast(cython.double, MAX_PHASE)


def _game_phase(pos: PositionRef) -> cython.int:
    minors: cython.int = popcount(pos.types[KNIGHT] | pos.types[BISHOP])
    material: cython.int = minors + 2 * popcount(pos.types[ROOK]) + 4 * popcount(pos.types[QUEEN])
    return max(0, min(MAX_PHASE, material - 4))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _evaluate_terms(pos: PositionRef, pawn_entry: PawnEntryPtr, trace: Trace) -> Tapered:
    """White's terms less Black's."""
    attack_info = cython.declare(AttackInfo[2])
    white: AttackInfoPtr = attack_info + WHITE
    black: AttackInfoPtr = attack_info + BLACK
    value: Tapered = pawn_entry.value
    value += _evaluate_pieces(pos, white, trace, WHITE) - _evaluate_pieces(pos, black, trace, BLACK)
    value += _evaluate_threats(pos, white, black, trace, WHITE) - _evaluate_threats(
        pos, black, white, trace, BLACK
    )
    value += _evaluate_king_attack(pos, white, black, trace, WHITE)
    value -= _evaluate_king_attack(pos, black, white, trace, BLACK)
    value += _evaluate_passed_pawns(pos, pawn_entry.passed, white, black, trace, WHITE)
    value -= _evaluate_passed_pawns(pos, pawn_entry.passed, black, white, trace, BLACK)
    return value + score_term(trace, WHITE, Term.TEMPO, 1 if pos.turn == WHITE else -1)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _evaluate_pieces(
    pos: PositionRef, ours: AttackInfoPtr, trace: Trace, us: cython.int
) -> Tapered:
    """The terms of one side's knights, bishops, rooks and queens. It also fills in `ours`."""
    pawns: Bitboard = pieces_of(pos, us, PAWN)
    ours.attacked_by[PAWN] = pawn_attacks_bb(us, pawns)
    ours.attacked_by[KING] = ATTACKS.king[king_of(pos, us)]
    ours.attacked_by[0] = ours.attacked_by[PAWN] | ours.attacked_by[KING]
    ours.attacked_twice = (ours.attacked_by[PAWN] & ours.attacked_by[KING]) | forward(
        us, east(pawns) & west(pawns)
    )
    ours.king_attackers = 0

    bishops: Bitboard = pieces_of(pos, us, BISHOP)
    has_pair: cython.bint = bishops & DARK_SQUARES != 0 and bishops & ~DARK_SQUARES != 0
    return (
        score_term(trace, us, Term.BISHOP_PAIR, has_pair)
        + score_term(trace, us, Term.CASTLING_RIGHTS + popcount(pos.castling & pos.colors[us]), 1)
        + _evaluate_piece_type(pos, ours, trace, us, KNIGHT, Term.KNIGHT_MOBILITY)
        + _evaluate_piece_type(pos, ours, trace, us, BISHOP, Term.BISHOP_MOBILITY)
        + _evaluate_piece_type(pos, ours, trace, us, ROOK, Term.ROOK_MOBILITY)
        + _evaluate_piece_type(pos, ours, trace, us, QUEEN, Term.QUEEN_MOBILITY)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _evaluate_piece_type(
    pos: PositionRef,
    ours: AttackInfoPtr,
    trace: Trace,
    us: cython.int,
    piece_type: cython.int,
    mobility: cython.int,
) -> Tapered:
    row: cython.int = piece_type - 1
    king: cython.int = king_of(pos, us)
    enemy_king: cython.int = king_of(pos, us ^ 1)
    pawns: Bitboard = pieces_of(pos, us, PAWN)
    enemy_pawns: Bitboard = pieces_of(pos, us ^ 1, PAWN)
    blocked: Bitboard = pawns & forward(us ^ 1, occupied(pos))
    enemy_pawn_attacks: Bitboard = pawn_attacks_bb(us ^ 1, enemy_pawns)
    mobility_area: Bitboard = ~(enemy_pawn_attacks | blocked | bit(king))
    # A battery sees through its own front piece.
    occupancy: Bitboard = occupied(pos)
    if piece_type != QUEEN:
        occupancy ^= pos.colors[us] & (
            straight_sliders(pos) if piece_type == ROOK else pos.types[QUEEN]
        )

    value: Tapered = 0
    ours.attacked_by[piece_type] = 0
    pieces: Bitboard = pieces_of(pos, us, piece_type)
    while pieces:
        square: cython.int = lsb(pieces)
        pieces &= pieces - 1
        attacks: Bitboard = piece_attacks(piece_type, square, occupancy)
        ours.attacked_twice |= ours.attacked_by[0] & attacks
        ours.attacked_by[0] |= attacks
        ours.attacked_by[piece_type] |= attacks
        near_king: cython.int = popcount(attacks & ATTACKS.king[enemy_king])
        ours.king_attackers += near_king != 0

        value += score_piece(trace, us, piece_type, square, king, enemy_king)
        value += score_term(trace, us, mobility + popcount(attacks & mobility_area), 1)
        value += score_term(trace, us, Term.KING_ZONE_ATTACKS + row, near_king)
        if piece_type <= BISHOP:
            outposts: Bitboard = (
                ours.attacked_by[PAWN]
                & ~enemy_pawn_attacks
                & ~front_span(us ^ 1, enemy_pawn_attacks)
            )
            behind_pawns: Bitboard = forward(us ^ 1, pos.types[PAWN])
            value += score_term(trace, us, Term.OUTPOST + row - 1, contains(outposts, square))
            value += score_term(
                trace, us, Term.BEHIND_PAWN + row - 1, contains(behind_pawns, square)
            )
        else:
            file: Bitboard = file_mask(square & 7)
            openness: cython.int = Term.HALF_OPEN_FILE if file & enemy_pawns else Term.OPEN_FILE
            value += score_term(trace, us, openness + row, not file & pawns)
        if piece_type == BISHOP:
            colour: Bitboard = DARK_SQUARES if contains(DARK_SQUARES, square) else ~DARK_SQUARES
            value += score_term(trace, us, Term.BISHOP_PAWNS, popcount(colour & pawns & ~blocked))
            value += score_term(trace, us, Term.BISHOP_PAWNS + 1, popcount(colour & blocked))
    return value


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _evaluate_threats(
    pos: PositionRef, ours: AttackInfoPtr, theirs: AttackInfoPtr, trace: Trace, us: cython.int
) -> Tapered:
    enemies: Bitboard = pos.colors[us ^ 1] & ~pos.types[KING]
    non_pawns: Bitboard = enemies & ~pos.types[PAWN]
    strongly_protected: Bitboard = theirs.attacked_by[PAWN] | (
        theirs.attacked_twice & ~ours.attacked_twice
    )
    by_minor: Bitboard = ours.attacked_by[KNIGHT] | ours.attacked_by[BISHOP]
    hanging: Bitboard = enemies & ours.attacked_by[0] & ~theirs.attacked_by[0]

    value: Tapered = _score_victims(
        pos, non_pawns & ours.attacked_by[PAWN], trace, us, Term.THREAT_BY_PAWN
    )
    value += _score_victims(
        pos, by_minor & (non_pawns | enemies & ~strongly_protected), trace, us, Term.THREAT_BY_MINOR
    )
    targets: Bitboard = enemies & (pos.types[QUEEN] | ~strongly_protected)
    value += _score_victims(pos, ours.attacked_by[ROOK] & targets, trace, us, Term.THREAT_BY_ROOK)
    value += _score_victims(pos, hanging, trace, us, Term.HANGING)

    attacked_by_lesser: Bitboard = (
        ours.attacked_by[PAWN]
        | by_minor & straight_sliders(pos)
        | ours.attacked_by[ROOK] & pos.types[QUEEN]
    )
    value += score_term(
        trace,
        us,
        Term.THREAT_ON_THE_MOVE,
        pos.turn == us and non_pawns & (attacked_by_lesser | hanging) != 0,
    )

    steps: Bitboard = forward(us, pieces_of(pos, us, PAWN)) & ~occupied(pos)
    steps |= forward(us, steps & relative_rank_mask(us, 2)) & ~occupied(pos)
    steps &= ~theirs.attacked_by[PAWN] & (ours.attacked_by[0] | ~theirs.attacked_by[0])
    value += score_term(
        trace, us, Term.THREAT_BY_PUSH, popcount(pawn_attacks_bb(us, steps) & non_pawns)
    )
    return value + score_term(
        trace,
        us,
        Term.RESTRICTED,
        popcount(ours.attacked_by[0] & theirs.attacked_by[0] & ~strongly_protected),
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _score_victims(
    pos: PositionRef, victims: Bitboard, trace: Trace, us: cython.int, term: cython.int
) -> Tapered:
    value: Tapered = 0
    while victims:
        value += score_term(trace, us, term + type_at(pos, lsb(victims)) - 1, 1)
        victims &= victims - 1
    return value


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _evaluate_king_attack(
    pos: PositionRef, ours: AttackInfoPtr, theirs: AttackInfoPtr, trace: Trace, us: cython.int
) -> Tapered:
    king: cython.int = king_of(pos, us ^ 1)
    queen: cython.int = pieces_of(pos, us, QUEEN) != 0
    # The king and the queen are poor defenders: neither can recapture on a guarded square.
    weak: Bitboard = (
        ours.attacked_by[0]
        & ~theirs.attacked_twice
        & (~theirs.attacked_by[0] | theirs.attacked_by[KING] | theirs.attacked_by[QUEEN])
    )
    safe: Bitboard = ~theirs.attacked_by[0] | (weak & ours.attacked_twice)
    diagonal: Bitboard = bishop_attacks(king, occupied(pos)) & ~pos.colors[us]
    straight: Bitboard = rook_attacks(king, occupied(pos)) & ~pos.colors[us]
    knight_checks: Bitboard = ATTACKS.knight[king] & ~pos.colors[us]
    return (
        score_term(trace, us, Term.KING_ATTACKERS + 6 * queen + min(5, ours.king_attackers), 1)
        + score_term(
            trace,
            us,
            Term.KING_WEAK_SQUARES + 9 * queen + popcount(weak & theirs.attacked_by[KING]),
            1,
        )
        + score_term(
            trace, us, Term.KING_EXPOSURE + popcount((diagonal | straight) & ~occupied(pos)), queen
        )
        + _score_checks(knight_checks & ours.attacked_by[KNIGHT], safe, trace, us, KNIGHT)
        + _score_checks(diagonal & ours.attacked_by[BISHOP], safe, trace, us, BISHOP)
        + _score_checks(straight & ours.attacked_by[ROOK], safe, trace, us, ROOK)
        + _score_checks((diagonal | straight) & ours.attacked_by[QUEEN], safe, trace, us, QUEEN)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _score_checks(
    squares: Bitboard, safe: Bitboard, trace: Trace, us: cython.int, piece_type: cython.int
) -> Tapered:
    value: Tapered = score_term(
        trace, us, Term.SAFE_CHECKS + piece_type - 1, popcount(squares & safe)
    )
    return value + score_term(trace, us, Term.UNSAFE_CHECKS + piece_type - 1, squares & ~safe != 0)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _evaluate_passed_pawns(
    pos: PositionRef,
    passed: Bitboard,
    ours: AttackInfoPtr,
    theirs: AttackInfoPtr,
    trace: Trace,
    us: cython.int,
) -> Tapered:
    value: Tapered = 0
    passed &= pos.colors[us]
    while passed:
        square: cython.int = lsb(passed)
        passed &= passed - 1
        rank: cython.int = relative_square(us, square) >> 3
        step: cython.int = square + pawn_step(us)
        path: Bitboard = front_span(us, bit(square))
        if contains(occupied(pos), step):
            value += score_term(
                trace, us, Term.PASSED_BLOCKADED + rank, contains(pos.colors[us ^ 1], step)
            )
            continue
        value += score_term(
            trace, us, Term.PASSED_SAFE_STEP + rank, not contains(theirs.attacked_by[0], step)
        )
        value += score_term(
            trace, us, Term.PASSED_ESCORTED + rank, contains(ours.attacked_by[0], step)
        )
        value += score_term(
            trace,
            us,
            Term.PASSED_FREE_PATH + rank,
            not path & (theirs.attacked_by[0] | pos.colors[us ^ 1]),
        )
        if not non_pawn_pieces(pos, us ^ 1) and not path & occupied(pos):
            # The rule of the square.
            queening: cython.int = relative_square(us, 56) + (square & 7)
            king_distance: cython.int = ATTACKS.distance[queening][king_of(pos, us ^ 1)]
            if pos.turn != us:
                king_distance -= 1
            value += score_term(
                trace, us, Term.PASSED_UNSTOPPABLE, min(5, 7 - rank) < king_distance
            )
    return value
