# cython: infer_types=True
"""Scores the moves that leave a slice: captures and pawns' moves. They lead to solved positions.

Each position gets the code of its best exit, or MATED if it has none.
"""

import cython
from cython.cimports.libc.stdint import uint8_t
from cython.cimports.regence.board.core.attacks import ATTACKS, piece_attacks
from cython.cimports.regence.board.core.bits import (
    BACK_RANKS,
    Bitboard,
    bit,
    contains,
    east,
    lsb,
    pawn_step,
    relative_square,
    west,
)
from cython.cimports.regence.board.core.position import make_move
from cython.cimports.regence.board.core.types import (
    BLACK,
    KING,
    KNIGHT,
    NORMAL,
    PAWN,
    QUEEN,
    WHITE,
    Position,
    encode_move,
)
from cython.cimports.regence.tablebase.codes import DTM, DTZ, NO_CODE, code_of_zeroing_move
from cython.cimports.regence.tablebase.generator.exits import BYTE_MASKS, Row, RowPtr
from cython.cimports.regence.tablebase.generator.slice import SlicePtr
from cython.cimports.regence.tablebase.index import (
    INDEX,
    ROW_BYTES,
    TRIANGLE_SIZE,
    Placement,
    PlacementPtr,
    extras_of,
    legal_squares,
    place_row,
    write_position,
)
from cython.cimports.regence.tablebase.reader import (
    CodePtr,
    CodeRef,
    probe_code,
    read_code,
    read_row,
)

_WHITE_KING = cython.declare(cython.int, -1)  # in place of the number of a piece


def score_exits(slice: SlicePtr) -> cython.bint:
    """Also find the legal positions. False if the work was stopped, or a table cannot be read."""
    placement = cython.declare(Placement)
    row = cython.declare(Row)
    row.slice = slice
    row.placement = cython.address(placement)
    row.has_failed = False
    # Squares of the king that reflect each other read the same blocks after a promotion.
    for corner in range(TRIANGLE_SIZE):
        for place in range(slice.king_places):
            king: cython.int = slice.king_squares[place]
            if INDEX.symmetric[INDEX.into_triangle[king]][king] != INDEX.triangle[corner]:
                continue
            for number in range(place << slice.king_shift, (place + 1) << slice.king_shift):
                if row.has_failed or slice.is_stopped:
                    return False
                place_row(
                    slice.ending, slice.part, slice.first_row + number, cython.address(placement)
                )
                for turn in range(2):
                    placement.turn = turn
                    row.legal = slice.legal[turn][number] = legal_squares(row.placement)
                    row.codes = slice.codes[turn] + ROW_BYTES * number
                    if row.legal:
                        _score_row(cython.address(row))
    return not row.has_failed


def _score_row(row: RowPtr) -> cython.void:
    placement = row.placement
    occupancy: Bitboard = extras_of(placement) | bit(placement.kings[WHITE])
    enemies: Bitboard = 0
    for piece in range(placement.count):
        if placement.pieces[piece] >> 3 != placement.turn:
            enemies |= bit(placement.squares[piece])

    for piece in range(placement.count):
        piece_type: cython.int = placement.pieces[piece] & 7
        square: cython.int = placement.squares[piece]
        if contains(enemies, square):
            if placement.turn == BLACK:
                _score_black_king_capture(row, square)
            elif contains(ATTACKS.king[placement.kings[WHITE]], square):
                _score_move(row, _WHITE_KING, square, KING)
        elif piece_type == PAWN:
            _score_pawn(row, piece, occupancy, enemies)
        elif enemies:
            targets: Bitboard = piece_attacks(piece_type, square, occupancy) & enemies
            while targets:
                _score_move(row, piece, lsb(targets), piece_type)
                targets &= targets - 1


def _score_pawn(
    row: RowPtr, piece: cython.int, occupancy: Bitboard, enemies: Bitboard
) -> cython.void:
    color: cython.int = row.placement.turn
    square: cython.int = row.placement.squares[piece]
    ahead: cython.int = square + pawn_step(color)
    targets: Bitboard = (ATTACKS.pawn[color][square] & enemies) | (bit(ahead) & ~occupancy)
    if relative_square(color, square) < 16 and contains(targets, ahead):
        target: cython.int = ahead + pawn_step(color)
        if not contains(occupancy, target):
            if (east(bit(target)) | west(bit(target))) & enemies & row.slice.pawns:
                _score_double_step(row, piece, target)
            else:
                targets |= bit(target)
    while targets:
        if contains(BACK_RANKS, ahead):
            for becomes in range(KNIGHT, QUEEN + 1):
                _score_move(row, piece, lsb(targets), becomes)
        else:
            _score_move(row, piece, lsb(targets), PAWN)
        targets &= targets - 1


