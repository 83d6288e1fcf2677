"""Help play: both sides work for the same end, so every sequence of moves must be tried."""

import cython
from cython.cimports.regence.board.core.attacks import king_of
from cython.cimports.regence.board.core.bits import EVERYWHERE, Bitboard, contains, prefetch
from cython.cimports.regence.board.core.movegen import generate_all
from cython.cimports.regence.board.core.position import play_orthodox
from cython.cimports.regence.board.core.types import (
    MAX_MOVES,
    Key,
    MoveCode,
    Position,
    PositionRef,
    origin_of,
    target_of,
)
from cython.cimports.regence.problems.solver.directmate import finishes
from cython.cimports.regence.problems.solver.mate_in_one import helpful_squares
from cython.cimports.regence.problems.solver.proof import ProofPtr, is_goal, must_stop
from cython.cimports.regence.problems.solver.proof_table import UNKNOWN, bucket_for, note, slot_of


def find_help(proof: ProofPtr, pos: PositionRef, plies: cython.int) -> cython.bint:
    """Reports each solution of exactly so many half-moves, and says whether there was one."""
    if not plies:
        if not is_goal(proof, pos):
            return False
        proof.found(proof.prover)
        return True
    if must_stop(proof) or (plies == 1 and not finishes(proof, pos)):
        return False
    # A failure holds for this length alone, since a spare move may be just what is lacking.
    key: Key = pos.key + plies
    if plies > 1 and slot_of(bucket_for(cython.address(proof.memory), pos), key) >= 0:
        return False

    moves = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    king: cython.int = king_of(pos, pos.turn)
    helpful: Bitboard = helpful_squares(pos) if plies == 2 and not proof.stalemate else EVERYWHERE
    count: cython.int = generate_all(pos, moves)
    n: cython.int
    for n in range(count if plies == 3 else 0):
        play_orthodox(pos, cython.address(after), moves[n])
        prefetch(bucket_for(cython.address(proof.memory), cython.address(after)))
    solved: cython.bint = False
    for n in range(count):
        if origin_of(moves[n]) == king or contains(helpful, target_of(moves[n])):
            play_orthodox(pos, cython.address(after), moves[n])
            proof.line[plies - 1] = moves[n]
            solved |= find_help(proof, cython.address(after), plies - 1)
    if plies > 1 and not (solved or proof.stopped):
        note(cython.address(proof.memory), pos, key, plies, UNKNOWN)
    return solved
