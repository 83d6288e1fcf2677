"""Direct play and self play, in which one side attacks and the other defends.

Every attack is tried before a position is given up, and every defence before it is won. The
speed comes from move ordering, since one good defence saves looking at the rest. `moves` is
always the number of moves that the attacker has left.
"""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import popcount
from cython.cimports.regence.board.core.legality import is_orthodox
from cython.cimports.regence.board.core.movegen import (
    attacked_squares,
    count_orthodox,
    generate_all,
)
from cython.cimports.regence.board.core.position import make_orthodox_move
from cython.cimports.regence.board.core.types import (
    MAX_MOVES,
    MoveCode,
    MovePtr,
    Position,
    PositionRef,
    captured_type,
    origin_of,
    target_of,
)
from cython.cimports.regence.problems.solver.directmate import (
    PER_FLIGHT,
    PER_PAWN,
    PER_REPLY,
    RECENT_REFUTATION,
)
from cython.cimports.regence.problems.solver.mate_in_one import mates_in_one
from cython.cimports.regence.problems.solver.proof import ProofPtr, is_goal, must_stop
from cython.cimports.regence.problems.solver.proof_table import (
    UNKNOWN,
    BucketPtr,
    bucket_for,
    slot_of,
    store,
)

_PIECE_VALUES = cython.declare(cython.int[7], [0, 1, 3, 3, 5, 9, 0])


def reaches_goal_in_one(proof: ProofPtr, pos: PositionRef) -> cython.bint:
    """Whether the side to move can mate at once, or stalemate if that is the goal."""
    if not proof.stalemate:
        return mates_in_one(pos)
    legal = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    n: cython.int
    for n in range(generate_all(pos, legal)):
        make_orthodox_move(pos, cython.address(after), legal[n])
        if is_goal(proof, cython.address(after)):
            return True
    return False


def attacker_wins(proof: ProofPtr, pos: PositionRef, moves: cython.int) -> cython.bint:
    """Whether the attacker, who is to move, can force the goal in `moves` moves or fewer."""
    if must_stop(proof):
        return False
    if moves == 1:
        return (
            _some_attack_wins(proof, pos, 1)
            if proof.is_self_play
            else reaches_goal_in_one(proof, pos)
        )
    bucket: BucketPtr = bucket_for(cython.address(proof.table), pos)
    slot: cython.int = slot_of(bucket, pos.key)
    fails: cython.int = 0 if slot < 0 else bucket.fails[slot]
    wins: cython.int = UNKNOWN if slot < 0 else bucket.wins[slot]
    if moves <= fails or moves >= wins:
        return moves >= wins
    # Try shorter wins first: most bad defences lose quickly, and that is far cheaper to show.
    while fails < moves and wins > moves:
        length: cython.int = fails + 1
        if attacker_wins(proof, pos, 1) if length == 1 else _some_attack_wins(proof, pos, length):
            wins = length
        else:
            fails = length
        if proof.stopped:
            return False
    store(cython.address(proof.table), pos, pos.key, fails, wins)
    return moves >= wins


def _some_attack_wins(proof: ProofPtr, pos: PositionRef, moves: cython.int) -> cython.bint:
    legal = cython.declare(MoveCode[MAX_MOVES])
    scores = cython.declare(cython.int[MAX_MOVES])
    after = cython.declare(Position)
    count: cython.int = generate_all(pos, legal)
    n: cython.int
    for n in range(count):
        scores[n] = 1000 if legal[n] == proof.attacks[moves] else 0
        if moves > 2:
            make_orthodox_move(pos, cython.address(after), legal[n])
            scores[n] -= count_orthodox(cython.address(after))
        elif scores[n]:
            legal[0], legal[n] = legal[n], legal[0]
    for n in range(count):
        move: cython.int = _pick_best(legal, scores, n, count) if moves > 2 else legal[n]
        make_orthodox_move(pos, cython.address(after), move)
        if not is_refuted(proof, cython.address(after), moves - 1):
            proof.attacks[moves] = move
            return True
    return False


