"""Direct and self play: one side attacks, and the other resists.

Every attack is tried before a position is given up, and every defence before it is won. Speed
comes from the order, since one good defence saves looking at the rest. `moves` is always the
number that the attacker has left.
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
from cython.cimports.regence.board.core.position import play_orthodox
from cython.cimports.regence.board.core.types import (
    MAX_MOVES,
    MoveCode,
    MovePtr,
    Position,
    PositionRef,
    origin_of,
    target_of,
    victim_of,
)
from cython.cimports.regence.problems.solver.directmate import (
    LATEST,
    PER_FLIGHT,
    PER_PAWN,
    PER_REPLY,
)
from cython.cimports.regence.problems.solver.mate_in_one import mates_in_one
from cython.cimports.regence.problems.solver.proof import ProofPtr, is_goal, must_stop
from cython.cimports.regence.problems.solver.proof_table import (
    UNKNOWN,
    BucketPtr,
    bucket_for,
    note,
    slot_of,
)

_WORTH = cython.declare(cython.int[7], [0, 1, 3, 3, 5, 9, 0])


def finishes(proof: ProofPtr, pos: PositionRef) -> cython.bint:
    """Whether one move mates, or stalemates."""
    if not proof.stalemate:
        return mates_in_one(pos)
    listed = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    n: cython.int
    for n in range(generate_all(pos, listed)):
        play_orthodox(pos, cython.address(after), listed[n])
        if is_goal(proof, cython.address(after)):
            return True
    return False


def attacker_wins(proof: ProofPtr, pos: PositionRef, moves: cython.int) -> cython.bint:
    if must_stop(proof):
        return False
    if moves == 1:
        return _some_attack_wins(proof, pos, 1) if proof.selfish else finishes(proof, pos)
    bucket: BucketPtr = bucket_for(cython.address(proof.memory), pos)
    slot: cython.int = slot_of(bucket, pos.key)
    fails: cython.int = 0 if slot < 0 else bucket.fails[slot]
    wins: cython.int = UNKNOWN if slot < 0 else bucket.wins[slot]
    if moves <= fails or moves >= wins:
        return moves >= wins
    # The shorter first: most bad defences lose quickly, and that is far cheaper to show.
    while fails < moves and wins > moves:
        if attacker_wins(proof, pos, 1) if not fails else _some_attack_wins(proof, pos, fails + 1):
            wins = fails + 1
        else:
            fails += 1
        if proof.stopped:
            return False
    note(cython.address(proof.memory), pos, pos.key, fails, wins)
    return moves >= wins


def _some_attack_wins(proof: ProofPtr, pos: PositionRef, moves: cython.int) -> cython.bint:
    listed = cython.declare(MoveCode[MAX_MOVES])
    scores = cython.declare(cython.int[MAX_MOVES])
    after = cython.declare(Position)
    count: cython.int = generate_all(pos, listed)
    n: cython.int
    for n in range(count):
        scores[n] = 1000 * (listed[n] == proof.attacks[moves])
        if moves > 2:
            play_orthodox(pos, cython.address(after), listed[n])
            scores[n] -= count_orthodox(cython.address(after))
        elif scores[n]:
            listed[0], listed[n] = listed[n], listed[0]
    for n in range(count):
        move: cython.int = _take_best(listed, scores, n, count) if moves > 2 else listed[n]
        play_orthodox(pos, cython.address(after), move)
        if not is_refuted(proof, cython.address(after), moves - 1):
            proof.attacks[moves] = move
            return True
    return False


def is_refuted(proof: ProofPtr, pos: PositionRef, moves: cython.int) -> cython.bint:
    """The defender is to move."""
    if not moves and not proof.selfish:
        return not is_goal(proof, pos)
    latest: MovePtr = proof.refutations[moves]
    # Near the end a wrong guess costs less than ordering would.
    guessed: cython.int = latest[0] if moves + proof.selfish <= 1 else 0
    if guessed and is_orthodox(pos, guessed) and defence_holds(proof, pos, guessed, moves):
        return True
    listed = cython.declare(MoveCode[MAX_MOVES])
    scores = cython.declare(cython.int[MAX_MOVES])
    count: cython.int = generate_all(pos, listed)
    if not count:
        return proof.selfish or not is_goal(proof, pos)
    n: cython.int
    for n in range(count):
        scores[n] = _promise(proof, pos, listed[n], moves) if count > 1 else 0
    for n in range(count):
        move: cython.int = _take_best(listed, scores, n, count)
        if move != guessed and defence_holds(proof, pos, move, moves):
            if move != latest[0]:
                latest[0], latest[1] = move, latest[0]
            if n:
                success: cython.p_int = cython.address(
                    proof.successes[pos.men[origin_of(move)]][target_of(move)]
                )
                success[0] += (256 - success[0]) // 8
            return True
        success = cython.address(proof.successes[pos.men[origin_of(move)]][target_of(move)])
        success[0] -= (success[0] + 15) // 16
    return False


def defence_holds(
    proof: ProofPtr, pos: PositionRef, move: cython.int, moves: cython.int
) -> cython.bint:
    after = cython.declare(Position)
    play_orthodox(pos, cython.address(after), move)
    if proof.selfish and is_goal(proof, cython.address(after)):
        return False
    return not moves or not attacker_wins(proof, cython.address(after), moves)


def _promise(proof: ProofPtr, pos: PositionRef, move: cython.int, moves: cython.int) -> cython.int:
    """A defence is best that is likely to hold, and leaves the attacker few moves to try."""
    latest: MovePtr = proof.refutations[moves]
    score: cython.int = proof.successes[pos.men[origin_of(move)]][target_of(move)]
    score += LATEST * (move == latest[0]) + LATEST // 2 * (move == latest[1])
    score += PER_PAWN * _WORTH[victim_of(pos, move)]
    if moves + proof.selfish <= 1:
        return score
    after = cython.declare(Position)
    there: PositionRef = cython.address(after)
    play_orthodox(pos, cython.address(after), move)
    score -= PER_REPLY * count_orthodox(there)
    if moves > 2:
        bucket: BucketPtr = bucket_for(cython.address(proof.memory), there)
        slot: cython.int = slot_of(bucket, after.key)
        if slot >= 0:
            score += 10_000 * ((bucket.fails[slot] >= moves) - (bucket.wins[slot] <= moves))
    if not proof.selfish:
        flights: cython.ulonglong = ATTACKS.king[king_of(there, pos.turn)] & ~after.colors[pos.turn]
        score += PER_FLIGHT * popcount(flights & ~attacked_squares(there, after.turn))
    return score


def _take_best(
    moves: MovePtr, scores: cython.p_int, first: cython.int, count: cython.int
) -> cython.int:
    best: cython.int = first
    n: cython.int
    for n in range(first + 1, count):
        if scores[n] > scores[best]:
            best = n
    moves[first], moves[best], scores[best] = moves[best], moves[first], scores[first]
    return moves[first]
