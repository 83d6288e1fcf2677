"""The set of positions that a search has reached, numbered from 1 in order of arrival."""

import cython
from cython.cimports.libc.stdint import uint32_t, uint64_t
from cython.cimports.libc.stdlib import calloc, free, realloc
from cython.cimports.libc.string import memcmp, memcpy, memset
from cython.cimports.regence.board.core.bits import Bitboard, lsb
from cython.cimports.regence.board.core.position import put, refresh
from cython.cimports.regence.board.core.rule_set import RULE_SETS
from cython.cimports.regence.board.core.types import Position, PositionPtr, PositionRef
from cython.cimports.regence.laws.helpmate.visited import (
    NOWHERE,
    PACKED_BYTES,
    Packed,
    Pockets,
    PocketsPtr,
    Slot,
    SlotPtr,
    Visit,
    VisitedPtr,
    VisitPtr,
)


def make_room(visited: VisitedPtr, more: cython.int) -> cython.bint:
    """False if memory has run out. Pointers to visits do not survive this."""
    if visited.count + more < visited.room:
        return True
    room: uint32_t = max(1024, 2 * visited.room)
    while room <= visited.count + more:
        room *= 2
    visits = cython.cast(VisitPtr, realloc(visited.visits, room * cython.sizeof(Visit)))
    if visits == cython.NULL:
        return False
    visited.visits = visits
    if RULE_SETS[visited.variant].pockets:
        pockets = cython.cast(PocketsPtr, realloc(visited.pockets, room * cython.sizeof(Pockets)))
        if pockets == cython.NULL:
            return False
        visited.pockets = pockets
    slots = cython.cast(SlotPtr, calloc(2 * room, cython.sizeof(Slot)))
    if slots == cython.NULL:
        return False
    old: uint32_t
    for old in range(2 * visited.room):
        if visited.slots[old].visit:
            at: uint32_t = visited.slots[old].hash & (2 * room - 1)
            while slots[at].visit:
                at = (at + 1) & (2 * room - 1)
            slots[at] = visited.slots[old]
    free(visited.slots)
    visited.slots, visited.room = slots, room
    return True


def release(visited: VisitedPtr) -> cython.void:
    free(visited.visits)
    free(visited.pockets)
    free(visited.slots)


def find(visited: VisitedPtr, pos: PositionRef) -> uint32_t:
    packed = cython.declare(Packed)
    return _slot_for(visited, pos, cython.address(packed)).visit


def add_if_new(visited: VisitedPtr, pos: PositionRef) -> uint32_t:
    """The number of a new visit, or NOWHERE. There must be room."""
    visit: VisitPtr = visited.visits + visited.count + 1
    slot: SlotPtr = _slot_for(visited, pos, cython.address(visit.position))
    if slot.visit:
        return NOWHERE
    visited.count += 1
    slot.visit, slot.hash = visited.count, cython.cast(uint32_t, pos.key)
    if visited.pockets != cython.NULL:
        visited.pockets[visited.count].promoted = pos.promoted
        memcpy(visited.pockets[visited.count].men, pos.pockets, cython.sizeof(pos.pockets))
    return visited.count


def unpack(visited: VisitedPtr, number: uint32_t, pos: PositionPtr) -> cython.void:
    packed: cython.pointer[Packed] = cython.address(visited.visits[number].position)
    memset(pos, 0, cython.sizeof(Position))
    word: cython.int
    for word in range(4):
        men: uint64_t = packed.men[word]
        while men:
            nibble: cython.int = lsb(men) >> 2
            man: cython.int = (men >> (4 * nibble)) & 15
            men ^= cython.cast(uint64_t, man) << (4 * nibble)
            put(pos, man >> 3, man & 7, 8 * word + 32 * (nibble & 1) + (nibble >> 1))
    rights: Bitboard = packed.castling
    pos.castling = (rights & 255) | (rights >> 8) << 56
    pos.skipped = pos.en_passant = packed.en_passant
    pos.turn = packed.turn
    pos.variant = visited.variant
    if visited.pockets != cython.NULL:
        pos.promoted = visited.pockets[number].promoted
        memcpy(pos.pockets, visited.pockets[number].men, cython.sizeof(pos.pockets))
    refresh(pos)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _slot_for(visited: VisitedPtr, pos: PositionRef, packed: cython.pointer[Packed]) -> SlotPtr:
    """The slot that holds the position, or the free one where it belongs. Also packs it."""
    ranks = cython.declare(uint64_t[8])
    memcpy(ranks, pos.men, 64)
    word: cython.int
    for word in range(4):
        packed.men[word] = ranks[word] | ranks[word + 4] << 4
    packed.castling = (pos.castling & 255) | (pos.castling >> 56) << 8
    packed.en_passant, packed.turn = pos.en_passant, pos.turn

    hashed: uint32_t = cython.cast(uint32_t, pos.key)
    at: uint32_t = hashed
    while True:
        slot: SlotPtr = visited.slots + (at & (2 * visited.room - 1))
        if not slot.visit or (
            slot.hash == hashed
            and memcmp(cython.address(visited.visits[slot.visit].position), packed, PACKED_BYTES)
            == 0
            and (visited.pockets == cython.NULL or _same_pockets(visited.pockets + slot.visit, pos))
        ):
            return slot
        at += 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _same_pockets(pockets: PocketsPtr, pos: PositionRef) -> cython.bint:
    return (
        pockets.promoted == pos.promoted
        and memcmp(pockets.men, pos.pockets, cython.sizeof(pos.pockets)) == 0
    )
