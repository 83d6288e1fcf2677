from regence.board.core.types cimport PositionRef
from regence.problems.solver.proof cimport ProofPtr

cdef bint find_help_solutions(ProofPtr proof, PositionRef pos, int plies) noexcept nogil
