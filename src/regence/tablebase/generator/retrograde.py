# cython: infer_types=True
"""Retrograde analysis of one slice, whose exits have been scored.

It works backwards from the mates, one ply at a time:

1. A position is lost when all its quiet moves lead to wins, and its best exit loses no later.
2. A position is won when a quiet move leads to a loss of the ply before, or an exit wins now.
3. A row that is one move before a new win may have new losses, so the next ply checks it.

One side's wins do not depend on the other side's, so they are found one after the other.
"""

import cython
from cython.cimports.libc.stdint import uint8_t, uint64_t
from cython.cimports.libc.string import memchr, memcpy
from cython.cimports.regence.board.core.bits import Bitboard, bit, contains, lsb
from cython.cimports.regence.tablebase.codes import (
    DRAWN,
    DTM,
    LONGEST_DTM,
    LONGEST_DTZ,
    MATED,
    loss_code,
    plies_of,
    win_code,
)
from cython.cimports.regence.tablebase.generator.quiet_moves import (
    recheck_before,
    record_wins,
    win_before,
    without_escape,
)
from cython.cimports.regence.tablebase.generator.retrograde import NEVER
from cython.cimports.regence.tablebase.generator.slice import Losses, SlicePtr
from cython.cimports.regence.tablebase.index import ROW_BYTES
from cython.cimports.regence.tablebase.reader import CodePtr, CodeRef


def find_wins(slice: SlicePtr, winner: cython.int) -> cython.bint:
    """Give the final codes to `winner`'s wins and the other side's losses. False if stopped."""
    loser: cython.int = winner ^ 1
    _begin(slice, winner)
    longest: cython.int = LONGEST_DTM if slice.metric == DTM else LONGEST_DTZ
    ply: cython.int = 0
    while ply <= min(slice.last_due, longest):
        if slice.is_stopped:
            return False
        # A mate comes on the winner's move, but either side may make a capture or a pawn's move.
        if slice.metric != DTM or ply % 2 == 0:
            _find_losses(slice, loser, ply)
        if ply and (slice.metric != DTM or ply % 2 == 1):
            _find_wins_at(slice, winner, ply)
        ply += 1
    for row in range(slice.rows):
        _fill(slice.codes[loser] + ROW_BYTES * row, slice.may_lose[row], DRAWN)
    return True


def _begin(slice: SlicePtr, winner: cython.int) -> cython.void:
    loser: cython.int = winner ^ 1
    slice.last_due = 0
    for row in range(slice.rows):
        slice.not_won[row] = slice.legal[winner][row]
        slice.may_lose[row] = slice.legal[loser][row]
        if slice.may_lose[row]:
            slice.may_lose[row] &= ~_at_least(slice.codes[loser] + ROW_BYTES * row, DRAWN)
        slice.loss_due[row] = 0
        slice.win_due[row] = NEVER
        if slice.not_won[row]:
            _schedule_exit(slice, winner, row, 256)


def _find_losses(slice: SlicePtr, loser: cython.int, ply: cython.int) -> cython.void:
    losses: cython.pointer[Losses] = cython.address(slice.losses[ply % 2])
    losses.count = 0
    row: cython.int = _next_row(slice, slice.loss_due, ply, 0)
    while row < slice.rows:
        squares: Bitboard = slice.may_lose[row]
        if squares:
            squares = without_escape(slice, loser, row, squares)
        if squares:
            squares = _settle(slice, loser, row, squares, ply)
        if squares:
            losses.rows[losses.count] = row
            losses.squares[losses.count] = squares
            losses.count += 1
        row = _next_row(slice, slice.loss_due, ply, row + 1)
    if losses.count:
        slice.last_due = max(slice.last_due, ply + 1)


