from regence.pgn.parser.movetext_builder cimport Scribe

cdef Py_ssize_t read_word(Scribe scribe, Py_ssize_t start, Py_ssize_t end) except -1

cdef bint _read_plain_move(Scribe scribe, Py_ssize_t start, Py_ssize_t end) except -1
cdef Py_ssize_t _past_spaced_move(Scribe scribe, Py_ssize_t start, Py_ssize_t end) except -1
cdef bint _fits(Scribe scribe, bytes spelling) noexcept
cdef int _read_loose_word(Scribe scribe, Py_ssize_t start, Py_ssize_t end) except -1
cdef int _read_loose_move(Scribe scribe, object token, Py_ssize_t start, Py_ssize_t end) except -1
cdef int _set_aside(Scribe scribe, int kind, Py_ssize_t start, Py_ssize_t end) except -1
cdef bint _may_hide_a_result(Scribe scribe, Py_ssize_t start, Py_ssize_t end) noexcept
