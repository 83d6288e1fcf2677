"""Decides whether pieces that keep to their regions can form a mating net.

The king's square must be attacked, and each neighbouring square must be attacked or blocked by
one of the king's own pieces. Each piece stands on one square. Whether the check could be parried
is ignored, so a net that is found may not be mate; but where there is no net, there is no mate.
In a variant where stalemate also decides the game, the king's own square need not be attacked.
"""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import Bitboard, bit, lsb, pawn_attacks_bb
from cython.cimports.regence.board.core.rule_set import rules_of
from cython.cimports.regence.board.core.types import KING, PAWN, PositionRef, occupied, type_at
from cython.cimports.regence.laws.helpmate.mate_patterns import (
    ZONE_SUBSETS,
    SubsetList,
    SubsetListPtr,
)
from cython.cimports.regence.laws.helpmate.regions import RegionsPtr, step_from, variant_step_from


def can_form_mating_net(
    pos: PositionRef, regions: RegionsPtr, winner: cython.int, needs_check: cython.bint
) -> cython.bint:
    checks: Bitboard = 0
    coverable: Bitboard = 0
    remaining: Bitboard = occupied(pos)
    while remaining:
        home: cython.int = lsb(remaining)
        remaining &= remaining - 1
        piece_type: cython.int = type_at(pos, home)
        region: Bitboard = regions.of[home]
        if pos.board[home] >> 3 != winner:
            coverable |= 0 if piece_type == KING else region
        elif piece_type == KING:
            coverable |= step_from(KING, region)
        else:
            checks |= (
                pawn_attacks_bb(winner, region)
                if piece_type == PAWN
                else variant_step_from(pos, piece_type, region)
            )

    # A slider also sees through the king, which may be a wall, to the square behind it.
    loser: cython.int = king_of(pos, winner ^ 1)
    coverable |= checks | (ATTACKS.king[loser] if regions.walls & bit(loser) else 0)
    candidates: Bitboard = regions.of[loser] & ~step_from(KING, ~coverable)
    if needs_check:
        candidates &= checks
    while candidates and not _can_cover_zone(pos, regions, winner, lsb(candidates), needs_check):
        candidates &= candidates - 1
    return candidates != 0


def _can_cover_zone(
    pos: PositionRef,
    regions: RegionsPtr,
    winner: cython.int,
    king: cython.int,
    needs_check: cython.bint,
) -> cython.bint:
    """Add the pieces one at a time, keeping each subset of the zone that they can cover."""
    whole: cython.int = _zone_subset(ATTACKS.king[king] | bit(king), king)
    covered = cython.declare(SubsetList)
    options = cython.declare(SubsetList)
    one: cython.int
    other: cython.int
    _clear(cython.address(covered))
    _add(cython.address(covered), 0 if needs_check else _zone_subset(bit(king), king))
    remaining: Bitboard = occupied(pos) ^ bit(king_of(pos, winner ^ 1))
    while remaining and not covered.has[whole]:
        _list_covers(pos, regions, lsb(remaining), winner, king, cython.address(options))
        remaining &= remaining - 1
        regions.work += 2 + covered.count * options.count // 4
        before: cython.int = covered.count
        for one in range(options.count):
            for other in range(before):
                _add(cython.address(covered), covered.listed[other] | options.listed[one])
    return covered.has[whole]


def _list_covers(
    pos: PositionRef,
    regions: RegionsPtr,
    home: cython.int,
    winner: cython.int,
    king: cython.int,
    found: SubsetListPtr,
) -> cython.void:
    """List what one piece covers of the king's zone, from each square that it can reach."""
    piece_type: cython.int = type_at(pos, home)
    zone: Bitboard = ATTACKS.king[king] | bit(king)
    walls: Bitboard = regions.walls & ~bit(king)
    attacks: cython.bint = pos.board[home] >> 3 == winner
    squares: Bitboard = regions.of[home] & ~(zone if piece_type == KING else bit(king))
    if not attacks:
        squares &= zone
    _clear(found)
    while squares:
        square: cython.int = lsb(squares)
        squares &= squares - 1
        covered: Bitboard = bit(square)
        if attacks and piece_type == PAWN:
            covered = ATTACKS.pawn[winner][square]
        elif attacks:
            covered = rules_of(pos).attacks(piece_type, square, walls)
        if covered & zone:
            _add(found, _zone_subset(covered & zone, king))
        regions.work += 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _zone_subset(squares: Bitboard, king: cython.int) -> cython.int:
    """Squares of the king's zone, as nine bits."""
    block: Bitboard = squares >> (king - 9) if king >= 9 else squares << (9 - king)
    return (block & 7) | (block >> 5 & 56) | (block >> 10 & 448)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _clear(subsets: SubsetListPtr) -> cython.void:
    subsets.count = 0
    memset(subsets.has, 0, ZONE_SUBSETS)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add(subsets: SubsetListPtr, subset: cython.int) -> cython.void:
    if not subsets.has[subset]:
        subsets.has[subset] = True
        subsets.listed[subsets.count] = subset
        subsets.count += 1
