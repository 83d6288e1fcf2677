cimport cython

@cython.final
cdef class _LineWrapper:
    cdef list parts
    cdef Py_ssize_t column

    cdef int add_word(self, str text) except -1
    cdef int add_comment(self, str text) except -1

cdef str _write_tag(object name, object value)
