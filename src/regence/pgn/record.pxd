cimport cython
from libc.stdint cimport uint32_t

from regence.board.board cimport Board
from regence.board.core.types cimport MoveCode, Position, PositionRef
from regence.pgn.parser.lexer cimport Chars

# A tape lists a game's movetext in order. An entry is its kind << 28 | its value.
cdef enum:
    A_MOVE = 0      # a legal move, as in core.pxd
    A_NAG = 1
    A_COMMENT = 2   # its length; the next entry is where it starts in the text
    AN_OPENING = 3
    A_CLOSING = 4

ctypedef const uint32_t* Tape
ctypedef const MoveCode* Line

@cython.final
cdef class Record:
    cdef Position start
    cdef bint chess960
    cdef bytes line               # the main line's moves
    cdef bytes tape               # None if there is nothing but the main line
    cdef bytes text
    cdef readonly Py_ssize_t plies
    cdef readonly bint branches

    cdef str _spelt(self, bint standard)

cdef Record new_record(PositionRef start, bint chess960, Line moves, Py_ssize_t plies)
cdef Board board_at(PositionRef pos, bint chess960)
cdef str comment_of(Chars chars, Py_ssize_t start, Py_ssize_t end)


cdef inline Line line_of(Record record) noexcept:
    return <Line><const char*>record.line

cdef inline Tape tape_of(Record record) noexcept:
    return <Tape><const char*>record.tape

cdef inline uint32_t entry(int kind, uint32_t value) noexcept nogil:
    return <uint32_t>kind << 28 | value

cdef inline int kind_in(uint32_t entry) noexcept nogil:
    return entry >> 28

cdef inline uint32_t value_in(uint32_t entry) noexcept nogil:
    return entry & 0xFFFFFFF