def _settle(
    slice: SlicePtr, loser: cython.int, row: cython.int, trapped: Bitboard, ply: cython.int
) -> Bitboard:
    """Return those of the `trapped` positions that are lost now. An exit may hold out longer."""
    codes: CodePtr = slice.codes[loser] + ROW_BYTES * row
    code_now: cython.int = loss_code(slice.metric, ply)
    lost: Bitboard = 0
    soonest: cython.int = DRAWN
    while trapped:
        square: cython.int = lsb(trapped)
        trapped &= trapped - 1
        if codes[square] > code_now:
            soonest = min(soonest, codes[square])
        elif ply == 0 and contains(slice.legal[loser ^ 1][row], square):
            # It would be legal with the other side to move, so it is no check but a stalemate.
            codes[square] = DRAWN
            slice.may_lose[row] ^= bit(square)
        else:
            codes[square] = code_now if ply else MATED
            lost |= bit(square)
    if soonest < DRAWN:
        slice.loss_due[row] = plies_of(slice.metric, soonest)
        slice.last_due = max(slice.last_due, slice.loss_due[row])
    slice.may_lose[row] ^= lost
    return lost


def _find_wins_at(slice: SlicePtr, winner: cython.int, ply: cython.int) -> cython.void:
    code: cython.int = win_code(slice.metric, ply)
    losses: cython.pointer[Losses] = cython.address(slice.losses[(ply - 1) % 2])
    for i in range(losses.count):
        win_before(slice, winner, losses.rows[i], losses.squares[i], code)

    row: cython.int = _next_row(slice, slice.win_due, ply, 0)
    while row < slice.rows:
        wins: Bitboard = _at_least(slice.codes[winner] + ROW_BYTES * row, code)
        if wins & slice.not_won[row]:
            record_wins(slice, winner, row, wins & slice.not_won[row], code)
        _schedule_exit(slice, winner, row, code)
        row = _next_row(slice, slice.win_due, ply, row + 1)

    row = _next_row(slice, slice.has_won, True, 0)
    if row < slice.rows:
        slice.last_due = max(slice.last_due, ply + 1)
    while row < slice.rows:
        slice.has_won[row] = False
        recheck_before(slice, winner ^ 1, row, ply + 1)
        row = _next_row(slice, slice.has_won, True, row + 1)


def _schedule_exit(
    slice: SlicePtr, winner: cython.int, row: cython.int, below: cython.int
) -> cython.void:
    """Come back to the row when the next of its exits wins. That has the best code `below` this."""
    codes: CodeRef = slice.codes[winner] + ROW_BYTES * row
    highest: uint8_t = below - 1
    best: uint8_t = 0
    for square in range(ROW_BYTES):
        code: uint8_t = codes[square] if codes[square] <= highest else 0
        best = max(best, code)
    if best > DRAWN:
        slice.win_due[row] = plies_of(slice.metric, best)
        slice.last_due = max(slice.last_due, slice.win_due[row])


def _fill(codes: CodePtr, squares: Bitboard, code: cython.int) -> cython.void:
    while squares:
        codes[lsb(squares)] = code
        squares &= squares - 1


def _next_row(slice: SlicePtr, marks: CodeRef, mark: cython.int, row: cython.int) -> cython.int:
    """The first row from `row` on that has this mark, or the number of rows."""
    if row < slice.rows and marks[row] == mark:
        return row
    found: CodeRef = cython.cast(CodeRef, memchr(marks + row, mark, slice.rows - row))
    return found - marks if found else slice.rows


def _at_least(codes: CodeRef, code: uint8_t) -> Bitboard:
    flags = cython.declare(uint8_t[ROW_BYTES])
    for square in range(ROW_BYTES):
        flags[square] = codes[square] >= code
    squares: Bitboard = 0
    eight: uint64_t = 0
    gather: uint64_t = 0x0102040810204080  # This product moves bit 0 of each byte to the top byte.
    for rank in range(8):
        memcpy(cython.address(eight), flags + 8 * rank, 8)
        squares |= eight * gather >> 56 << 8 * rank
    return squares
