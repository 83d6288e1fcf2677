from libc.stdint cimport uint32_t, uint64_t

from regence.tablebase.syzygy.layout cimport Bytes, Material, SubtablePtr, TablePtr

cdef extern from *:
    const uint32_t WDL_MAGIC "0x5D23E871U"
    const uint32_t DTZ_MAGIC "0xA50C66D7U"

cdef struct Reader:
    Bytes data
    uint64_t offset
    uint64_t end

ctypedef Reader* ReaderPtr

cdef int read_header(TablePtr table, Material named) noexcept nogil
cdef void free_codes(TablePtr table) noexcept nogil

cdef void _describe_material(TablePtr table, Material material) noexcept nogil
cdef int _read_pieces(ReaderPtr reader, TablePtr table, int file, Material named) noexcept nogil
cdef int _read_code(ReaderPtr reader, TablePtr table, SubtablePtr subtable) noexcept nogil
cdef bint _read_value_maps(ReaderPtr reader, SubtablePtr subtable) noexcept nogil
cdef bint _find_blocks(ReaderPtr reader, TablePtr table) noexcept nogil


cdef inline Bytes take(ReaderPtr reader, uint64_t size) noexcept nogil:
    """The next bytes. If there are too few, this and every later call gives NULL."""
    reader.offset += size
    return reader.data + reader.offset - size if reader.offset <= reader.end else NULL

cdef inline void align(ReaderPtr reader, uint64_t multiple) noexcept nogil:
    reader.offset += -reader.offset % multiple

cdef inline SubtablePtr nth_subtable(TablePtr table, int n) noexcept nogil:
    """The subtables in the order of the file."""
    return &table.subtables[n // table.sides][n % table.sides]
