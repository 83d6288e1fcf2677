from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from regence.board.core.types cimport Key, MoveCode, PositionPtr, PositionRef

cdef enum:
    QUEUES = 2
    PACKED_BYTES = 36  # without the padding
    NOWHERE = 0  # no visit has this number

# A position in full, since a proof cannot rest on a hash.
cdef struct Packed:
    uint64_t men[4]      # two squares to a byte
    uint16_t castling    # the first rank and the last
    uint8_t en_passant
    uint8_t turn

# The rest of a position where there are pockets. It is kept apart, to spare chess the memory.
cdef struct Pockets:
    uint64_t promoted
    uint8_t men[2][6]

cdef struct Visit:
    Packed position
    uint32_t parent
    uint32_t next[QUEUES]  # in each queue
    MoveCode move          # from the parent
    uint8_t expanded
    uint8_t unexamined     # its regions may be narrower than its parent's

cdef struct Slot:
    uint32_t visit
    uint32_t hash

cdef struct Visited:
    Visit* visits
    Slot* slots      # twice as many, by open addressing
    Pockets* pockets # one for each visit, if the variant has them
    int variant
    uint32_t count
    uint32_t room

ctypedef Visit* VisitPtr
ctypedef Slot* SlotPtr
ctypedef Pockets* PocketsPtr
ctypedef Visited* VisitedPtr

cdef bint make_room(VisitedPtr visited, int more) noexcept nogil
cdef void release(VisitedPtr visited) noexcept nogil
cdef uint32_t find(VisitedPtr visited, PositionRef pos) noexcept nogil
cdef uint32_t add_if_new(VisitedPtr visited, PositionRef pos) noexcept nogil
cdef void unpack(VisitedPtr visited, uint32_t number, PositionPtr pos) noexcept nogil
