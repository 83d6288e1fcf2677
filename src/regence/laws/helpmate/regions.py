"""Works out which men can never move, and which squares the others can ever reach.

It starts by supposing that nothing moves, and admits every move that the remaining walls allow
until nothing changes. No first move can then break the bound, so no later one can. Whose turn it
is, pins and checks are ignored, which only makes the regions larger.
"""

import cython
from cython.cimports.regence.board.core.attacks import king_of
from cython.cimports.regence.board.core.bits import (
    END_RANKS,
    EVERYWHERE,
    Bitboard,
    bit,
    east,
    file_mask,
    forward,
    lsb,
    pawn_cover,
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
    men_of,
    occupied,
    type_at,
)
from cython.cimports.regence.laws.helpmate.regions import RegionsPtr


def find_regions(pos: PositionRef, regions: RegionsPtr, may_promote: Bitboard) -> cython.bint:
    """False if a pawn outside `may_promote` can promote, when anything can happen.

    En passant must not be legal. Drops are not considered.
    """
    men: Bitboard = occupied(pos)
    regions.walls = regions.survivors = men
    regions.strays = regions.promoters = 0
    while men:
        regions.of[lsb(men)] = bit(lsb(men))
        men &= men - 1
    while True:
        before: Bitboard = regions.walls
        if not pos.variant:
            _allow_castling(pos, regions)
        grown: cython.bint = _spread(pos, regions, WHITE)
        grown |= _spread(pos, regions, BLACK)
        men = pos.types[PAWN] & ~regions.promoters
        while men:
            if regions.of[lsb(men)] & END_RANKS:
                if not may_promote & bit(lsb(men)):
                    return False
                regions.promoters |= bit(lsb(men))
                grown = True
            men &= men - 1
        if not grown and regions.walls == before:
            return True


def steps(piece_type: cython.int, squares: Bitboard) -> Bitboard:
    """One step from any of `squares`. Where only walls stand, a slide is a series of steps."""
    aside: Bitboard = east(squares) | west(squares)
    if piece_type == KNIGHT:
        far: Bitboard = east(east(squares)) | west(west(squares))
        return aside << 16 | aside >> 16 | far << 8 | far >> 8
    diagonal: Bitboard = aside << 8 | aside >> 8
    straight: Bitboard = aside | squares << 8 | squares >> 8
    return (
        diagonal
        if piece_type == BISHOP
        else straight
        if piece_type == ROOK
        else diagonal | straight
    )


def steps_in(pos: PositionRef, piece_type: cython.int, squares: Bitboard) -> Bitboard:
    """As `steps`, but by the position's own rules: shatranj has the ferz and the alfil."""
    if rules_of(pos).leapers and piece_type == QUEEN:
        return steps(BISHOP, squares)
    if rules_of(pos).leapers and piece_type == BISHOP:
        aside: Bitboard = east(east(squares)) | west(west(squares))
        return aside << 16 | aside >> 16
    return steps(piece_type, squares)


def reach_of(regions: RegionsPtr, men: Bitboard) -> Bitboard:
    """The squares on which any of `men` can ever stand."""
    if men & regions.promoters:
        return EVERYWHERE
    squares: Bitboard = 0
    while men:
        squares |= regions.of[lsb(men)]
        men &= men - 1
    return squares


def _spread(pos: PositionRef, regions: RegionsPtr, us: cython.int) -> cython.bint:
    """Admit one side's moves and captures, and say whether any was new."""
    royal: Bitboard = pos.types[KING] if rules_of(pos).royal else 0
    enemies: Bitboard = pos.colors[us ^ 1] & ~royal
    prey: Bitboard = reach_of(regions, enemies)

    grown: cython.bint = False
    struck: Bitboard = EVERYWHERE if pos.colors[us] & regions.promoters else 0
    region: Bitboard
    strays: Bitboard = regions.strays
    men: Bitboard = pos.colors[us]
    while men:
        home: cython.int = lsb(men)
        men &= men - 1
        kind: cython.int = type_at(pos, home)
        if kind == PAWN:
            region = _pawn_region(pos, regions, home, prey)
            struck |= pawn_cover(us, region)
        else:
            allowed: Bitboard = ~regions.walls | enemies
            if royal & bit(home):
                allowed &= ~_guarded(pos, regions.walls, us ^ 1)
            region = regions.of[home]
            fresh: Bitboard = region
            while fresh:
                fresh = steps_in(pos, kind, fresh) & allowed & ~region
                region |= fresh
                regions.work += 1
            struck |= region
        if region != regions.of[home]:
            regions.of[home] = region
            regions.walls &= ~bit(home)
            grown = True
        regions.work += 1

    men = enemies & regions.survivors
    while men:
        if regions.of[lsb(men)] & struck:
            regions.survivors ^= bit(lsb(men))
            regions.walls &= ~bit(lsb(men))
            grown = True
        men &= men - 1
    return grown or regions.strays != strays


def _guarded(pos: PositionRef, walls: Bitboard, color: cython.int) -> Bitboard:
    """The squares that the walls of one colour attack for ever, with no room to interpose."""
    squares: Bitboard = pawn_cover(color, men_of(pos, color, PAWN) & walls)
    kind: cython.int
    for kind in range(KNIGHT, KING + 1):
        if men_of(pos, color, kind) & walls:
            squares |= steps_in(pos, kind, men_of(pos, color, kind) & walls)
    return squares


def _pawn_region(
    pos: PositionRef, regions: RegionsPtr, home: cython.int, prey: Bitboard
) -> Bitboard:
    us: cython.int = pos.men[home] >> 3
    stops: Bitboard = regions.walls
    if not regions.strays & bit(home):
        # It cannot pass an enemy pawn that stays on the file, however far that one advances.
        stops |= (
            men_of(pos, us ^ 1, PAWN) & file_mask(home & 7) & regions.survivors & ~regions.strays
        )
    region: Bitboard = regions.of[home]
    fresh: Bitboard = region
    while fresh:
        # A double step passes the square where it can be taken en passant, so that is covered.
        captures: Bitboard = pawn_cover(us, fresh) & prey
        if captures:
            regions.strays |= bit(home)
        fresh = (forward(us, fresh) & ~stops | captures) & ~region
        region |= fresh
    return region


def _allow_castling(pos: PositionRef, regions: RegionsPtr) -> cython.void:
    """In Chess960, a king and a rook that are both walled in may still change places."""
    rooks: Bitboard = pos.castling
    while rooks:
        rook: cython.int = lsb(rooks)
        rooks &= rooks - 1
        king: cython.int = king_of(pos, pos.men[rook] >> 3)
        if not castling_blockers(pos, king, rook) & regions.walls:
            regions.of[king] |= bit(castled_king(king, rook))
            regions.of[rook] |= bit(castled_rook(king, rook))
            regions.walls &= ~(bit(king) | bit(rook))
