from regence.pgn.parser.lexer cimport Chars
from regence.pgn.parser.movetext_builder cimport Scribe

cdef Py_ssize_t read_tags(Scribe scribe, Py_ssize_t at, dict[str, str] tags) except -1

cdef bint _spells(object text, Chars chars, Py_ssize_t start, Py_ssize_t end) noexcept
cdef bint _is_plain_date(str value) noexcept
cdef bint _starts_the_next_game(Scribe scribe, Py_ssize_t end, Py_ssize_t at, dict[str, str] tags, str name)
cdef str _mended(Scribe scribe, str name, str value, Py_ssize_t start, Py_ssize_t end)
