from regence.pgn.parser.movetext_builder cimport MovetextBuilder

cdef Py_ssize_t read_movetext(MovetextBuilder builder, bint is_trial, Py_ssize_t stop) except -1

cdef Py_ssize_t _read_digits(MovetextBuilder builder, Py_ssize_t at) except -1
cdef Py_ssize_t _read_comment(MovetextBuilder builder, Py_ssize_t at) except -1
cdef Py_ssize_t _read_symbol(MovetextBuilder builder, Py_ssize_t at) except -1
cdef Py_ssize_t _read_brackets(MovetextBuilder builder, Py_ssize_t at) except -1
cdef Py_ssize_t _read_result_or_word(
    MovetextBuilder builder, Py_ssize_t at, Py_ssize_t end
) except -1
cdef Py_ssize_t _word_end(MovetextBuilder builder, Py_ssize_t at) noexcept
cdef bint _starts_next_game(MovetextBuilder builder, Py_ssize_t at) noexcept
cdef bint _is_tagged_result(MovetextBuilder builder, Py_ssize_t at) except -1
cdef bint _result_ends_the_game(MovetextBuilder builder, Py_ssize_t at) noexcept
