from regence.board.core cimport PositionRef
from regence.problems.proof cimport ProofPtr

cdef bint find_help(ProofPtr proof, PositionRef pos, int plies) noexcept nogil
