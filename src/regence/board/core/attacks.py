"""Fills the attack tables at import. The lookups are inline, in `attacks.pxd`."""

import cython
from cython.cimports.libc.stdlib import abs
from cython.cimports.regence.board.core.attacks import (
    ATTACKS,
    file_index,
    portable_bishop_attacks,
    portable_rook_attacks,
    rank_index,
)
from cython.cimports.regence.board.core.bits import (
    BACK_RANKS,
    FILE_A,
    FILE_H,
    Bitboard,
    bit,
    east,
    file_mask,
    pawn_attacks_bb,
    rank_mask,
    west,
)
from cython.cimports.regence.board.core.types import BLACK, WHITE

from regence.board.core.cpu import USE_PEXT


def _ray(square: cython.int, files: cython.int, ranks: cython.int, blockers: Bitboard) -> Bitboard:
    """The squares in one direction from `square`, up to and including the first blocker."""
    reach: Bitboard = 0
    file: cython.int = (square & 7) + files
    rank: cython.int = (square >> 3) + ranks
    while 0 <= file < 8 and 0 <= rank < 8 and not reach & blockers:
        reach |= bit(8 * rank + file)
        file += files
        rank += ranks
    return reach


def _both_ways(
    square: cython.int, files: cython.int, ranks: cython.int, blockers: Bitboard
) -> Bitboard:
    return _ray(square, files, ranks, blockers) | _ray(square, -files, -ranks, blockers)


def _fill_steps() -> cython.void:
    square: cython.int
    other: cython.int
    for square in range(64):
        here: Bitboard = bit(square)
        one_aside: Bitboard = east(here) | west(here)
        two_aside: Bitboard = east(east(here)) | west(west(here))
        ATTACKS.pawn[WHITE][square] = pawn_attacks_bb(WHITE, here)
        ATTACKS.pawn[BLACK][square] = pawn_attacks_bb(BLACK, here)
        ATTACKS.knight[square] = one_aside << 16 | one_aside >> 16 | two_aside << 8 | two_aside >> 8
        ATTACKS.king[square] = one_aside | (here | one_aside) << 8 | (here | one_aside) >> 8
        for other in range(64):
            ATTACKS.distance[square][other] = max(
                abs((square & 7) - (other & 7)), abs((square >> 3) - (other >> 3))
            )


def _fill_lines() -> cython.void:
    square: cython.int
    other: cython.int
    files: cython.int
    ranks: cython.int
    for square in range(64):
        ATTACKS.diagonal_a1h8[square] = _both_ways(square, 1, 1, 0)
        ATTACKS.diagonal_a8h1[square] = _both_ways(square, 1, -1, 0)
        ATTACKS.diagonals[square] = ATTACKS.diagonal_a1h8[square] | ATTACKS.diagonal_a8h1[square]
        ATTACKS.straights[square] = _both_ways(square, 1, 0, 0) | _both_ways(square, 0, 1, 0)
        for other in range(64):
            if (ATTACKS.diagonals[square] | ATTACKS.straights[square]) & bit(other):
                files = ((other & 7) - (square & 7)) // ATTACKS.distance[square][other]
                ranks = ((other >> 3) - (square >> 3)) // ATTACKS.distance[square][other]
                ATTACKS.line[square][other] = _both_ways(square, files, ranks, 0) | bit(square)
                ATTACKS.between[square][other] = _ray(square, files, ranks, bit(other)) ^ bit(other)


def _fill_portable() -> cython.void:
    place: cython.int
    inner: cython.int
    step: cython.int
    for inner in range(64):
        on_rank: Bitboard = inner << 1
        on_file: Bitboard = 0
        for step in range(8):
            on_file |= ((on_rank >> step) & 1) << (8 * step)
        for place in range(8):
            ATTACKS.along_rank[place][rank_index(on_rank)] = (
                _both_ways(place, 1, 0, on_rank) * FILE_A
            )
            ATTACKS.along_file[place][file_index(on_file)] = _both_ways(8 * place, 0, 1, on_file)


def _fill_pext() -> cython.void:
    square: cython.int
    straight: cython.int
    used: cython.int = 0
    for straight in range(2):
        for square in range(64):
            edges: Bitboard = BACK_RANKS & ~rank_mask(square >> 3)
            edges |= (FILE_A | FILE_H) & ~file_mask(square & 7)
            if straight:
                slider = cython.address(ATTACKS.rook[square])
                slider.mask = ATTACKS.straights[square] & ~edges
            else:
                slider = cython.address(ATTACKS.bishop[square])
                slider.mask = ATTACKS.diagonals[square] & ~edges
            slider.attacks = cython.address(ATTACKS.slides[used])
            # The carry-rippler loop visits the subsets in the order of their PEXT index.
            occupancy: Bitboard = 0
            while True:
                if straight:
                    ATTACKS.slides[used] = portable_rook_attacks(square, occupancy)
                else:
                    ATTACKS.slides[used] = portable_bishop_attacks(square, occupancy)
                used += 1
                occupancy = (occupancy - slider.mask) & slider.mask
                if not occupancy:
                    break


_fill_steps()
_fill_lines()
_fill_portable()
if USE_PEXT:
    _fill_pext()
    ATTACKS.use_pext = True
