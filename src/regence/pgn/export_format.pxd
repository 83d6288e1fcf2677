cimport cython

@cython.final
cdef class _Page:
    cdef list parts
    cdef Py_ssize_t column

    cdef int word(self, str text) except -1
    cdef int comment(self, str text) except -1

cdef str _tag(object name, object value)
