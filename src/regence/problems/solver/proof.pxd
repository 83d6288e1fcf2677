# What every part of one proof shares.
from cpython.ref cimport PyObject
from libc.stdint cimport uint64_t

from regence.board.core.types cimport MoveCode, PositionRef
from regence.board.core.movegen cimport count_orthodox
from regence.problems.solver.proof_table cimport Memory

cdef enum:
    MOST_MOVES = 100

cdef struct Proof:
    bint stalemate  # is the goal, and not mate
    bint selfish    # the attacker wants it for himself
    Memory memory
    MoveCode refutations[MOST_MOVES + 1][2]  # the latest, by the moves that were left
    MoveCode attacks[MOST_MOVES + 1]
    int successes[16][64]                    # of defences, by man and target
    MoveCode line[2 * MOST_MOVES + 1]        # in help play, from the last move back
    uint64_t nodes
    uint64_t next_poll
    bint stopped    # once it is, results mean nothing and none is kept
    PyObject* prover
    bint (*is_unwanted)(PyObject*) noexcept nogil
    void (*found)(PyObject*) noexcept nogil

ctypedef Proof* ProofPtr


cdef inline bint must_stop(ProofPtr proof) noexcept nogil:
    proof.nodes += 1
    if proof.nodes >= proof.next_poll and not proof.stopped:
        proof.next_poll = proof.nodes + 100000
        proof.stopped = proof.is_unwanted(proof.prover)
    return proof.stopped

cdef inline bint is_goal(ProofPtr proof, PositionRef pos) noexcept nogil:
    """Whether the side to move is mated, or stalemated."""
    return (pos.checkers == 0) == proof.stalemate and not count_orthodox(pos)
