"""Help play: both sides work for the same end, so every sequence of moves must be tried."""

import cython
from cython.cimports.regence.board.core.attacks import king_of
from cython.cimports.regence.board.core.bits import ALL_SQUARES, Bitboard, contains, prefetch
from cython.cimports.regence.board.core.movegen import generate_all
from cython.cimports.regence.board.core.position import make_orthodox_move
from cython.cimports.regence.board.core.types import (
    MAX_MOVES,
    Key,
    MoveCode,
    Position,
    PositionRef,
    origin_of,
    target_of,
)
from cython.cimports.regence.problems.solver.directmate import reaches_goal_in_one
from cython.cimports.regence.problems.solver.mate_in_one import helpful_squares
from cython.cimports.regence.problems.solver.proof import ProofPtr, is_goal, must_stop
from cython.cimports.regence.problems.solver.proof_table import UNKNOWN, bucket_for, slot_of, store


def find_help_solutions(proof: ProofPtr, pos: PositionRef, plies: cython.int) -> cython.bint:
    """Report each solution of exactly `plies` half-moves, and return whether there was one."""
    if not plies:
        if not is_goal(proof, pos):
            return False
        proof.found(proof.prover)
        return True
    if must_stop(proof) or (plies == 1 and not reaches_goal_in_one(proof, pos)):
        return False
    # A failure holds for this length alone, since a spare move may be just what is lacking.
    key: Key = pos.key + plies
    if plies > 1 and slot_of(bucket_for(cython.address(proof.table), pos), key) >= 0:
        return False

    moves = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    king: cython.int = king_of(pos, pos.turn)
    helpful: Bitboard = helpful_squares(pos) if plies == 2 and not proof.stalemate else ALL_SQUARES
    count: cython.int = generate_all(pos, moves)
    n: cython.int
    if plies == 3:
        # Most of the table's probes are for these children, so start loading their buckets.
        for n in range(count):
            make_orthodox_move(pos, cython.address(after), moves[n])
            prefetch(bucket_for(cython.address(proof.table), cython.address(after)))
    solved: cython.bint = False
    for n in range(count):
        if origin_of(moves[n]) == king or contains(helpful, target_of(moves[n])):
            make_orthodox_move(pos, cython.address(after), moves[n])
            proof.line[plies - 1] = moves[n]
            solved |= find_help_solutions(proof, cython.address(after), plies - 1)
    if plies > 1 and not (solved or proof.stopped):
        store(cython.address(proof.table), pos, key, plies, UNKNOWN)
    return solved
