from libc.stdint cimport uint8_t, uint16_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.laws.helpmate.regions cimport RegionsPtr

cdef enum:
    ZONE_SUBSETS = 512  # the subsets of a king's square and its neighbours

# A set of such subsets.
cdef struct SubsetList:
    int count
    uint16_t listed[ZONE_SUBSETS]
    uint8_t has[ZONE_SUBSETS]

ctypedef SubsetList* SubsetListPtr

cdef bint can_form_mating_net(
    PositionRef pos, RegionsPtr regions, int winner, bint needs_check) noexcept nogil

cdef bint _can_cover_zone(
    PositionRef pos, RegionsPtr regions, int winner, int king, bint needs_check) noexcept nogil
cdef void _list_covers(
    PositionRef pos, RegionsPtr regions, int home, int winner, int king, SubsetListPtr found
) noexcept nogil
