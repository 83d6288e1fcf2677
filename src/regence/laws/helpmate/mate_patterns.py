"""Decides whether a mating net can be woven from men who keep to their regions.

The king's square must be attacked, and each neighbour attacked or blocked by one of his own men.
Each man takes one square. Whether the check could be parried is ignored, so a net that is found
may be no mate; but where none is found, there is none. For a variant in which stalemate decides
the game too, the king's own square need not be attacked.
"""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import Bitboard, bit, lsb, pawn_cover
from cython.cimports.regence.board.core.rule_set import rules_of
from cython.cimports.regence.board.core.types import KING, PAWN, PositionRef, occupied, type_at
from cython.cimports.regence.laws.helpmate.mate_patterns import MESHES, Meshes, MeshesPtr
from cython.cimports.regence.laws.helpmate.regions import RegionsPtr, steps, steps_in


def has_net(
    pos: PositionRef, regions: RegionsPtr, winner: cython.int, needs_check: cython.bint
) -> cython.bint:
    checks: Bitboard = 0
    closable: Bitboard = 0
    men: Bitboard = occupied(pos)
    while men:
        home: cython.int = lsb(men)
        men &= men - 1
        kind: cython.int = type_at(pos, home)
        region: Bitboard = regions.of[home]
        if pos.men[home] >> 3 != winner:
            closable |= 0 if kind == KING else region
        elif kind == KING:
            closable |= steps(KING, region)
        else:
            checks |= pawn_cover(winner, region) if kind == PAWN else steps_in(pos, kind, region)

    # A slider also sees through the king, who may be a wall, to the square behind him.
    loser: cython.int = king_of(pos, winner ^ 1)
    closable |= checks | (ATTACKS.king[loser] if regions.walls & bit(loser) else 0)
    candidates: Bitboard = regions.of[loser] & ~steps(KING, ~closable)
    if needs_check:
        candidates &= checks
    while candidates and not _can_close(pos, regions, winner, lsb(candidates), needs_check):
        candidates &= candidates - 1
    return candidates != 0


def _can_close(
    pos: PositionRef,
    regions: RegionsPtr,
    winner: cython.int,
    king: cython.int,
    needs_check: cython.bint,
) -> cython.bint:
    """Add the men one at a time, keeping every part of the net that they can make together."""
    whole: cython.int = _mesh(ATTACKS.king[king] | bit(king), king)
    woven = cython.declare(Meshes)
    options = cython.declare(Meshes)
    one: cython.int
    other: cython.int
    _empty(cython.address(woven))
    _add(cython.address(woven), 0 if needs_check else _mesh(bit(king), king))
    men: Bitboard = occupied(pos) ^ bit(king_of(pos, winner ^ 1))
    while men and not woven.has[whole]:
        _contributions(pos, regions, lsb(men), winner, king, cython.address(options))
        men &= men - 1
        regions.work += 2 + woven.count * options.count // 4
        before: cython.int = woven.count
        for one in range(options.count):
            for other in range(before):
                _add(cython.address(woven), woven.listed[other] | options.listed[one])
    return woven.has[whole]


def _contributions(
    pos: PositionRef,
    regions: RegionsPtr,
    home: cython.int,
    winner: cython.int,
    king: cython.int,
    found: MeshesPtr,
) -> cython.void:
    """What one man can close, from each square that he can stand on."""
    kind: cython.int = type_at(pos, home)
    zone: Bitboard = ATTACKS.king[king] | bit(king)
    walls: Bitboard = regions.walls & ~bit(king)
    attacks: cython.bint = pos.men[home] >> 3 == winner
    squares: Bitboard = regions.of[home] & ~(zone if kind == KING else bit(king))
    if not attacks:
        squares &= zone
    _empty(found)
    while squares:
        square: cython.int = lsb(squares)
        squares &= squares - 1
        closed: Bitboard = bit(square)
        if attacks and kind == PAWN:
            closed = ATTACKS.pawn[winner][square]
        elif attacks:
            closed = rules_of(pos).reach(kind, square, walls)
        if closed & zone:
            _add(found, _mesh(closed & zone, king))
        regions.work += 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _mesh(squares: Bitboard, king: cython.int) -> cython.int:
    """Squares of the king's zone, as nine bits."""
    block: Bitboard = squares >> (king - 9) if king >= 9 else squares << (9 - king)
    return (block & 7) | (block >> 5 & 56) | (block >> 10 & 448)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _empty(meshes: MeshesPtr) -> cython.void:
    meshes.count = 0
    memset(meshes.has, 0, MESHES)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add(meshes: MeshesPtr, mesh: cython.int) -> cython.void:
    if not meshes.has[mesh]:
        meshes.has[mesh] = True
        meshes.listed[meshes.count] = mesh
        meshes.count += 1