def is_refuted(proof: ProofPtr, pos: PositionRef, moves: cython.int) -> cython.bint:
    """Whether the defender, who is to move, has a defence that holds."""
    if not moves and not proof.is_self_play:
        return not is_goal(proof, pos)
    recent: MovePtr = proof.refutations[moves]
    # Near the end a wrong guess costs less than ordering would.
    killer: cython.int = recent[0] if moves + proof.is_self_play <= 1 else 0
    if killer and is_orthodox(pos, killer) and defence_holds(proof, pos, killer, moves):
        return True
    legal = cython.declare(MoveCode[MAX_MOVES])
    scores = cython.declare(cython.int[MAX_MOVES])
    count: cython.int = generate_all(pos, legal)
    if not count:
        return proof.is_self_play or not is_goal(proof, pos)
    n: cython.int
    for n in range(count):
        scores[n] = _defence_score(proof, pos, legal[n], moves) if count > 1 else 0
    for n in range(count):
        move: cython.int = _pick_best(legal, scores, n, count)
        if move != killer and defence_holds(proof, pos, move, moves):
            if move != recent[0]:
                recent[0], recent[1] = move, recent[0]
            if n:
                success: cython.p_int = cython.address(
                    proof.defence_history[pos.board[origin_of(move)]][target_of(move)]
                )
                success[0] += (256 - success[0]) // 8
            return True
        success = cython.address(proof.defence_history[pos.board[origin_of(move)]][target_of(move)])
        success[0] -= (success[0] + 15) // 16
    return False


def defence_holds(
    proof: ProofPtr, pos: PositionRef, move: cython.int, moves: cython.int
) -> cython.bint:
    after = cython.declare(Position)
    make_orthodox_move(pos, cython.address(after), move)
    if proof.is_self_play and is_goal(proof, cython.address(after)):
        return False
    return not moves or not attacker_wins(proof, cython.address(after), moves)


def _defence_score(
    proof: ProofPtr, pos: PositionRef, move: cython.int, moves: cython.int
) -> cython.int:
    """The best defence to try is likely to hold, and leaves the attacker few moves to try."""
    recent: MovePtr = proof.refutations[moves]
    score: cython.int = proof.defence_history[pos.board[origin_of(move)]][target_of(move)]
    # Multiplying by a test avoids a branch, here and below.
    score += RECENT_REFUTATION * (move == recent[0]) + RECENT_REFUTATION // 2 * (move == recent[1])
    score += PER_PAWN * _PIECE_VALUES[captured_type(pos, move)]
    if moves + proof.is_self_play <= 1:
        return score
    after = cython.declare(Position)
    child: PositionRef = cython.address(after)
    make_orthodox_move(pos, cython.address(after), move)
    score -= PER_REPLY * count_orthodox(child)
    if moves > 2:
        bucket: BucketPtr = bucket_for(cython.address(proof.table), child)
        slot: cython.int = slot_of(bucket, after.key)
        if slot >= 0:
            score += 10_000 * ((bucket.fails[slot] >= moves) - (bucket.wins[slot] <= moves))
    if not proof.is_self_play:
        flights: cython.ulonglong = ATTACKS.king[king_of(child, pos.turn)] & ~after.colors[pos.turn]
        score += PER_FLIGHT * popcount(flights & ~attacked_squares(child, after.turn))
    return score


def _pick_best(
    moves: MovePtr, scores: cython.p_int, first: cython.int, count: cython.int
) -> cython.int:
    """One step of a selection sort: bring the best of the remaining moves to `first`."""
    best: cython.int = first
    n: cython.int
    for n in range(first + 1, count):
        if scores[n] > scores[best]:
            best = n
    moves[first], moves[best], scores[best] = moves[best], moves[first], scores[first]
    return moves[first]
