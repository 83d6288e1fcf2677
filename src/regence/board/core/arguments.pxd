from cpython.unicode cimport PyUnicode_Check

cdef extern from "Python.h":
    bint PyUnicode_IS_ASCII(object text)
    const char* ascii_data "(const char*)PyUnicode_DATA"(object text)
    Py_ssize_t PyUnicode_GET_LENGTH(object text)

cpdef int as_int(object value, int lowest, int highest, str name) except? -1
cpdef int as_square(object value) except -1
cpdef int as_color(object value) except -1
cdef int as_piece_type(object value) except -1
cdef object to_ascii(object text, str name)


cdef inline object as_ascii(object text, str name):
    """A string of which `ascii_data` may be taken; it ends in a NUL."""
    if PyUnicode_Check(text) and PyUnicode_IS_ASCII(text):
        return text
    return to_ascii(text, name)
