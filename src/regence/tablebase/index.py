# cython: infer_types=True
"""Finds the place of a position in its table.

A row holds the 64 positions that differ only in the black king's square. Its number has a digit in
base 64 for each other piece: first the pawns but the leading one, which chooses the part, then the
white king, and then the rest. So the rows that share their pawns lie together.

Some rows repeat others, with like pieces exchanged or the board reflected. `locate` always gives
the same one of those, and a file stores nothing useful in the rest.
"""

from itertools import permutations

import cython
from cython.cimports.libc.string import memset
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of, piece_attacks
from cython.cimports.regence.board.core.bits import (
    BACK_RANKS,
    Bitboard,
    bit,
    contains,
    lsb,
    popcount,
    relative_square,
)
from cython.cimports.regence.board.core.position import put_piece, set_derived_fields
from cython.cimports.regence.board.core.types import (
    BLACK,
    KING,
    KNIGHT,
    NO_SQUARE,
    PAWN,
    WHITE,
    Position,
    PositionPtr,
    PositionRef,
    make_piece,
    occupied,
    pieces_of,
)
from cython.cimports.regence.tablebase.index import (
    INDEX,
    MAX_EXTRAS,
    MIRROR_FILES,
    MIRROR_RANKS,
    TRANSPOSE,
    Address,
    AddressPtr,
    Layout,
    LayoutRef,
    Material,
    PlacementPtr,
    PlacementRef,
    extras_of,
    material_key,
)

from regence.tablebase.endings import BARE_KINGS, ENDINGS, Ending


def read_placement(pos: PositionRef, placement: PlacementPtr) -> cython.bint:
    """Fill in `placement`, unless no table of ours can hold the position."""
    extras: Bitboard = occupied(pos) & ~pos.types[KING]
    if popcount(extras) > MAX_EXTRAS or pos.variant or pos.castling:
        return False
    if popcount(pieces_of(pos, WHITE, KING)) != 1 or popcount(pieces_of(pos, BLACK, KING)) != 1:
        return False
    if pos.types[PAWN] & BACK_RANKS:
        return False
    placement.count = 0
    while extras:
        placement.pieces[placement.count] = pos.board[lsb(extras)]
        placement.squares[placement.count] = lsb(extras)
        placement.count += 1
        extras &= extras - 1
    placement.kings[WHITE] = king_of(pos, WHITE)
    placement.kings[BLACK] = king_of(pos, BLACK)
    placement.turn = pos.turn
    return True


def write_position(placement: PlacementRef, pos: PositionPtr) -> cython.void:
    memset(pos, 0, cython.sizeof(Position))
    put_piece(pos, WHITE, KING, placement.kings[WHITE])
    put_piece(pos, BLACK, KING, placement.kings[BLACK])
    for i in range(placement.count):
        put_piece(pos, placement.pieces[i] >> 3, placement.pieces[i] & 7, placement.squares[i])
    pos.turn = placement.turn
    pos.skipped = NO_SQUARE
    pos.fullmove_number = 1
    set_derived_fields(pos)


def locate(placement: PlacementRef, address: AddressPtr) -> cython.void:
    material: cython.pointer[Material] = cython.address(INDEX.materials[material_key(placement)])
    layout: LayoutRef = cython.address(INDEX.layouts[material.ending])
    flip: cython.int = 56 * material.is_swapped
    king: cython.int = placement.kings[WHITE ^ material.is_swapped] ^ flip
    squares = cython.declare(cython.int[MAX_EXTRAS])
    for i in range(layout.count):
        squares[i] = placement.squares[material.order[i]] ^ flip

    symmetry: cython.int = INDEX.into_triangle[king]
    if layout.pawns:
        # Only files choose the reflection, so that no pawn's step can change it.
        from_a: cython.int = 7
        from_h: cython.int = 7
        for i in range(layout.pawns):
            if layout.pieces[i] == layout.pieces[0]:
                from_a = min(from_a, squares[i] & 7)
                from_h = min(from_h, 7 - (squares[i] & 7))
        symmetry = MIRROR_FILES if from_h < from_a else 0
    number: cython.int = _number_row(layout, squares, king, symmetry)

    if layout.pawns:
        address.part = number >> 6 * layout.count
        address.row = number & (layout.rows - 1)
    else:
        if INDEX.symmetric[symmetry][king] % 9 == 0:  # The king is on the long diagonal.
            transposed: cython.int = _number_row(layout, squares, king, symmetry | TRANSPOSE)
            if transposed < number:
                number = transposed
                symmetry |= TRANSPOSE
        address.part = 0
        address.row = number
    address.ending = material.ending
    address.turn = placement.turn ^ material.is_swapped
    address.square = INDEX.symmetric[symmetry][placement.kings[BLACK ^ material.is_swapped] ^ flip]
    address.symmetry = symmetry
    address.is_swapped = material.is_swapped


