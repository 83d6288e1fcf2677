"""Turns a position into its index in a subtable.

The first group of pieces, the leaders, fixes how the board is reflected. They are the pawns of
one side, or else three pieces that have no twins, or else the two kings. Each later group is a
set of like pieces, which is numbered among the squares that the earlier groups leave free.
"""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.regence.board.core.attacks import ATTACKS
from cython.cimports.regence.board.core.bits import Bitboard, bit, flip_ranks, lsb, popcount
from cython.cimports.regence.board.core.types import PositionRef, pieces_of
from cython.cimports.regence.tablebase.syzygy.indexing import (
    NUMBERING,
    distance_from_edge,
    height_above_diagonal,
)
from cython.cimports.regence.tablebase.syzygy.layout import (
    MAX_PIECES,
    SubtablePtr,
    SubtableRef,
    TableRef,
    count_of,
)


def arrange_groups(
    table: TableRef,
    subtable: SubtablePtr,
    file: cython.int,
    leaders_place: cython.int,
    pawns_place: cython.int,
) -> cython.bint:
    """Group a subtable's pieces, and set the weights and the size. False if they make no sense.

    The file says which digits of the index are those of the leaders and of the other side's
    pawns, counting from the lowest. The other groups take the remaining digits in order.
    """
    sizes = cython.declare(cython.p_uchar, subtable.group_sizes)
    count: cython.int = 1
    i: cython.int
    sizes[0] = _leading_group_size(table, subtable)
    for i in range(sizes[0], table.piece_count):
        if i == sizes[0] or subtable.pieces[i] != subtable.pieces[i - 1]:
            sizes[count] = 0
            count += 1
        sizes[count - 1] += 1
    subtable.group_count = count

    next_group: cython.int = 1
    free: cython.int = 64 - sizes[0]
    if table.both_have_pawns:
        if subtable.pieces[sizes[0]] != subtable.pieces[0] ^ 8:
            return False
        if pawns_place >= count or pawns_place == leaders_place:
            return False
        next_group = 2
        free -= sizes[1]
    if leaders_place >= count:
        return False

    weight: uint64_t = 1
    for i in range(count):
        if i == leaders_place:
            subtable.group_weights[0] = weight
            if table.has_pawns:
                weight *= NUMBERING.pawn_placements[sizes[0]][file]
            else:
                weight *= 31332 if sizes[0] == 3 else 462
        elif table.both_have_pawns and i == pawns_place:
            subtable.group_weights[1] = weight
            weight *= NUMBERING.choose[sizes[1]][48 - sizes[0]]
        else:
            subtable.group_weights[next_group] = weight
            weight *= NUMBERING.choose[sizes[next_group]][free]
            free -= sizes[next_group]
            next_group += 1
    subtable.size = weight
    return True


def leading_pawn(pawns: Bitboard) -> cython.int:
    """The pawn that is nearest to the a-file or the h-file, and the lowest of those."""
    leader: cython.int = lsb(pawns)
    while pawns:
        if NUMBERING.pawn_order[lsb(pawns)] > NUMBERING.pawn_order[leader]:
            leader = lsb(pawns)
        pawns &= pawns - 1
    return leader


def index_of(
    table: TableRef, subtable: SubtableRef, pos: PositionRef, swapped: cython.bint
) -> uint64_t:
    """The position must have the table's material, with the colours `swapped` or not."""
    squares = cython.declare(cython.int[MAX_PIECES])
    leaders: cython.int = subtable.group_sizes[0]
    placed: Bitboard = 0
    members: Bitboard
    i: cython.int
    for i in range(table.piece_count):
        members = pieces_of(pos, (subtable.pieces[i] >> 3) ^ swapped, subtable.pieces[i] & 7)
        squares[i] = lsb((flip_ranks(members) if swapped else members) & ~placed)
        placed |= bit(squares[i])

    number: uint64_t
    if table.has_pawns:
        members = 0
        for i in range(leaders):
            members |= bit(squares[i])
        leader: cython.int = leading_pawn(members)
        if leader & 4:
            leader ^= 7
            for i in range(table.piece_count):
                squares[i] ^= 7
        number = _number_pawns(squares, leaders, leader)
    else:
        _normalize(squares, table.piece_count, leaders)
        if leaders == 3:
            number = _number_three(squares[0], squares[1], squares[2])
        else:
            number = NUMBERING.kings[NUMBERING.triangle[squares[0]]][squares[1]]
    index: uint64_t = number * subtable.group_weights[0]

    placed = 0
    for i in range(leaders):
        placed |= bit(squares[i])
    group: cython.int
    for group in range(1, subtable.group_count):
        first: cython.int = popcount(placed)
        members = 0
        for i in range(subtable.group_sizes[group]):
            members |= bit(squares[first + i])
        # No pawn can stand on the first rank.
        taken: Bitboard = placed | (255 if group == 1 and table.both_have_pawns else 0)
        placed |= members
        number = 0
        for i in range(subtable.group_sizes[group]):
            number += NUMBERING.choose[i + 1][popcount((bit(lsb(members)) - 1) & ~taken)]
            members &= members - 1
        index += number * subtable.group_weights[group]
    return index


