"""Turns the fields of a FEN into a playable position: tidies slips and refuses faults.

Only what would break the rules of movement is a fault. Composers use surplus material and
checks that no game could reach, so those pass.
"""

import cython
from cython.cimports.regence.board.core.bits import (
    END_RANKS,
    Bitboard,
    bit,
    contains,
    lsb,
    msb,
    pawn_step,
    popcount,
    relative_rank_mask,
    relative_square,
)
from cython.cimports.regence.board.core.position import refresh
from cython.cimports.regence.board.core.rule_set import attackers_by_rule, rules_of
from cython.cimports.regence.board.core.types import (
    BLACK,
    FULL_POCKET,
    KING,
    NO_SQUARE,
    PAWN,
    ROOK,
    WHITE,
    PositionPtr,
    PositionRef,
    men_of,
    occupied,
    pocketed,
)
from cython.cimports.regence.board.square_set import square_set
from cython.cimports.regence.board.text.fen import FenFields, outermost_rook, read_fen

from regence.board.errors import InvalidPositionError
from regence.board.squares import SQUARE_NAMES

_SIDES = ("Black", "White")


def load_fen(
    fen: object, variant: cython.int, chess960: cython.bint, pos: PositionPtr
) -> cython.int:
    """`pos` is written only if the FEN is good."""
    fields = cython.declare(FenFields)
    read_fen(fen, cython.address(fields))
    fields.position.variant = variant
    faults = _faults(cython.address(fields), chess960)
    if faults:
        raise InvalidPositionError(fen, faults)
    pos[0] = fields.position
    pos.castling = (
        _castling_rights(cython.address(fields), chess960) if rules_of(pos).castles else 0
    )
    pos.promoted &= ~pos.types[PAWN] & ~pos.types[KING] if rules_of(pos).pockets else 0
    pos.castling &= ~pos.promoted
    if pos.skipped != NO_SQUARE and not (
        rules_of(pos).double_step and _was_skipped(pos, pos.skipped)
    ):
        pos.skipped = NO_SQUARE
    refresh(pos)
    return 0


def _faults(fields: cython.pointer[FenFields], chess960: cython.bint) -> list[str]:
    pos: PositionRef = cython.address(fields.position)
    color: cython.int
    faults = []
    for color in range(WHITE, BLACK - 1, -1):
        kings: cython.int = popcount(men_of(pos, color, KING))
        if kings != 1 and rules_of(pos).royal:
            faults.append(f"{_SIDES[color]} has {f'{kings} kings' if kings else 'no king'}")
    waiting: Bitboard = men_of(pos, pos.turn ^ 1, KING) if rules_of(pos).royal else 0
    while waiting and not attackers_by_rule(pos, lsb(waiting)) & pos.colors[pos.turn]:
        waiting &= waiting - 1
    if waiting:
        faults.append(f"{_SIDES[pos.turn ^ 1]} is in check, but it is {_SIDES[pos.turn]}'s move")
    if pos.types[PAWN] & END_RANKS:
        for square in square_set(pos.types[PAWN] & END_RANKS):
            faults.append(f"the pawn on {SQUARE_NAMES[square]} stands on an end rank")
    if not occupied(pos) and not rules_of(pos).royal:
        faults.append("the board is empty")
    if pocketed(pos, WHITE) + pocketed(pos, BLACK) and not rules_of(pos).pockets:
        faults.append("men in pockets need the variant crazyhouse")
    held: cython.int = pocketed(pos, WHITE) + pocketed(pos, BLACK)
    if rules_of(pos).pockets and held + popcount(occupied(pos) & ~pos.types[KING]) > FULL_POCKET:
        faults.append(f"it has more than {FULL_POCKET} men besides the kings")
    # Dropping a right that was spelt out for Chess960 would silently play another game.
    if not chess960 and rules_of(pos).castles and (fields.named_rooks or _is_an_array(pos)):
        spelt: Bitboard = fields.named_rooks if fields.named_rooks else END_RANKS
        if spelt & _chess960_rights(fields) & ~_orthodox_rooks(pos):
            faults.append("these castling rights need the variant chess960")
    return faults


def _castling_rights(fields: cython.pointer[FenFields], chess960: cython.bint) -> Bitboard:
    if chess960:
        return _chess960_rights(fields)
    rooks: Bitboard = fields.named_rooks
    color: cython.int
    for color in range(2):
        rooks |= bit(relative_square(color, 7)) if fields.kingside[color] else 0
        rooks |= bit(relative_square(color, 0)) if fields.queenside[color] else 0
    return rooks & _orthodox_rooks(cython.address(fields.position))


def _chess960_rights(fields: cython.pointer[FenFields]) -> Bitboard:
    """At most one rook on each side of a king that is on its first rank."""
    pos: PositionRef = cython.address(fields.position)
    rights: Bitboard = 0
    color: cython.int
    for color in range(2):
        king: Bitboard = men_of(pos, color, KING) & relative_rank_mask(color, 0)
        if king:
            rooks: Bitboard = fields.named_rooks & men_of(pos, color, ROOK)
            rooks &= relative_rank_mask(color, 0)
            rooks |= outermost_rook(pos, color, True) if fields.kingside[color] else 0
            rooks |= outermost_rook(pos, color, False) if fields.queenside[color] else 0
            if rooks & (king - 1):
                rights |= bit(lsb(rooks))
            if rooks & ~(king - 1):
                rights |= bit(msb(rooks))
    return rights


def _orthodox_rooks(pos: PositionRef) -> Bitboard:
    """Rooks in their corners whose kings are at home."""
    rooks: Bitboard = 0
    color: cython.int
    for color in range(2):
        if contains(men_of(pos, color, KING), relative_square(color, 4)):
            corners: Bitboard = bit(relative_square(color, 0)) | bit(relative_square(color, 7))
            rooks |= men_of(pos, color, ROOK) & corners
    return rooks


def _was_skipped(pos: PositionRef, skipped: cython.int) -> cython.bint:
    """Whether a pawn can just have stepped over the square."""
    us: cython.int = pos.turn
    return (
        contains(relative_rank_mask(us, 5), skipped)
        and contains(men_of(pos, us ^ 1, PAWN), skipped - pawn_step(us))
        and not occupied(pos) & (bit(skipped) | bit(skipped + pawn_step(us)))
    )


def _is_an_array(pos: PositionRef) -> cython.bint:
    """Whether both end ranks are full and face each other alike, as at a start of Chess960."""
    file: cython.int = 0
    while file < 8 and pos.men[file] > 8 and pos.men[file] - 8 == pos.men[56 + file]:
        file += 1
    return file == 8
