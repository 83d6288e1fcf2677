cimport cython

from regence.pgn.parser.movetext_builder cimport Scribe

@cython.final
cdef class Parser:
    cdef Scribe scribe
    cdef object block, options, explainer
    cdef Py_ssize_t at
    cdef Py_ssize_t stop               # where the next game starts, if that is known beforehand
    cdef Py_ssize_t line, line_at
    cdef object before                 # the games before this block, or None if that is unknown
    cdef bint selects
    cdef bint unmarked                 # the last game had no result after its moves
    cdef list outside                  # faults since the last game

    cdef readonly list strays          # issues that belong to no game
    cdef readonly Py_ssize_t count     # of games, chosen or not
    cdef readonly Py_ssize_t settled   # where the last game but one ends
    cdef readonly Py_ssize_t ended     # where the last game ends, or 0 if it has no result

    cdef object _read_game(self)
    cdef bint _set_up(self, dict[str, str] tags, Py_ssize_t start, Py_ssize_t end) except -1
    cdef Py_ssize_t _read_moves(self, Py_ssize_t origin) except -1
    cdef tuple[str, list[str]] _best_language(self, Py_ssize_t origin)
    cdef int _settle_result(self, dict[str, str] tags, Py_ssize_t end, bint tagged) except -1
    cdef Py_ssize_t _read_postscript(self, Py_ssize_t end) except -1
    cdef int _report(self, object game) except -1
