# The state that all the searches of one proof share.
from cpython.ref cimport PyObject
from libc.stdint cimport uint64_t

from regence.board.core.types cimport MoveCode, PositionRef
from regence.board.core.movegen cimport count_orthodox
from regence.problems.solver.proof_table cimport ProofTable

cdef enum:
    MAX_PROBLEM_MOVES = 100

cdef struct Proof:
    bint stalemate  # the goal is stalemate rather than mate
    bint is_self_play  # the attacker wants to be the one who is mated or stalemated
    ProofTable table
    MoveCode refutations[MAX_PROBLEM_MOVES + 1][2]  # the two most recent, by the moves left
    MoveCode attacks[MAX_PROBLEM_MOVES + 1]  # the most recent that won, by the moves left
    int defence_history[16][64]  # how often a defence has held, by piece and target
    MoveCode line[2 * MAX_PROBLEM_MOVES + 1]  # in help play, from the last move back
    uint64_t nodes
    uint64_t next_poll
    bint stopped  # once this is set, results are meaningless and are not stored
    PyObject* prover
    bint (*poll_for_stop)(PyObject*) noexcept nogil
    void (*found)(PyObject*) noexcept nogil

ctypedef Proof* ProofPtr


cdef inline bint must_stop(ProofPtr proof) noexcept nogil:
    proof.nodes += 1
    if proof.nodes >= proof.next_poll and not proof.stopped:
        proof.next_poll = proof.nodes + 100000
        proof.stopped = proof.poll_for_stop(proof.prover)
    return proof.stopped

cdef inline bint is_goal(ProofPtr proof, PositionRef pos) noexcept nogil:
    """Whether the side to move is mated, or stalemated."""
    return (pos.checkers == 0) == proof.stalemate and not count_orthodox(pos)
