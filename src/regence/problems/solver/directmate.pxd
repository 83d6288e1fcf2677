from regence.board.core.types cimport MovePtr, PositionRef
from regence.problems.solver.proof cimport ProofPtr

cdef enum:
    # How defences are ordered. None of these can change a result.
    PER_REPLY = 8
    PER_PAWN = 8
    PER_FLIGHT = 16
    RECENT_REFUTATION = 100

cdef bint attacker_wins(ProofPtr proof, PositionRef pos, int moves) noexcept nogil
cdef bint is_refuted(ProofPtr proof, PositionRef pos, int moves) noexcept nogil
cdef bint defence_holds(ProofPtr proof, PositionRef pos, int move, int moves) noexcept nogil
cdef bint reaches_goal_in_one(ProofPtr proof, PositionRef pos) noexcept nogil

cdef bint _some_attack_wins(ProofPtr proof, PositionRef pos, int moves) noexcept nogil
cdef int _defence_score(ProofPtr proof, PositionRef pos, int move, int moves) noexcept nogil
cdef int _pick_best(MovePtr moves, int* scores, int first, int count) noexcept nogil
