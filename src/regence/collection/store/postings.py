"""Builds one segment of the index: which of its games reach each position and material.

A posting is the top 48 bits of a key and then 16 for the game, stored high byte first. So the
postings of a key lie together, and bytes compare as numbers do.
"""

import cython
from cython.cimports.cpython.bytes import PyBytes_FromStringAndSize
from cython.cimports.cpython.mem import PyMem_Free, PyMem_Malloc, PyMem_Realloc
from cython.cimports.libc.stdint import int64_t, uint64_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.regence.board.core.bits import popcount
from cython.cimports.regence.board.core.position import play
from cython.cimports.regence.board.core.types import Position, PositionRef, occupied, promotion_of
from cython.cimports.regence.collection.replay import material_of, mixed, move_after
from cython.cimports.regence.collection.store.postings import Entry
from cython.cimports.regence.pgn.record import Record, line_of

SEGMENT = 1 << 15  # games
PAGE = 500  # postings, which with their row fill a page of SQLite's
FREQUENT = 8  # a position with this many games in a segment has its totals kept


class Postings:
    def __dealloc__(self) -> None:
        PyMem_Free(self.entries)

    def add(
        self,
        record: Record,
        game: cython.ushort,
        result: cython.uchar,
        white_rating: cython.ushort,
        black_rating: cython.ushort,
    ) -> None:
        """Games must be added in their order."""
        self._reserve(2 * (record.plies + 1))
        positions = cython.declare(Position[2])
        positions[0] = record.start
        men: cython.int = 0
        ply: cython.Py_ssize_t
        for ply in range(record.plies + 1):
            pos: PositionRef = positions + (ply & 1)
            entry: cython.pointer[Entry] = self.entries + self.count
            entry.key, entry.game, entry.move = pos.key, game, move_after(record, ply)
            entry.rating = white_rating if pos.turn else black_rating
            entry.result, entry.is_position = result & 3, True
            self.count += 1
            if popcount(occupied(pos)) != men or promotion_of(pos.last_move):
                men = popcount(occupied(pos))
                entry[1] = entry[0]
                entry[1].key, entry[1].is_position = mixed(material_of(pos)), False
                self.count += 1
            if ply < record.plies:
                play(pos, positions + (~ply & 1), line_of(record)[ply])

    def finish(self) -> tuple[list[bytes], list[tuple[int, ...]]]:
        """The pages, and the totals: key, move, the four results, the rated, their ratings."""
        self._sort()
        totals: list[tuple[int, ...]] = []
        kept: cython.Py_ssize_t = 0
        first: cython.Py_ssize_t = 0  # of the entries kept for this key
        at: cython.Py_ssize_t
        for at in range(self.count + 1):
            if kept and (at == self.count or self.entries[at].key != self.entries[first].key):
                if kept - first >= FREQUENT and self.entries[first].is_position:
                    totals += self._totals(first, kept)
                first = kept
            # A game counts once, with the move that it played the first time.
            if at < self.count and (
                kept == first or self.entries[at].game != self.entries[kept - 1].game
            ):
                self.entries[kept] = self.entries[at]
                kept += 1
        self.count = 0

        pages = []
        size: cython.Py_ssize_t = PAGE
        byte: cython.int
        for first in range(0, kept, size):
            page = PyBytes_FromStringAndSize(cython.NULL, 8 * min(size, kept - first))
            out: cython.p_uchar = page
            for at in range(first, min(kept, first + size)):
                posting: uint64_t = self.entries[at].key >> 16 << 16 | self.entries[at].game
                for byte in range(8):
                    out[byte] = posting >> (56 - 8 * byte)
                out += 8
            pages.append(page)
        return pages, totals

    def _totals(self, first: cython.Py_ssize_t, end: cython.Py_ssize_t) -> list[tuple[int, ...]]:
        by_move: dict[int, list[int]] = {}
        at: cython.Py_ssize_t
        for at in range(first, end):
            entry: cython.pointer[Entry] = self.entries + at
            sums = by_move.get(entry.move)
            if sums is None:
                sums = by_move[entry.move] = [0] * 6
            sums[entry.result] += 1
            if entry.rating:
                sums[4] += 1
                sums[5] += entry.rating
        key = cython.cast(int64_t, self.entries[first].key)
        return [(key, move, *sums) for move, sums in sorted(by_move.items())]

    def _reserve(self, more: cython.Py_ssize_t) -> cython.int:
        if self.count + more > self.room:
            room: cython.Py_ssize_t = (self.count + more) * 3 // 2
            grown = PyMem_Realloc(self.entries, room * cython.sizeof(Entry))
            if grown == cython.NULL:
                raise MemoryError
            self.entries, self.room = cython.cast(cython.pointer[Entry], grown), room
        return 0

    def _sort(self) -> cython.int:
        spare = PyMem_Malloc(self.count * cython.sizeof(Entry))
        if spare == cython.NULL:
            raise MemoryError
        _sort_run(self.entries, cython.cast(cython.pointer[Entry], spare), self.count, 56)
        PyMem_Free(spare)
        return 0


def _sort_run(
    entries: cython.pointer[Entry],
    spare: cython.pointer[Entry],
    count: cython.Py_ssize_t,
    shift: cython.int,
) -> cython.void:
    """By key, a byte at a time from the top. It is stable, so games and moves stay in order."""
    at: cython.Py_ssize_t
    if count < 48:
        for at in range(1, count):
            entry = cython.declare(Entry, entries[at])
            place: cython.Py_ssize_t = at
            while place and entries[place - 1].key > entry.key:
                entries[place] = entries[place - 1]
                place -= 1
            entries[place] = entry
        return
    ends = cython.declare(cython.Py_ssize_t[257])
    memset(ends, 0, 257 * cython.sizeof(cython.Py_ssize_t))
    for at in range(count):
        ends[(entries[at].key >> shift & 255) + 1] += 1
    for at in range(256):
        ends[at + 1] += ends[at]
    for at in range(count):
        byte: cython.int = entries[at].key >> shift & 255
        spare[ends[byte]] = entries[at]
        ends[byte] += 1
    memcpy(entries, spare, count * cython.sizeof(Entry))
    for at in range(256 if shift else 0):
        start: cython.Py_ssize_t = ends[at - 1] if at else 0
        _sort_run(entries + start, spare, ends[at] - start, shift - 8)
