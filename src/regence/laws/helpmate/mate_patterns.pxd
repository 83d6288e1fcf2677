from libc.stdint cimport uint8_t, uint16_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.laws.helpmate.regions cimport RegionsPtr

cdef enum:
    MESHES = 512  # the subsets of a king's square and its neighbours

# A set of such subsets.
cdef struct Meshes:
    int count
    uint16_t listed[MESHES]
    uint8_t has[MESHES]

ctypedef Meshes* MeshesPtr

cdef bint has_net(
    PositionRef pos, RegionsPtr regions, int winner, bint needs_check) noexcept nogil

cdef bint _can_close(
    PositionRef pos, RegionsPtr regions, int winner, int king, bint needs_check) noexcept nogil
cdef void _contributions(
    PositionRef pos, RegionsPtr regions, int home, int winner, int king, MeshesPtr found
) noexcept nogil
