from regence.pgn.parser.movetext_builder cimport MovetextBuilder

cdef Py_ssize_t read_word(MovetextBuilder builder, Py_ssize_t start, Py_ssize_t end) except -1

cdef bint _read_plain_move(MovetextBuilder builder, Py_ssize_t start, Py_ssize_t end) except -1
cdef Py_ssize_t _extend_to_spaced_move(
    MovetextBuilder builder, Py_ssize_t start, Py_ssize_t end
) except -1
cdef bint _matches_a_move(MovetextBuilder builder, bytes spelling) noexcept
cdef int _read_lenient_word(MovetextBuilder builder, Py_ssize_t start, Py_ssize_t end) except -1
cdef int _read_lenient_move(
    MovetextBuilder builder, object token, Py_ssize_t start, Py_ssize_t end
) except -1
cdef bint _is_in_wrong_case(
    MovetextBuilder builder, bytes spelling, Py_ssize_t start, Py_ssize_t end
) except -1
cdef int _read_unknown_word(
    MovetextBuilder builder, int kind, Py_ssize_t start, Py_ssize_t end
) except -1
cdef bint _may_hide_a_result(MovetextBuilder builder, Py_ssize_t start, Py_ssize_t end) noexcept
