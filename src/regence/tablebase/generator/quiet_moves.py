# cython: infer_types=True
"""Follows the moves that stay within a slice. Each of them is its own way back.

A move of the black king stays in its row. Any other move leads to one other row for all squares
of that king at once, except those on which the king is in the way.
"""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, piece_attacks
from cython.cimports.regence.board.core.bits import Bitboard, east, lsb, west
from cython.cimports.regence.board.core.types import BLACK
from cython.cimports.regence.tablebase.generator.slice import (
    KingStep,
    SlicePtr,
    occupied_in_row,
    square_in_row,
)
from cython.cimports.regence.tablebase.index import INDEX, ROW_BYTES, apply_symmetry, undo_symmetry
from cython.cimports.regence.tablebase.reader import CodePtr


def without_escape(
    slice: SlicePtr, loser: cython.int, row: cython.int, squares: Bitboard
) -> Bitboard:
    """Those of `squares` from which every quiet move leads to a position that is known to win."""
    if loser == BLACK:
        squares &= ~_king_steps(slice.not_won[row])
    else:
        place: cython.int = row >> slice.king_shift
        for i in range(slice.step_counts[place]):
            step: cython.pointer[KingStep] = cython.address(slice.steps[place][i])
            escapes: Bitboard = slice.not_won[_row_after_step(slice, row, step)]
            squares &= ~undo_symmetry(step.symmetry, escapes)
            if not squares:
                return 0

    occupancy: Bitboard = occupied_in_row(slice, row)
    for piece in range(slice.count):
        if slice.pieces[piece] >> 3 != loser:
            continue
        origin: cython.int = square_in_row(slice, row, piece)
        shift: cython.int = slice.shifts[piece]
        others: cython.int = row ^ origin << shift
        targets: Bitboard = piece_attacks(slice.pieces[piece] & 7, origin, occupancy) & ~occupancy
        while targets and squares:
            target: cython.int = lsb(targets)
            squares &= ATTACKS.between[origin][target] | ~slice.not_won[others | target << shift]
            targets &= targets - 1
    return squares


def win_before(
    slice: SlicePtr, winner: cython.int, row: cython.int, lost: Bitboard, code: cython.int
) -> cython.void:
    """Give `code` to the positions that are one move before the `lost` ones, and not yet won."""
    if winner == BLACK:
        _add_wins(slice, winner, row, _king_steps(lost), code)
    else:
        place: cython.int = row >> slice.king_shift
        for i in range(slice.step_counts[place]):
            step: cython.pointer[KingStep] = cython.address(slice.steps[place][i])
            reflected: Bitboard = apply_symmetry(step.symmetry, lost)
            _add_wins(slice, winner, _row_after_step(slice, row, step), reflected, code)

    occupancy: Bitboard = occupied_in_row(slice, row)
    for piece in range(slice.count):
        if slice.pieces[piece] >> 3 != winner:
            continue
        target: cython.int = square_in_row(slice, row, piece)
        shift: cython.int = slice.shifts[piece]
        others: cython.int = row ^ target << shift
        origins: Bitboard = piece_attacks(slice.pieces[piece] & 7, target, occupancy) & ~occupancy
        while origins:
            origin: cython.int = lsb(origins)
            unblocked: Bitboard = lost & ~ATTACKS.between[target][origin]
            _add_wins(slice, winner, others | origin << shift, unblocked, code)
            origins &= origins - 1


def recheck_before(
    slice: SlicePtr, loser: cython.int, row: cython.int, ply: cython.int
) -> cython.void:
    """Have the rows that are one move before `row` checked for losses at `ply`."""
    due: CodePtr = slice.loss_due
    if loser == BLACK:
        due[row] = ply
    else:
        place: cython.int = row >> slice.king_shift
        for i in range(slice.step_counts[place]):
            due[_row_after_step(slice, row, cython.address(slice.steps[place][i]))] = ply

    occupancy: Bitboard = occupied_in_row(slice, row)
    for piece in range(slice.count):
        if slice.pieces[piece] >> 3 != loser:
            continue
        target: cython.int = square_in_row(slice, row, piece)
        shift: cython.int = slice.shifts[piece]
        others: cython.int = row ^ target << shift
        origins: Bitboard = piece_attacks(slice.pieces[piece] & 7, target, occupancy) & ~occupancy
        while origins:
            due[others | lsb(origins) << shift] = ply
            origins &= origins - 1


def record_wins(
    slice: SlicePtr, winner: cython.int, row: cython.int, squares: Bitboard, code: cython.int
) -> cython.void:
    slice.not_won[row] ^= squares
    slice.has_won[row] = True
    codes: CodePtr = slice.codes[winner] + ROW_BYTES * row
    while squares:
        codes[lsb(squares)] = code
        squares &= squares - 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_wins(
    slice: SlicePtr, winner: cython.int, row: cython.int, squares: Bitboard, code: cython.int
) -> cython.void:
    squares &= slice.not_won[row]
    if squares:
        record_wins(slice, winner, row, squares, code)


def _row_after_step(
    slice: SlicePtr, row: cython.int, step: cython.pointer[cython.const[KingStep]]
) -> cython.int:
    if not step.symmetry:
        return step.first_row | row & ((1 << slice.king_shift) - 1)
    after: cython.int = step.first_row
    for piece in range(slice.count):
        square: cython.int = INDEX.symmetric[step.symmetry][square_in_row(slice, row, piece)]
        after |= square << slice.shifts[piece]
    return after


def _king_steps(kings: Bitboard) -> Bitboard:
    beside: Bitboard = east(kings) | west(kings)
    return beside | (beside | kings) << 8 | (beside | kings) >> 8