def _number_row(
    layout: LayoutRef, squares: cython.p_const_int, king: cython.int, symmetry: cython.int
) -> cython.int:
    """The number of the row, with that of the part as its first digit."""
    # Like pieces are sorted by file and then by rank, an order that pawns keep as they advance.
    by_file = cython.declare(cython.int[MAX_EXTRAS])
    for i in range(layout.count):
        key: cython.int = INDEX.symmetric[symmetry ^ TRANSPOSE][squares[i]]
        place: cython.int = i
        while place and layout.pieces[place - 1] == layout.pieces[i] and by_file[place - 1] > key:
            by_file[place] = by_file[place - 1]
            place -= 1
        by_file[place] = key

    king = INDEX.symmetric[symmetry][king]
    number: cython.int = INDEX.triangle_place[king]
    if layout.pawns:
        leader: cython.int = INDEX.symmetric[TRANSPOSE][by_file[0]]
        number = 6 * (leader & 7) + 6 - (relative_square(layout.pieces[0] >> 3, leader) >> 3)
        for i in range(1, layout.pawns):
            number = number << 6 | INDEX.symmetric[TRANSPOSE][by_file[i]]
        number = number << 6 | king
    for i in range(layout.pawns, layout.count):
        number = number << 6 | INDEX.symmetric[TRANSPOSE][by_file[i]]
    return number


def place_row(
    ending: cython.int, part: cython.int, row: cython.int, placement: PlacementPtr
) -> cython.void:
    """Set up the pieces of a row, which may overlap. White is to move, and Black's king on a1."""
    layout: LayoutRef = cython.address(INDEX.layouts[ending])
    placement.count = layout.count
    placement.turn = WHITE
    placement.kings[BLACK] = 0
    for i in range(layout.count):
        placement.pieces[i] = layout.pieces[i]
    for i in range(layout.count - 1, layout.pawns - 1, -1):
        placement.squares[i] = row & 63
        row >>= 6
    if not layout.pawns:
        placement.kings[WHITE] = INDEX.triangle[row]
        return
    placement.kings[WHITE] = row & 63
    for i in range(layout.pawns - 1, 0, -1):
        row >>= 6
        placement.squares[i] = row & 63
    placement.squares[0] = relative_square(layout.pieces[0] >> 3, 8 * (6 - part % 6) + part // 6)


def is_stored(placement: PlacementRef, part: cython.int, row: cython.int) -> cython.bint:
    """Whether probes read this row, whose pieces `place_row` has set up."""
    for i in range(placement.count):
        if placement.pieces[i] & 7 == PAWN and contains(BACK_RANKS, placement.squares[i]):
            return False
    address = cython.declare(Address)
    locate(placement, cython.address(address))
    return address.part == part and address.row == row


def legal_squares(placement: PlacementRef) -> Bitboard:
    """Where the black king may stand, so that the side that is not to move is not in check."""
    king: cython.int = placement.kings[WHITE]
    others: Bitboard = extras_of(placement) | bit(king)
    if popcount(others) <= placement.count:
        return 0
    legal: Bitboard = ~(others | ATTACKS.king[king])
    for i in range(placement.count):
        if placement.pieces[i] >> 3 != placement.turn:
            continue
        piece_type: cython.int = placement.pieces[i] & 7
        square: cython.int = placement.squares[i]
        attacks: Bitboard = (
            ATTACKS.pawn[placement.turn][square]
            if piece_type == PAWN
            else piece_attacks(piece_type, square, others)
        )
        if placement.turn == WHITE:
            legal &= ~attacks
        elif contains(attacks, king):
            # The black king itself may block the check.
            legal &= ATTACKS.between[square][king] if piece_type > KNIGHT else 0
    return legal


def _fill_symmetries() -> cython.void:
    for symmetry in range(8):
        for square in range(64):
            file = 7 - square % 8 if symmetry & MIRROR_FILES else square % 8
            rank = 7 - square // 8 if symmetry & MIRROR_RANKS else square // 8
            if symmetry & TRANSPOSE:
                file, rank = rank, file
            INDEX.symmetric[symmetry][square] = 8 * rank + file
    triangle = [8 * rank + file for rank in range(4) for file in range(rank, 4)]
    for place, square in enumerate(triangle):
        INDEX.triangle[place] = square
        INDEX.triangle_place[square] = place
    for square in range(64):
        symmetry = 0
        while INDEX.symmetric[symmetry][square] not in triangle:
            symmetry += 1
        INDEX.into_triangle[square] = symmetry


def _add_layout(ending: Ending) -> None:
    pieces = [
        make_piece(color, " PNBRQ".index(letter))
        for color, letters in ((WHITE, ending.white), (BLACK, ending.black))
        for letter in letters
    ]
    pawns = [piece for piece in pieces if piece & 7 == PAWN]
    pieces = pawns + [piece for piece in pieces if piece not in pawns]

    layout: cython.pointer[Layout] = cython.address(INDEX.layouts[ending.number])
    layout.count = len(pieces)
    layout.pawns = ending.pawns
    layout.parts = ending.parts
    layout.rows = ending.rows
    layout.blocks_per_side = ending.blocks_per_side
    for i, piece in enumerate(pieces):
        layout.pieces[i] = piece

    # Where both sides have the same pieces, the second pass replaces the first.
    for is_swapped in (True, False):
        for order in permutations(range(len(pieces))):
            key = 0
            for i, piece in enumerate(pieces):
                key |= (piece ^ 8 * is_swapped) << 4 * order[i]
            INDEX.materials[key].ending = ending.number
            INDEX.materials[key].is_swapped = is_swapped
            for i, place in enumerate(order):
                INDEX.materials[key].order[i] = place


_fill_symmetries()
for _ending in (BARE_KINGS, *ENDINGS):
    _add_layout(_ending)
