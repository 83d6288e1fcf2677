"""Plays through a main line to learn something of its positions."""

import cython
from cython.cimports.cpython.bytes import PyBytes_FromStringAndSize
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.regence.board.core.bits import bit
from cython.cimports.regence.board.core.position import play
from cython.cimports.regence.board.core.types import NO_SQUARE, Key, Position, PositionRef, men_of
from cython.cimports.regence.collection.replay import (
    BITBOARDS,
    NO_MOVE,
    OPENING_POSITIONS,
    material_of,
    mixed,
    move_after,
)
from cython.cimports.regence.pgn.record import Record, line_of

END = NO_MOVE


def last_known(record: Record, known: dict[int, object]) -> object:
    """What `known` has for the key of the last position that it knows, or None."""
    keys = cython.declare(Key[OPENING_POSITIONS])
    positions = cython.declare(Position[2])
    positions[0] = record.start
    keys[0] = record.start.key
    plies: cython.Py_ssize_t = min(record.plies, OPENING_POSITIONS - 1)
    ply: cython.Py_ssize_t
    for ply in range(plies):
        play(positions + (ply & 1), positions + (~ply & 1), line_of(record)[ply])
        keys[ply + 1] = positions[~ply & 1].key
    for ply in range(plies, -1, -1):
        if (found := known.get(keys[ply])) is not None:
            return found
    return None


def first_reaching(record: Record, key: Key, by_material: cython.bint) -> tuple[int, int] | None:
    """The half-moves to the first position with this key, and the code of the move after it."""
    positions = cython.declare(Position[2])
    positions[0] = record.start
    ply: cython.Py_ssize_t
    for ply in range(record.plies + 1):
        pos: PositionRef = positions + (ply & 1)
        if key == (mixed(material_of(pos)) if by_material else pos.key):
            return ply, move_after(record, ply)
        if ply < record.plies:
            play(pos, positions + (~ply & 1), line_of(record)[ply])
    return None


def material_key(counts: uint64_t) -> int:
    """From counts as `material_of` packs them. Collections store these keys."""
    return mixed(counts)


def bitboards(record: Record) -> bytes:
    """For the position before each move: White's six kinds of man, Black's six, the rooks that
    may castle, the en passant square, and then the turn and the half-move clock as numbers."""
    packed = PyBytes_FromStringAndSize(cython.NULL, 8 * (BITBOARDS + 2) * record.plies)
    out: cython.pointer[uint64_t] = cython.cast(
        cython.pointer[uint64_t], cython.cast(cython.p_char, packed)
    )
    positions = cython.declare(Position[2])
    positions[0] = record.start
    ply: cython.Py_ssize_t
    plane: cython.int
    for ply in range(record.plies):
        pos: PositionRef = positions + (ply & 1)
        for plane in range(12):
            out[plane] = men_of(pos, plane < 6, 1 + plane % 6)
        out[12] = pos.castling
        out[13] = 0 if pos.en_passant == NO_SQUARE else bit(pos.en_passant)
        out[14], out[15] = pos.turn, pos.halfmove_clock
        out += BITBOARDS + 2
        play(pos, positions + (~ply & 1), line_of(record)[ply])
    return packed