def _score_move(
    row: RowPtr, piece: cython.int, target: cython.int, becomes: cython.int
) -> cython.void:
    child: Placement = row.placement[0]
    squares: Bitboard = row.legal
    if piece == _WHITE_KING:
        _remove(cython.address(child), target)
        child.kings[WHITE] = target
    else:
        squares &= ~ATTACKS.between[child.squares[piece]][target]
        child.pieces[piece] = becomes | child.turn << 3
        origin: cython.int = child.squares[piece]
        _remove(cython.address(child), target)
        for i in range(child.count):
            if child.squares[i] == origin:
                child.squares[i] = target
    child.turn ^= 1
    squares &= legal_squares(cython.address(child))
    if not squares:
        return
    replies = cython.declare(uint8_t[ROW_BYTES])
    if read_row(row.slice.tables, row.slice.metric, cython.address(child), squares, replies):
        _keep_better(row.slice.metric, row.codes, replies, squares)
    else:
        row.has_failed = True


def _score_double_step(row: RowPtr, piece: cython.int, target: cython.int) -> cython.void:
    """Beside an enemy pawn. This is rare, so each position is set up to try en passant."""
    before: Placement = row.placement[0]
    after: Placement = before
    after.squares[piece] = target
    after.turn ^= 1
    origin: cython.int = before.squares[piece]
    squares: Bitboard = (
        row.legal & legal_squares(cython.address(after)) & ~ATTACKS.between[origin][target]
    )
    pos = cython.declare(Position)
    child = cython.declare(Position)
    while squares:
        king: cython.int = lsb(squares)
        before.kings[BLACK] = king
        write_position(cython.address(before), cython.address(pos))
        make_move(cython.address(pos), cython.address(child), encode_move(origin, target, NORMAL))
        reply: cython.int = probe_code(row.slice.tables, row.slice.metric, cython.address(child))
        if reply == NO_CODE:
            row.has_failed = True
            return
        row.codes[king] = max(row.codes[king], code_of_zeroing_move(row.slice.metric, reply))
        squares &= squares - 1


def _score_black_king_capture(row: RowPtr, victim: cython.int) -> cython.void:
    """Wherever the king comes from, the capture leads to the same position."""
    child: Placement = row.placement[0]
    _remove(cython.address(child), victim)
    child.kings[BLACK] = victim
    child.turn = WHITE
    origins: Bitboard = ATTACKS.king[victim] & row.legal
    if not origins or not contains(legal_squares(cython.address(child)), victim):
        return
    reply: cython.int = read_code(row.slice.tables, row.slice.metric, cython.address(child))
    if reply == NO_CODE:
        row.has_failed = True
        return
    code: cython.int = code_of_zeroing_move(row.slice.metric, reply)
    while origins:
        row.codes[lsb(origins)] = max(row.codes[lsb(origins)], code)
        origins &= origins - 1


def _remove(placement: PlacementPtr, square: cython.int) -> cython.void:
    for i in range(placement.count):
        if placement.squares[i] == square:
            placement.count -= 1
            placement.pieces[i] = placement.pieces[placement.count]
            placement.squares[i] = placement.squares[placement.count]
            return


def _keep_better(
    metric: cython.int, codes: CodePtr, replies: CodeRef, squares: Bitboard
) -> cython.void:
    """These loops have no branches, so that the compiler does 16 squares at once."""
    masks = cython.declare(Bitboard[8])
    for rank in range(8):
        masks[rank] = BYTE_MASKS[squares >> 8 * rank & 255]
    mask: CodeRef = cython.cast(CodeRef, masks)
    code = cython.declare(uint8_t)
    if metric == DTM:
        for square in range(ROW_BYTES):
            code = code_of_zeroing_move(DTM, replies[square]) & mask[square]
            codes[square] = max(codes[square], code)
    else:
        for square in range(ROW_BYTES):
            code = code_of_zeroing_move(DTZ, replies[square]) & mask[square]
            codes[square] = max(codes[square], code)


for _bits in range(256):
    _bytes = bytes([255 * (_bits >> _file & 1) for _file in range(8)])
    BYTE_MASKS[_bits] = int.from_bytes(_bytes, "little")
