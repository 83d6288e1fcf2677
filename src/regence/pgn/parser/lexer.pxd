# Every function here takes text that ends in a NUL, as `bytes` does, and may read that NUL.

from libc.stdint cimport uint8_t

ctypedef const uint8_t* Chars

cdef enum:
    # These are the bits of BYTE_KINDS.
    SPACE = 1
    ENDS_WORD = 2
    STOPS_COMMENT = 4
    STOPS_VALUE = 8
    IN_NAME = 16

    # These are the flags that `comment_end` sets.
    UNCLOSED = 1
    HOLDS_BRACE = 2
    NESTED = 4
    HOLDS_TAG = 8

cdef uint8_t BYTE_KINDS[256]

cdef Py_ssize_t skip_filler(Chars chars, Py_ssize_t at, Py_ssize_t size) noexcept nogil
cdef Py_ssize_t line_end(Chars chars, Py_ssize_t at, Py_ssize_t size) noexcept nogil
cdef bint starts_line(Chars chars, Py_ssize_t at) noexcept nogil
cdef bint starts_tag(Chars chars, Py_ssize_t at) noexcept nogil
cdef Py_ssize_t comment_end(Chars chars, Py_ssize_t at, Py_ssize_t size, int* flags) noexcept
cdef Py_ssize_t count_line_ends(Chars chars, Py_ssize_t start, Py_ssize_t end) noexcept nogil
cdef str text_of(Chars chars, Py_ssize_t start, Py_ssize_t end)

cdef bint _is_unicode_space(Chars chars) noexcept nogil
cdef Py_ssize_t _markup_length(Chars chars) noexcept nogil
cdef Py_ssize_t _untagged_game_start(Chars chars, Py_ssize_t at, Py_ssize_t end) noexcept nogil
cdef bint _closes_again(Chars chars, Py_ssize_t at, Py_ssize_t size) noexcept nogil
cdef Chars _checked_chars(bytes text, Py_ssize_t start, Py_ssize_t end) except NULL


cdef inline bint is_digit(uint8_t byte) noexcept nogil:
    return c'0' <= byte <= c'9'

cdef inline bint is_letter(uint8_t byte) noexcept nogil:
    return c'a' <= (byte | 32) <= c'z'

cdef inline Py_ssize_t skip_spaces(Chars chars, Py_ssize_t at) noexcept nogil:
    while BYTE_KINDS[chars[at]] & SPACE:
        at += 1
    return at

cdef inline Py_ssize_t skip_to(Chars chars, Py_ssize_t at, int kinds) noexcept nogil:
    """The next byte of one of these kinds. The final NUL stops every scan."""
    while not BYTE_KINDS[chars[at]] & kinds:
        at += 1
    return at
