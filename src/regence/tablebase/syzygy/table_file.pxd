cimport cython
from cpython.object cimport PyObject

from regence.tablebase.syzygy.layout cimport Material, TablePtr, TableRef

cdef extern from "intrinsics.h" nogil:
    TablePtr load_table "regence_load_acquire"(TablePtr* address)
    void store_table "regence_store_release"(TablePtr* address, TablePtr table)
    int load_fault "regence_load_acquire"(int* address)
    void store_fault "regence_store_release"(int* address, int fault)

cdef enum:
    # A file up to this size is copied into memory when it is opened. A larger one is mapped.
    LARGEST_COPIED = 1 << 20

# The part of a `TableFile` that threads share without the GIL.
cdef struct FileState:
    TablePtr table  # NULL until the file is open
    int fault
    PyObject* owner

ctypedef FileState* FilePtr

@cython.final
cdef class TableFile:
    cdef FileState state
    cdef readonly object path
    cdef int kind
    cdef Material material
    cdef bint is_read_in_order
    cdef object cause  # why it is unreadable

cdef TableFile new_table_file(object path, int kind, Material material)
cdef void open_file(FilePtr state) noexcept with gil
cdef object error_of(TableFile file)
cdef object verify_file(TableFile file)

cdef int _load(TableFile file, TablePtr table) except -1
cdef void _free_table(TablePtr table) noexcept
cdef int _check_contents(TablePtr table) except -1


cdef inline TableRef table_of(FilePtr state) noexcept nogil:
    """The table, which is opened if this is its first use. NULL if the file has a fault."""
    if not load_table(&state.table) and not load_fault(&state.fault):
        open_file(state)
    return NULL if load_fault(&state.fault) else load_table(&state.table)
