cimport cython
from libc.stdint cimport uint32_t

from regence.board.board cimport Board
from regence.board.core.types cimport MoveCode, Position, PositionRef
from regence.pgn.parser.lexer cimport Chars

# A tape lists a game's movetext in order. An entry is its kind << 28 | its value.
cdef enum:
    TAPE_MOVE = 0      # The value is a legal move's MoveCode.
    TAPE_NAG = 1
    TAPE_COMMENT = 2   # The value is its length. The next entry is where it starts in the text.
    TAPE_OPEN = 3
    TAPE_CLOSE = 4

ctypedef const uint32_t* Tape
ctypedef const MoveCode* Line

@cython.final
cdef class Record:
    cdef Position start
    cdef bint chess960
    cdef bytes line               # The main line, as MoveCodes.
    cdef bytes tape               # None if there is nothing but the main line.
    cdef bytes text               # The movetext, to which the tape's comments refer.
    cdef readonly Py_ssize_t plies
    cdef readonly bint has_variations

    cdef str _write_moves(self, bint as_san)

cdef Record new_record(PositionRef start, bint chess960, Line moves, Py_ssize_t plies)
cdef Board board_at(PositionRef pos, bint chess960)
cdef str comment_text(Chars chars, Py_ssize_t start, Py_ssize_t end)


cdef inline Line line_of(Record record) noexcept:
    return <Line><const char*>record.line

cdef inline Tape tape_of(Record record) noexcept:
    return <Tape><const char*>record.tape

cdef inline uint32_t tape_entry(int kind, uint32_t value) noexcept nogil:
    return <uint32_t>kind << 28 | value

cdef inline int entry_kind(uint32_t entry) noexcept nogil:
    return entry >> 28

cdef inline uint32_t entry_value(uint32_t entry) noexcept nogil:
    return entry & 0xFFFFFFF
