"""Reads the clocks and evaluations in comments: [%clk 1:30:00], [%emt 0:00:04], [%eval -0.25]."""

import cython
from cython.cimports.libc.math import llround
from cython.cimports.libc.string import strncmp
from cython.cimports.regence.pgn.parser.comment_commands import (
    CENTIPAWNS,
    MATE,
    NOT_EVALUATED,
    Commands,
)
from cython.cimports.regence.pgn.parser.lexer import Chars, is_digit, skip_spaces
from cython.cimports.regence.pgn.record import (
    A_CLOSING,
    A_COMMENT,
    A_MOVE,
    AN_OPENING,
    Record,
    Tape,
    kind_in,
    tape_of,
    value_in,
)

Found = tuple[float | None, float | None, int | None, int | None, int | None]


def commands_in(comment: bytes) -> "Found":
    """The clock, the time spent, centipawns, moves to mate and the depth; each may be None."""
    found = cython.declare(Commands)
    _clear(cython.address(found))
    _read(comment, 0, len(comment), cython.address(found))
    return (
        found.clock if found.clock >= 0 else None,
        found.elapsed if found.elapsed >= 0 else None,
        found.value if found.evaluated == CENTIPAWNS else None,
        found.value if found.evaluated == MATE else None,
        found.depth if found.depth >= 0 else None,
    )


def commands_by_move(record: Record) -> tuple[list[object], ...]:
    """The first four of the same, as lists with a place for each move of the main line."""
    clocks: list[object] = [None] * record.plies
    spent, centipawns, mates = clocks.copy(), clocks.copy(), clocks.copy()
    size: cython.Py_ssize_t = 0 if record.tape is None else len(record.tape) // 4
    tape: Tape = tape_of(record) if size else cython.NULL
    found = cython.declare(Commands)
    depth: cython.Py_ssize_t = 0
    ply: cython.Py_ssize_t = -1
    at: cython.Py_ssize_t = 0
    while at < size:
        kind: cython.int = kind_in(tape[at])
        depth += (kind == AN_OPENING) - (kind == A_CLOSING)
        if kind == A_MOVE and not depth:
            ply += 1
            _clear(cython.address(found))
        elif kind == A_COMMENT and not depth and ply >= 0:
            start: cython.Py_ssize_t = tape[at + 1]
            _read(record.text, start, start + value_in(tape[at]), cython.address(found))
            if found.clock >= 0:
                clocks[ply] = found.clock
            if found.elapsed >= 0:
                spent[ply] = found.elapsed
            if found.evaluated:
                (mates if found.evaluated == MATE else centipawns)[ply] = found.value
        at += 1 + (kind == A_COMMENT)
    return clocks, spent, centipawns, mates


def _clear(found: cython.pointer[Commands]) -> cython.void:
    found.clock = found.elapsed = -1
    found.depth = -1
    found.evaluated = found.value = NOT_EVALUATED


def _read(
    chars: Chars, at: cython.Py_ssize_t, end: cython.Py_ssize_t, found: cython.pointer[Commands]
) -> cython.void:
    """The first of each kind counts."""
    while at < end:
        here: cython.p_const_char = cython.cast(cython.p_const_char, chars + at)
        if chars[at] == ord("[") and chars[at + 1] == ord("%"):
            if found.clock < 0 and strncmp(here + 2, b"clk", 3) == 0:
                found.clock = _read_time(chars, at + 5)
            elif found.elapsed < 0 and strncmp(here + 2, b"emt", 3) == 0:
                found.elapsed = _read_time(chars, at + 5)
            elif not found.evaluated and strncmp(here + 2, b"eval", 4) == 0:
                _read_evaluation(chars, at + 6, found)
        at += 1


def _read_number(
    chars: Chars, at: cython.pointer[cython.Py_ssize_t], point: cython.uchar
) -> cython.double:
    """Digits with any decimals after a dot or `point`, or -1."""
    if not is_digit(chars[at[0]]):
        return -1
    number: cython.double = 0
    scale: cython.double = 1
    while is_digit(chars[at[0]]):
        number = 10 * number + (chars[at[0]] - ord("0"))
        at[0] += 1
    if chars[at[0]] == ord(".") or chars[at[0]] == point:
        at[0] += 1
        while is_digit(chars[at[0]]):
            if scale < 1e6:
                number, scale = 10 * number + (chars[at[0]] - ord("0")), 10 * scale
            at[0] += 1
    return number / scale if number < 1e15 else -1


def _read_time(chars: Chars, at: cython.Py_ssize_t) -> cython.double:
    """H:MM:SS, MM:SS or seconds; or -1."""
    seconds: cython.double = 0
    at = skip_spaces(chars, at)
    for _ in range(3):
        part: cython.double = _read_number(chars, cython.address(at), ord(","))
        if not 0 <= part < 1e9:
            return -1
        seconds = 60 * seconds + part
        if chars[at] != ord(":"):
            return llround(seconds * 1000) / 1000.0 if chars[skip_spaces(chars, at)] == 93 else -1
        at += 1
    return -1


def _read_evaluation(
    chars: Chars, at: cython.Py_ssize_t, found: cython.pointer[Commands]
) -> cython.void:
    """0.25 and 0.25,18 are in pawns, but ChessBase's 25,18 is in centipawns."""
    at = skip_spaces(chars, at)
    mate: cython.bint = False
    sign: cython.int = 1
    for _ in range(2):
        mate |= chars[at] == ord("#")
        sign = -1 if chars[at] == ord("-") else sign
        at += chars[at] in b"#+-"
    start: cython.Py_ssize_t = at
    number: cython.double = _read_number(chars, cython.address(at), ord("."))
    while is_digit(chars[start]):
        start += 1
    whole: cython.bint = start == at
    depth: cython.double = -1
    if chars[at] == ord(","):
        at = skip_spaces(chars, at + 1)
        depth = _read_number(chars, cython.address(at), ord("."))
    if not mate and not (whole and depth >= 0):
        number *= 100
    if 0 <= number <= 1e8 and depth < 1e8 and chars[skip_spaces(chars, at)] == ord("]"):
        found.evaluated = MATE if mate else CENTIPAWNS
        found.value, found.depth = sign * llround(number), llround(depth)
