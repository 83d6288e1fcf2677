# cython: annotation_typing=False
"""The half of `Board` that answers questions about the men as they stand now."""

from __future__ import annotations

import cython
from cython.cimports.regence.board.core.arguments import as_color, as_piece_type, as_square
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import EVERYWHERE, Bitboard, contains, lsb, popcount
from cython.cimports.regence.board.core.draws import is_dead_material, lacks_mating_material
from cython.cimports.regence.board.core.game_over import is_checkmate, is_stalemate, variant_verdict
from cython.cimports.regence.board.core.polyglot import polyglot_hash
from cython.cimports.regence.board.core.position import pinned_men
from cython.cimports.regence.board.core.rule_set import (
    DRAWN,
    LOST,
    WON,
    attackers_by_rule,
    attacks_from,
    castling_king,
    rules_of,
)
from cython.cimports.regence.board.core.types import (
    KING,
    NO_SQUARE,
    ORTHODOX,
    PAWN,
    QUEEN,
    PositionRef,
    men_of,
    occupied,
    type_at,
)
from cython.cimports.regence.board.core.validity import load_fen
from cython.cimports.regence.board.piece import PIECES
from cython.cimports.regence.board.placement import START
from cython.cimports.regence.board.square_set import square_set
from cython.cimports.regence.board.text.fen import PLACEMENT_ONLY, WHOLE_FEN, write_fen

from regence.board.piece import Color, Piece, PieceType
from regence.board.square_set import SquareSet
from regence.board.squares import Square
from regence.board.text.diagram import diagram

STARTING_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
load_fen(STARTING_FEN, ORTHODOX, False, cython.address(START))


