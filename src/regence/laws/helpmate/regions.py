"""Works out which pieces can never move, and which squares the others can ever reach.

A piece that never moves and is never captured is a wall. The analysis starts by supposing that
every piece is a wall, and then admits each move that the remaining walls allow, until nothing
changes. No first move can break the resulting bound, so no later move can. The turn, pins and
checks are ignored, which only makes the regions larger.
"""

import cython
from cython.cimports.regence.board.core.attacks import king_of
from cython.cimports.regence.board.core.bits import (
    ALL_SQUARES,
    BACK_RANKS,
    Bitboard,
    bit,
    east,
    file_mask,
    forward,
    lsb,
    pawn_attacks_bb,
    west,
)
from cython.cimports.regence.board.core.legality import castling_blockers
from cython.cimports.regence.board.core.rule_set import rules_of
from cython.cimports.regence.board.core.types import (
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    PositionRef,
    castled_king,
    castled_rook,
    occupied,
    pieces_of,
    type_at,
)
from cython.cimports.regence.laws.helpmate.regions import RegionsPtr


def find_regions(pos: PositionRef, regions: RegionsPtr, may_promote: Bitboard) -> cython.bint:
    """Fill in `regions`. Returns False if a pawn outside `may_promote` can promote.

    Anything can happen after a promotion, so there is then no bound. En passant must not be
    legal in the position. Drops are not considered.
    """
    remaining: Bitboard = occupied(pos)
    regions.walls = regions.survivors = remaining
    regions.capturing_pawns = regions.promoters = 0
    while remaining:
        regions.of[lsb(remaining)] = bit(lsb(remaining))
        remaining &= remaining - 1
    while True:
        before: Bitboard = regions.walls
        if not pos.variant:
            _allow_castling(pos, regions)
        grown: cython.bint = _grow_regions(pos, regions, WHITE)
        grown |= _grow_regions(pos, regions, BLACK)
        remaining = pos.types[PAWN] & ~regions.promoters
        while remaining:
            if regions.of[lsb(remaining)] & BACK_RANKS:
                if not may_promote & bit(lsb(remaining)):
                    return False
                regions.promoters |= bit(lsb(remaining))
                grown = True
            remaining &= remaining - 1
        if not grown and regions.walls == before:
            return True


def step_from(piece_type: cython.int, squares: Bitboard) -> Bitboard:
    """One step from any of `squares`. Where only walls stand, a slide is a series of steps."""
    aside: Bitboard = east(squares) | west(squares)
    if piece_type == KNIGHT:
        far: Bitboard = east(east(squares)) | west(west(squares))
        return aside << 16 | aside >> 16 | far << 8 | far >> 8
    diagonal: Bitboard = aside << 8 | aside >> 8
    straight: Bitboard = aside | squares << 8 | squares >> 8
    if piece_type == BISHOP:
        return diagonal
    if piece_type == ROOK:
        return straight
    return diagonal | straight


def variant_step_from(pos: PositionRef, piece_type: cython.int, squares: Bitboard) -> Bitboard:
    """Like `step_from`, but by the variant's rules: shatranj has the ferz and the alfil."""
    if rules_of(pos).leapers and piece_type == QUEEN:
        return step_from(BISHOP, squares)
    if rules_of(pos).leapers and piece_type == BISHOP:
        aside: Bitboard = east(east(squares)) | west(west(squares))
        return aside << 16 | aside >> 16
    return step_from(piece_type, squares)


def reach_of(regions: RegionsPtr, pieces: Bitboard) -> Bitboard:
    """The squares on which any of `pieces` can ever stand."""
    if pieces & regions.promoters:
        return ALL_SQUARES
    squares: Bitboard = 0
    while pieces:
        squares |= regions.of[lsb(pieces)]
        pieces &= pieces - 1
    return squares


