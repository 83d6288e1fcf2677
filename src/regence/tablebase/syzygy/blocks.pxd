from libc.stdint cimport int64_t, uint32_t, uint64_t

from regence.tablebase.syzygy.layout cimport Bytes, SubtablePtr, SubtableRef

cdef int prepare_code(SubtablePtr subtable, Bytes first_symbols, Bytes pairs) noexcept nogil
cdef int value_at(SubtableRef subtable, uint64_t index) noexcept nogil
cdef bint are_blocks_whole(SubtableRef subtable, uint64_t first, uint64_t end) noexcept nogil
cdef bint are_signposts_right(SubtableRef subtable) noexcept nogil

cdef int _measure_run(SubtablePtr subtable, uint32_t symbol, int depth) noexcept nogil
cdef int _find_symbol(
    SubtableRef subtable, uint64_t block, int64_t* place, uint64_t* code_end
) noexcept nogil


cdef inline uint64_t signpost_count(SubtableRef subtable) noexcept nogil:
    return ((subtable.size - 1) >> subtable.stride_bits) + 1

cdef inline int code_length(SubtableRef subtable, uint64_t bits, int at_least) noexcept nogil:
    """The length of the code at the top of `bits`. The lowest of the longest codes is zero."""
    while bits < subtable.lowest_code[at_least]:
        at_least += 1
    return at_least

cdef inline uint64_t symbol_of(SubtableRef subtable, uint64_t bits, int length) noexcept nogil:
    return subtable.first_symbol[length] + ((bits - subtable.lowest_code[length]) >> (64 - length))
