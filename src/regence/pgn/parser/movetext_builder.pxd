cimport cython
from libc.stdint cimport uint32_t

from regence.board.core.types cimport MovePtr, Position, PositionPtr, PositionRef
from regence.board.text.san cimport San
from regence.pgn.parser.lexer cimport Chars
from regence.pgn.record cimport Record

# The main line, or a variation that is open.
cdef struct Branch:
    Position positions[2]   # before and after its last move, by turns
    Py_ssize_t plies
    Py_ssize_t opened       # where its parenthesis is
    Py_ssize_t taped        # the length of the tape after that
    long drift              # by how much its last wrong move number was out

ctypedef Branch* BranchPtr
ctypedef const San* SanRef

@cython.final
cdef class Scribe:
    cdef bytes text
    cdef Chars chars
    cdef Py_ssize_t size
    cdef bint strict
    cdef list faults

    cdef Position start
    cdef bint chess960, is_set_up
    cdef str language
    cdef bint is_english
    cdef Py_ssize_t origin      # where the movetext begins

    cdef uint32_t* tape
    cdef Py_ssize_t taped, tape_room
    cdef BranchPtr branches
    cdef BranchPtr branch       # the innermost
    cdef Py_ssize_t branch_room
    cdef Py_ssize_t nesting     # open parentheses, which are counted in lost text too
    cdef Py_ssize_t lost        # the nesting at which reading gave up, or -1
    cdef Py_ssize_t lost_from   # -1 if that text is not to be kept

    cdef long number, offset    # the number before the next move; what the FEN's is short by
    cdef int dots
    cdef Py_ssize_t number_at, number_end

    cdef Py_ssize_t accepted    # moves, in variations too
    cdef bint misread           # a move could not be read
    cdef bint foreign           # a letter was read that English does not have for that piece
    cdef bint lower_case
    cdef str result
    cdef tuple odd_result       # the Result tag as written and as read, if they differ

    cdef int begin(self, Py_ssize_t origin, str language) except -1
    cdef int note(self, str kind, Py_ssize_t start, Py_ssize_t end, object detail) except -1
    cdef int refuse(self, str kind, Py_ssize_t start, Py_ssize_t end) except -1
    cdef int give_up(self, Py_ssize_t start) except -1
    cdef int bad_move(self, Py_ssize_t start, Py_ssize_t end, object reason) except -1
    cdef int take_number(self, long number, int dots, Py_ssize_t start, Py_ssize_t end) except -1
    cdef int fit(self, SanRef san, MovePtr found, Py_ssize_t start, Py_ssize_t end) except -1
    cdef int play(self, int move, SanRef san, Py_ssize_t start, Py_ssize_t end, int mark) except -1
    cdef int nag(self, int value) except -1
    cdef int comment(self, Py_ssize_t start, Py_ssize_t end) except -1
    cdef int open(self, Py_ssize_t at) except -1
    cdef int close(self, Py_ssize_t at) except -1
    cdef int finish(self, Py_ssize_t end) except -1
    cdef bytes reading(self)
    cdef Record record(self, Py_ssize_t end)

    cdef int _write(self, uint32_t value) except -1
    cdef int _advance(self, int move) except -1
    cdef bint _is_numbered_for(self, PositionRef pos) noexcept
    cdef int _drop_number(self) except -1
    cdef int _check_number(self, Py_ssize_t end) except -1
    cdef int _keep_lost_text(self, Py_ssize_t end) except -1

cdef void* _resized(void* memory, Py_ssize_t size) except NULL


cdef inline PositionPtr position_in(BranchPtr branch) noexcept nogil:
    return branch.positions + (branch.plies & 1)
