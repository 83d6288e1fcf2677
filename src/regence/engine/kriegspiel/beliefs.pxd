cimport cython
from libc.stdint cimport uint64_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport Key, MoveCode, Position, PositionPtr, PositionRef

cdef enum:
    UNKNOWN = -1
    MAX_PARTICLES = 4096
    MAX_FAILED_TRIES = 300
    SUCCESSOR_SLOTS = 1 << 17

# What the referee has said of a move and of the position after it.
cdef struct Observation:
    int victim           # its square, or NO_SQUARE
    int victim_is_pawn   # or UNKNOWN, as the next two may be
    int pawn_captures
    int any
    int checks

# One position that the board may be in, and its probability.
cdef struct Particle:
    Position position
    double weight

# A particle one move later. Many are made and few are kept, so the move is not yet played.
cdef struct Successor:
    Key key
    double weight
    int parent
    int move

@cython.final
cdef class Beliefs:
    cdef Particle* particles
    cdef Particle* spare  # where the next generation is built
    cdef readonly int count
    cdef int size  # the room in each array
    cdef uint64_t seed
    cdef Observation last_observation  # of the position as it stands
    cdef MoveCode failed_tries[MAX_FAILED_TRIES]
    cdef int failed_try_count

    cdef int random_below(self, int bound) noexcept nogil
    cdef bint is_consistent(self, PositionRef pos) noexcept nogil
    cdef bint is_consistent_with_move(
        self, PositionRef pos, int code, Observation* observation) noexcept nogil
    cdef void relocate_piece(
        self, PositionPtr pos, Bitboard pieces, Bitboard squares) noexcept nogil
    cdef int filter_particles(self, int code, Observation* observation) noexcept nogil
    cdef int advance_particles(
        self, Successor* slots, Observation* observation, int any_answer) noexcept nogil
    cdef void adopt_spare(self, int count) noexcept nogil

cdef int legal_move_in(PositionRef pos, int code) noexcept nogil
