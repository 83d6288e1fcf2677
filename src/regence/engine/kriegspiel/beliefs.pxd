cimport cython
from libc.stdint cimport uint64_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport Key, MoveCode, Position, PositionPtr, PositionRef

cdef enum:
    UNKNOWN = -1
    MOST_GUESSES = 4096
    MOST_FAILURES = 300
    SLOTS = 1 << 17

# What the referee has said of a move and of the position after it.
cdef struct Heard:
    int victim           # its square, or NO_SQUARE
    int victim_is_pawn   # or UNKNOWN, as the next two may be
    int pawn_captures
    int any
    int checks

cdef struct Guess:
    Position position
    double weight

# A guess one move on. Many are made and few are kept, so it is not yet played.
cdef struct Sequel:
    Key key
    double weight
    int parent
    int move

@cython.final
cdef class Beliefs:
    cdef Guess* guesses
    cdef Guess* spare
    cdef readonly int count
    cdef int size
    cdef uint64_t seed
    cdef Heard turn      # of the position as it stands
    cdef MoveCode failures[MOST_FAILURES]
    cdef int failure_count

    cdef int draw(self, int bound) noexcept nogil
    cdef bint fits(self, PositionRef pos) noexcept nogil
    cdef bint allows(self, PositionRef pos, int code, Heard* heard) noexcept nogil
    cdef void shuffle(self, PositionPtr pos, Bitboard men, Bitboard squares) noexcept nogil
    cdef int sift(self, int code, Heard* heard) noexcept nogil
    cdef int follow(self, Sequel* slots, Heard* heard, int any) noexcept nogil
    cdef void swap(self, int count) noexcept nogil

cdef int legal_here(PositionRef pos, int code) noexcept nogil
