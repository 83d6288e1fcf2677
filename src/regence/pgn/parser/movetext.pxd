from regence.pgn.parser.movetext_builder cimport Scribe

cdef Py_ssize_t read_movetext(Scribe scribe, bint trial, Py_ssize_t stop) except -1

cdef Py_ssize_t _read_digits(Scribe scribe, Py_ssize_t at) except -1
cdef Py_ssize_t _read_comment(Scribe scribe, Py_ssize_t at) except -1
cdef Py_ssize_t _read_mark(Scribe scribe, Py_ssize_t at) except -1
cdef Py_ssize_t _read_brackets(Scribe scribe, Py_ssize_t at) except -1
cdef Py_ssize_t _past_spaced_score(Scribe scribe, Py_ssize_t at, Py_ssize_t end) except -1
cdef Py_ssize_t _word_end(Scribe scribe, Py_ssize_t at) noexcept
cdef bint _starts_again(Scribe scribe, Py_ssize_t at) noexcept
cdef bint _ends_with_the_odd_result(Scribe scribe, Py_ssize_t at) except -1
cdef bint _result_ends_the_game(Scribe scribe, Py_ssize_t at) noexcept