class Placement:
    # Arguments are converted before `pos` is read, since converting can run any Python code.

    def __cinit__(self) -> None:
        self.pos = cython.address(START)

    @property
    def turn(self) -> Color:
        """The side to move."""
        return self.pos.turn != 0

    @property
    def halfmove_clock(self) -> int:
        """Half-moves since the last capture or pawn move."""
        return self.pos.halfmove_clock

    @property
    def fullmove_number(self) -> int:
        """Starts at 1 and goes up after each of Black's moves."""
        return self.pos.fullmove_number

    @property
    def ep_square(self) -> Square | None:
        """The square that a pawn has just stepped over, whether or not it can be taken there."""
        return None if self.pos.skipped == NO_SQUARE else self.pos.skipped

    @property
    def castling_rights(self) -> int:
        """The bitboard of the rooks that may still castle."""
        return self.pos.castling

    @property
    def occupied(self) -> int:
        """The bitboard of all the men."""
        return occupied(self.pos)

    @property
    def pockets(self) -> tuple[tuple[PieceType, ...], tuple[PieceType, ...]]:
        """The men that each side may drop, by colour: `board.pockets[WHITE].count(KNIGHT)`."""
        return _pocket(self.pos, False), _pocket(self.pos, True)

    @property
    def promoted(self) -> int:
        """The bitboard of the men that would go into a pocket as pawns."""
        return self.pos.promoted

    def ply(self) -> int:
        """Half-moves since the start of the game, by the move number."""
        return 2 * (self.fullmove_number - 1) + (not self.pos.turn)

    def piece_at(self, square: Square) -> Piece | None:
        place = as_square(square)
        return PIECES[self.pos.men[place]]

    def piece_type_at(self, square: Square) -> PieceType | None:
        place = as_square(square)
        return type_at(self.pos, place) if self.pos.men[place] else None

    def color_at(self, square: Square) -> Color | None:
        place = as_square(square)
        return self.pos.men[place] > 7 if self.pos.men[place] else None

    def piece_map(self) -> dict[Square, Piece]:
        """Every man, by its square."""
        pieces = {}
        place = cython.declare(cython.int)
        for place in range(64):
            if self.pos.men[place]:
                pieces[place] = PIECES[self.pos.men[place]]
        return pieces

    def pieces(self, piece_type: PieceType, color: Color) -> SquareSet:
        """Where the men of one type and colour stand."""
        kind, side = as_piece_type(piece_type), as_color(color)
        return square_set(men_of(self.pos, side, kind))

    def king(self, color: Color) -> Square | None:
        """None only in losing chess, when the side has no king or several."""
        side = as_color(color)
        kings = men_of(self.pos, side, KING)
        return lsb(kings) if popcount(kings) == 1 else None

    def attacks(self, square: Square) -> SquareSet:
        """The squares that the man on `square` attacks or guards, pinned or not."""
        place = as_square(square)
        return square_set(attacks_from(self.pos, place))

    def attackers(self, color: Color, square: Square) -> SquareSet:
        """The men of `color` that attack or guard `square`, pinned or not."""
        side, place = as_color(color), as_square(square)
        return square_set(attackers_by_rule(self.pos, place) & self.pos.colors[side])

    def is_attacked_by(self, color: Color, square: Square) -> bool:
        side, place = as_color(color), as_square(square)
        return attackers_by_rule(self.pos, place) & self.pos.colors[side] != 0

    def checkers(self) -> SquareSet:
        """The men that give check."""
        return square_set(self.pos.checkers)

    def is_pinned(self, color: Color, square: Square) -> bool:
        """Whether a man of `color` on `square` is pinned to its king."""
        side, place = as_color(color), as_square(square)
        return contains(_pinned(self.pos, side), place)

    def pin(self, color: Color, square: Square) -> SquareSet:
        """The whole line of the pin, or every square if the man is not pinned."""
        side, place = as_color(color), as_square(square)
        if contains(_pinned(self.pos, side), place):
            return square_set(ATTACKS.line[king_of(self.pos, side)][place])
        return square_set(EVERYWHERE)

    def has_castling_rights(self, color: Color) -> bool:
        side = as_color(color)
        return self.pos.castling & self.pos.colors[side] != 0

    def has_kingside_castling_rights(self, color: Color) -> bool:
        side = as_color(color)
        return self.pos.castling & self.pos.colors[side] > castling_king(self.pos, side)

    def has_queenside_castling_rights(self, color: Color) -> bool:
        side = as_color(color)
        return self.pos.castling & self.pos.colors[side] & (castling_king(self.pos, side) - 1) != 0

    def has_legal_en_passant(self) -> bool:
        return self.pos.en_passant != NO_SQUARE

    def is_check(self) -> bool:
        return self.pos.checkers != 0

    def is_checkmate(self) -> bool:
        return is_checkmate(self.pos)

    def is_stalemate(self) -> bool:
        return is_stalemate(self.pos)

    def is_variant_win(self) -> bool:
        """Whether the side to move has won by a rule that chess does not have."""
        return variant_verdict(self.pos) == WON

    def is_variant_loss(self) -> bool:
        return variant_verdict(self.pos) == LOST

    def is_variant_draw(self) -> bool:
        return variant_verdict(self.pos) == DRAWN

    def is_variant_end(self) -> bool:
        return variant_verdict(self.pos) in (WON, LOST, DRAWN)

    def has_insufficient_material(self, color: Color) -> bool:
        """Whether the material alone shows that `color` cannot win, even with help."""
        side = as_color(color)
        return lacks_mating_material(self.pos, side)

    def is_insufficient_material(self) -> bool:
        """Whether neither side has the material to win."""
        return is_dead_material(self.pos)

    def position_key(self) -> int:
        """A 64-bit hash of all that the repetition rule compares. The same in every release."""
        return self.pos.key

    def polyglot_hash(self) -> int:
        """The position's key in a Polyglot opening book."""
        return polyglot_hash(self.pos)

    def fen(self, *, shredder: bool = False) -> str:
        """The position in FEN (X-FEN in Chess960), or with castling files in Shredder-FEN."""
        by_files = cython.declare(cython.bint, shredder)
        return write_fen(self.pos, WHOLE_FEN, by_files)

    def shredder_fen(self) -> str:
        return write_fen(self.pos, WHOLE_FEN, True)

    def board_fen(self) -> str:
        """The first field of the FEN, without pockets or marks of promotion."""
        return write_fen(self.pos, PLACEMENT_ONLY, False)

    def unicode(self, *, orientation: Color = True) -> str:
        """A diagram in figurines, with coordinates, seen from one side."""
        side = as_color(orientation) == 1
        return diagram(self.piece_map(), figurines=True, coordinates=True, orientation=side)

    def __str__(self) -> str:
        return diagram(self.piece_map())


def _pocket(pos: PositionRef, color: cython.int) -> tuple[PieceType, ...]:
    held = []
    piece_type = cython.declare(cython.int)
    for piece_type in range(PAWN, QUEEN + 1):
        held += [piece_type] * pos.pockets[color][piece_type]
    return tuple(held)


def _pinned(pos: PositionRef, color: cython.int) -> Bitboard:
    if not rules_of(pos).royal:
        return 0
    return pinned_men(pos, color)