def _leading_group_size(table: TableRef, subtable: SubtableRef) -> cython.int:
    count: cython.int = 0
    i: cython.int
    if table.has_pawns:
        while count < table.piece_count and subtable.pieces[count] == subtable.pieces[0]:
            count += 1
        return count
    for i in range(table.piece_count):
        count += count_of(table.material, subtable.pieces[i]) == 1
    return min(count, 3)


def _number_pawns(squares: cython.p_int, count: cython.int, leader: cython.int) -> uint64_t:
    others: Bitboard = 0
    i: cython.int
    for i in range(count):
        if squares[i] != leader:
            others |= bit(NUMBERING.pawn_order[squares[i]])
    number: uint64_t = NUMBERING.pawn_start[count][leader]
    for i in range(1, count):
        number += NUMBERING.choose[i][lsb(others)]
        others &= others - 1
    return number


def _normalize(squares: cython.p_int, count: cython.int, leaders: cython.int) -> cython.void:
    """Put the first piece in a1-d1-d4, and the first leader that is off a1-h8 below it."""
    reflection: cython.int = (7 if squares[0] & 4 else 0) | (56 if squares[0] & 32 else 0)
    height: cython.int = 0
    i: cython.int
    for i in range(count):
        squares[i] ^= reflection
        if not height and i < leaders:
            height = height_above_diagonal(squares[i])
    if height > 0:
        for i in range(count):
            squares[i] = squares[i] >> 3 | (squares[i] & 7) << 3


def _number_three(first: cython.int, second: cython.int, third: cython.int) -> uint64_t:
    """The placements are in four runs, by how many pieces in a row are on the diagonal."""
    skipped_by_second: cython.int = second > first
    skipped_by_third: cython.int = (third > first) + (third > second)
    pair: cython.int
    if height_above_diagonal(first):
        pair = NUMBERING.triangle[first] * 63 + second - skipped_by_second
        return pair * 62 + third - skipped_by_third
    start: cython.int = 6 * 63 * 62
    if height_above_diagonal(second):
        pair = (first >> 3) * 28 + NUMBERING.below_diagonal[second]
        return start + pair * 62 + third - skipped_by_third
    start += 4 * 28 * 62
    pair = (first >> 3) * 7 + (second >> 3) - skipped_by_second
    if height_above_diagonal(third):
        return start + pair * 28 + NUMBERING.below_diagonal[third]
    start += 4 * 7 * 28
    return start + pair * 6 + (third >> 3) - skipped_by_third


def _fill_squares() -> cython.void:
    n: cython.int
    k: cython.int
    for n in range(65):
        NUMBERING.choose[0][n] = 1
        for k in range(1, MAX_PIECES):
            NUMBERING.choose[k][n] = NUMBERING.choose[k - 1][n] * max(n - k + 1, 0) // k
    below: cython.int = 0
    in_triangle: cython.int = 0
    square: cython.int
    for square in range(64):
        if height_above_diagonal(square) < 0:
            NUMBERING.below_diagonal[square] = below
            below += 1
            if square & 7 < 4:
                NUMBERING.triangle[square] = in_triangle
                in_triangle += 1
    for n in range(4):
        NUMBERING.triangle[9 * n] = 6 + n


def _fill_kings() -> cython.void:
    """Number the 462 placements of two kings. Those with both on the diagonal come last."""
    off_diagonal: cython.int = 0
    on_diagonal: cython.int = 441
    place: cython.int
    second: cython.int
    for place in range(10):
        first: cython.int = 1 if place == 0 else 0
        while NUMBERING.triangle[first] != place:
            first += 1
        for second in range(64):
            height: cython.int = height_above_diagonal(first) or height_above_diagonal(second)
            if ATTACKS.distance[first][second] < 2 or height > 0:
                NUMBERING.kings[place][second] = -1
            elif height:
                NUMBERING.kings[place][second] = off_diagonal
                off_diagonal += 1
            else:
                NUMBERING.kings[place][second] = on_diagonal
                on_diagonal += 1


def _fill_pawns() -> cython.void:
    order: cython.int
    file: cython.int
    square: cython.int
    count: cython.int
    for square in range(8, 56):
        order = 47 - 12 * distance_from_edge(square) - 2 * ((square >> 3) - 1)
        NUMBERING.pawn_order[square] = order - 1 if square & 4 else order
    for count in range(1, MAX_PIECES):
        for file in range(4):
            total: uint64_t = 0
            for square in range(8 + file, 56, 8):
                NUMBERING.pawn_start[count][square] = total
                total += NUMBERING.choose[count - 1][NUMBERING.pawn_order[square]]
            NUMBERING.pawn_placements[count][file] = total


_fill_squares()
_fill_kings()
_fill_pawns()