def _grow_regions(pos: PositionRef, regions: RegionsPtr, us: cython.int) -> cython.bint:
    """Admit one side's moves and captures, and say whether any was new."""
    royal: Bitboard = pos.types[KING] if rules_of(pos).royal else 0
    enemies: Bitboard = pos.colors[us ^ 1] & ~royal
    targets: Bitboard = reach_of(regions, enemies)

    grown: cython.bint = False
    attacked: Bitboard = ALL_SQUARES if pos.colors[us] & regions.promoters else 0
    region: Bitboard
    capturing_pawns: Bitboard = regions.capturing_pawns
    remaining: Bitboard = pos.colors[us]
    while remaining:
        home: cython.int = lsb(remaining)
        remaining &= remaining - 1
        piece_type: cython.int = type_at(pos, home)
        if piece_type == PAWN:
            region = _pawn_region(pos, regions, home, targets)
            attacked |= pawn_attacks_bb(us, region)
        else:
            allowed: Bitboard = ~regions.walls | enemies
            if royal & bit(home):
                allowed &= ~_guarded_by_walls(pos, regions.walls, us ^ 1)
            region = regions.of[home]
            fresh: Bitboard = region
            while fresh:
                fresh = variant_step_from(pos, piece_type, fresh) & allowed & ~region
                region |= fresh
                regions.work += 1
            attacked |= region
        if region != regions.of[home]:
            regions.of[home] = region
            regions.walls &= ~bit(home)
            grown = True
        regions.work += 1

    remaining = enemies & regions.survivors
    while remaining:
        if regions.of[lsb(remaining)] & attacked:
            regions.survivors ^= bit(lsb(remaining))
            regions.walls &= ~bit(lsb(remaining))
            grown = True
        remaining &= remaining - 1
    return grown or regions.capturing_pawns != capturing_pawns


def _guarded_by_walls(pos: PositionRef, walls: Bitboard, color: cython.int) -> Bitboard:
    """The squares that the walls of one colour attack for ever, with no room to interpose."""
    squares: Bitboard = pawn_attacks_bb(color, pieces_of(pos, color, PAWN) & walls)
    piece_type: cython.int
    for piece_type in range(KNIGHT, KING + 1):
        if pieces_of(pos, color, piece_type) & walls:
            squares |= variant_step_from(pos, piece_type, pieces_of(pos, color, piece_type) & walls)
    return squares


def _pawn_region(
    pos: PositionRef, regions: RegionsPtr, home: cython.int, targets: Bitboard
) -> Bitboard:
    us: cython.int = pos.board[home] >> 3
    stops: Bitboard = regions.walls
    if not regions.capturing_pawns & bit(home):
        # It cannot pass an enemy pawn that stays on the file, however far that one advances.
        stops |= (
            pieces_of(pos, us ^ 1, PAWN)
            & file_mask(home & 7)
            & regions.survivors
            & ~regions.capturing_pawns
        )
    region: Bitboard = regions.of[home]
    fresh: Bitboard = region
    while fresh:
        # A double step passes the square where it can be taken en passant, so that is covered.
        captures: Bitboard = pawn_attacks_bb(us, fresh) & targets
        if captures:
            regions.capturing_pawns |= bit(home)
        fresh = (forward(us, fresh) & ~stops | captures) & ~region
        region |= fresh
    return region


def _allow_castling(pos: PositionRef, regions: RegionsPtr) -> cython.void:
    """In Chess960, a king and a rook that are both walled in may still change places."""
    rooks: Bitboard = pos.castling
    while rooks:
        rook: cython.int = lsb(rooks)
        rooks &= rooks - 1
        king: cython.int = king_of(pos, pos.board[rook] >> 3)
        if not castling_blockers(pos, king, rook) & regions.walls:
            regions.of[king] |= bit(castled_king(king, rook))
            regions.of[rook] |= bit(castled_rook(king, rook))
            regions.walls &= ~(bit(king) | bit(rook))
