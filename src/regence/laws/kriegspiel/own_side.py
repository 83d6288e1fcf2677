"""All that follows from a player's own pieces. Nothing here is ever given the true board."""

from collections.abc import Iterator
from typing import cast

from regence.board.errors import AmbiguousMoveError, IllegalMoveError
from regence.board.move import Move
from regence.board.piece import (
    BISHOP,
    KING,
    KNIGHT,
    PAWN,
    PIECE_NAMES,
    QUEEN,
    ROOK,
    WHITE,
    Color,
    Piece,
)
from regence.board.setup import Setup
from regence.board.squares import E1, E8, SQUARE_NAMES, Square, square_file, square_rank
from regence.board.text.san import parse_written_move
from regence.board.text.written_move import WrittenMove
from regence.laws.wording import message
from regence.support.messages import Message, Series

# Each step is so many files and ranks.
_STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_LEAPS = ((1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1))
_STEPS_AND_REACH = {
    KNIGHT: (_LEAPS, 1),
    BISHOP: (_DIAGONAL, 7),
    ROOK: (_STRAIGHT, 7),
    QUEEN: (_STRAIGHT + _DIAGONAL, 7),
    KING: (_STRAIGHT + _DIAGONAL, 1),
}


def _ray(own: Setup, origin: Square, step: tuple[int, int], reach: int) -> Iterator[Square]:
    """The squares along a line, up to the edge or to one of the player's own pieces."""
    file, rank = square_file(origin), square_rank(origin)
    for _ in range(reach):
        file += step[0]
        rank += step[1]
        if not (0 <= file < 8 and 0 <= rank < 8) or 8 * rank + file in own.pieces:
            return
        yield 8 * rank + file


def possible_tries(own: Setup) -> Iterator[Move]:
    """Each move that would be legal for some placing of the enemy's pieces."""
    for origin, piece in sorted(own.pieces.items()):
        if piece.piece_type == PAWN:
            yield from _pawn_tries(own, origin, piece.color)
            continue
        steps, reach = _STEPS_AND_REACH[piece.piece_type]
        for step in steps:
            for target in _ray(own, origin, step, reach):
                yield Move(origin, target)
    for right in own.castling:
        king = E1 if right.isupper() else E8
        direction, gap = (1, 2) if right in "Kk" else (-1, 3)
        if len(list(_ray(own, king, (direction, 0), gap))) == gap:
            yield Move(king, king + 2 * direction)


def _pawn_tries(own: Setup, origin: Square, color: Color) -> Iterator[Move]:
    forward, home_rank = (1, 1) if color == WHITE else (-1, 6)
    for sideways in (0, -1, 1):
        reach = 2 if sideways == 0 and square_rank(origin) == home_rank else 1
        for target in _ray(own, origin, (sideways, forward), reach):
            if square_rank(target) in (0, 7):
                for promotion in (QUEEN, ROOK, BISHOP, KNIGHT):
                    yield Move(origin, target, promotion)
            else:
                yield Move(origin, target)


def _moves_a(own: Setup, move: Move, piece_type: int) -> bool:
    piece = own.pieces.get(move.from_square)
    return piece is not None and piece.piece_type == piece_type


def is_pawn_capture(own: Setup, move: Move) -> bool:
    changes_file = square_file(move.from_square) != square_file(move.to_square)
    return changes_file and _moves_a(own, move, PAWN)


def _is_castling(own: Setup, move: Move) -> bool:
    return abs(move.from_square - move.to_square) == 2 and _moves_a(own, move, KING)


def _matches(own: Setup, written: WrittenMove, move: Move) -> bool:
    """The promotion is not compared. Castling may be written as the king onto its rook."""
    if _is_castling(own, move):
        kingside = move.to_square > move.from_square
        rook = move.from_square + (3 if kingside else -4)
        by_squares = written.piece_type is None and move.from_square in written.origins
        return written.kingside == kingside or (
            by_squares and written.target in (move.to_square, rook)
        )
    return (
        not (written.kingside is not None or written.drops or written.passes)
        and move.to_square == written.target
        and move.from_square in written.origins
        and written.piece_type in (None, own.pieces[move.from_square].piece_type)
    )


def parse_try(own: Setup, text: str) -> Move | None:
    """The possible try that the text names, if any."""
    return match_try(own, cast(WrittenMove, parse_written_move(text)), text)


def match_try(own: Setup, written: WrittenMove, text: str) -> Move | None:
    """The possible try that matches a move as it was written, if any."""
    matching = [move for move in possible_tries(own) if _matches(own, written, move)]
    exact = [move for move in matching if move.promotion == written.promotion]
    if matching and matching[0].promotion and not exact:
        reason = Message("try_must_promote", "the pawn must promote: add Q, R, B or N to the move")
        raise IllegalMoveError(text, reason)
    if len(exact) > 1:
        reason = Message(
            "ambiguous_try",
            "more than one piece might go there; write {moves}",
            moves=Series((format_try(own, move) for move in exact), "or"),
        )
        raise AmbiguousMoveError(text, reason, exact)
    return exact[0] if exact else None


def why_impossible(own: Setup, written: WrittenMove) -> Message:
    """Why a move as it was written matches no possible try."""
    if written.kingside is not None:
        return message("try_cannot_castle")
    if written.drops or written.passes:
        return message("try_is_drop_or_pass")
    types = {own.pieces[square].piece_type for square in written.origins if square in own.pieces}
    if not types or written.piece_type not in (None, *types):
        piece = PIECE_NAMES[written.piece_type] if written.piece_type else "piece"
        return message("try_without_piece", piece=piece)
    piece = PIECE_NAMES[written.piece_type or min(types)]
    return message("try_out_of_reach", piece=piece, square=SQUARE_NAMES[written.target])


def format_try(own: Setup, move: Move, *, captures: bool = False) -> str:
    """The move in long algebraic notation. The short one would show which pieces are pinned."""
    if _is_castling(own, move):
        return "O-O" if move.to_square > move.from_square else "O-O-O"
    piece = own.pieces.get(move.from_square)
    letter = piece.symbol().upper() if piece and piece.piece_type != PAWN else ""
    sign = "x" if captures or is_pawn_capture(own, move) else "-"
    text = f"{letter}{SQUARE_NAMES[move.from_square]}{sign}{SQUARE_NAMES[move.to_square]}"
    if move.promotion:
        text += f"={Piece(move.promotion, WHITE).symbol()}"
    return text
