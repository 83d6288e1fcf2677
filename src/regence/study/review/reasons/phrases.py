"""The names that players have for pieces and for amounts of material, as messages."""

from collections import Counter

from regence.board.board import Board
from regence.board.piece import BISHOP, KNIGHT, PAWN, PIECE_NAMES, QUEEN, ROOK
from regence.board.squares import SQUARE_NAMES, Square
from regence.study.review.reasons.material import Gain
from regence.support.messages import Message, Series

_NUMBER_WORDS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}


class _Count(int):
    """A parameter that is a number in JSON, and a word in a sentence."""

    def __str__(self) -> str:
        return _NUMBER_WORDS.get(self, repr(self))


def piece_name(board: Board, square: Square) -> str:
    return PIECE_NAMES[board.piece_type_at(square) or PAWN]


def name_piece(board: Board, square: Square) -> Message:
    """Such as "the knight on e5"."""
    return Message(
        "piece_on_square",
        "the {piece} on {square}",
        piece=piece_name(board, square),
        square=SQUARE_NAMES[square],
    )


def name_material(gain: Gain) -> Message:
    """Such as "the exchange and a pawn", or "the queen for two bishops"."""
    won, given = gain.net_captures, (-gain).net_captures
    if gain.is_exchange:
        names = [Message("the_exchange", "the exchange"), *_name_pieces(won, PAWN)]
        price = _name_pieces(given, PAWN)
    elif {KNIGHT, BISHOP} <= set(gain.taken.values()) and won[KNIGHT] + won[BISHOP] == 1:
        # Both knights and bishops were taken, so it would mislead to name the odd one.
        minor_piece = Message("minor_piece", "a piece")
        names = [*_name_pieces(won, QUEEN, ROOK), minor_piece, *_name_pieces(won, PAWN)]
        price = _name_pieces(given, *given)
    else:
        names = _name_pieces(won, *won)
        price = _name_pieces(given, *given)
    template = "{won} for {given}" if price else "{won}"
    return Message("material", template, won=Series(names), given=Series(price))


def _name_pieces(counts: Counter[int], *piece_types: int) -> list[Message]:
    """Name those types, the most valuable first."""
    names = []
    for piece_type in sorted(piece_types, reverse=True):
        count = counts[piece_type]
        if count > 1:
            template = "{count} {piece}s"
        elif count == 1:
            template = "the {piece}" if piece_type == QUEEN else "a {piece}"
        else:
            continue
        names.append(
            Message("pieces", template, piece=PIECE_NAMES[piece_type], count=_Count(count))
        )
    return names
