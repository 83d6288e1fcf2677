from regence.pgn.parser.lexer cimport Chars

cdef struct Commands:
    double clock        # in seconds, or -1
    double elapsed
    int evaluated       # NOT_EVALUATED, CENTIPAWNS or MATE
    long value          # for White
    long depth          # or -1

cdef enum:
    NOT_EVALUATED = 0
    CENTIPAWNS = 1
    MATE = 2

cdef void _read(Chars chars, Py_ssize_t at, Py_ssize_t end, Commands* found) noexcept
cdef double _read_number(Chars chars, Py_ssize_t* at, unsigned char point) noexcept
cdef double _read_time(Chars chars, Py_ssize_t at) noexcept
cdef void _read_evaluation(Chars chars, Py_ssize_t at, Commands* found) noexcept
cdef void _clear(Commands* found) noexcept
