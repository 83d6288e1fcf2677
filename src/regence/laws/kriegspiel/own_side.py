"""All that follows from a player's own men. Nothing here is ever given the true board."""

from collections.abc import Iterator
from itertools import takewhile

from regence.board.errors import AmbiguousMoveError, IllegalMoveError
from regence.board.move import Move
from regence.board.piece import BISHOP, KING, KNIGHT, PAWN, PIECE_NAMES, QUEEN, ROOK, Piece
from regence.board.setup import Setup
from regence.board.squares import SQUARE_NAMES, Square
from regence.board.text.illegal_moves import WrittenMove

_STRAIGHT, _DIAGONAL = ((0, 1), (0, -1), (1, 0), (-1, 0)), ((1, 1), (1, -1), (-1, 1), (-1, -1))
_LEAPS = tuple((a * x, b * y) for a, b in ((1, 2), (2, 1)) for x, y in _DIAGONAL)
# The directions, and the most steps.
_WAYS = {
    KNIGHT: (_LEAPS, 1), BISHOP: (_DIAGONAL, 7), ROOK: (_STRAIGHT, 7),
    QUEEN: (_STRAIGHT + _DIAGONAL, 7), KING: (_STRAIGHT + _DIAGONAL, 1),
}  # fmt: skip


def _ray(men: Setup, origin: Square, files: int, ranks: int, most: int) -> Iterator[Square]:
    file, rank = origin & 7, origin >> 3
    places = ((file + n * files, rank + n * ranks) for n in range(1, most + 1))
    squares = (8 * r + f for f, r in takewhile(lambda at: 0 <= min(at) <= max(at) < 8, places))
    return takewhile(lambda square: square not in men.pieces, squares)


def conceivable(men: Setup) -> Iterator[Move]:
    """Each move that some placing of the enemy might allow."""
    for origin, piece in sorted(men.pieces.items()):
        if piece.piece_type != PAWN:
            directions, most = _WAYS[piece.piece_type]
            for way in directions:
                yield from (Move(origin, to) for to in _ray(men, origin, *way, most))
            continue
        up, home = (1, 1) if piece.color else (-1, 6)
        for files in (0, -1, 1):
            for to in _ray(men, origin, files, up, 1 + (not files and origin >> 3 == home)):
                promotions = (QUEEN, ROOK, BISHOP, KNIGHT) if to >> 3 in (0, 7) else (None,)
                yield from (Move(origin, to, promotion) for promotion in promotions)
    for right in men.castling:
        king, files, gap = 4 if right.isupper() else 60, *((1, 2) if right in "Kk" else (-1, 3))
        if len(list(_ray(men, king, files, 0, gap))) == gap:
            yield Move(king, king + 2 * files)


def is_pawn_capture(men: Setup, move: Move) -> bool:
    piece = men.pieces.get(move.from_square)
    return (
        piece is not None
        and piece.piece_type == PAWN
        and (move.from_square ^ move.to_square) & 7 != 0
    )


def is_castling(men: Setup, move: Move) -> bool:
    piece = men.pieces.get(move.from_square)
    return (
        piece is not None
        and piece.piece_type == KING
        and abs(move.from_square - move.to_square) == 2
    )


def fits(men: Setup, written: WrittenMove, move: Move) -> bool:
    """But for its promotion. Castling may be written as the king onto its rook."""
    if is_castling(men, move):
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
        and written.piece_type in (None, men.pieces[move.from_square].piece_type)
    )


def meant(men: Setup, written: WrittenMove, text: str) -> Move | None:
    """The conceivable move that the text names, if any."""
    fitting = [move for move in conceivable(men) if fits(men, written, move)]
    exact = [move for move in fitting if move.promotion == written.promotion]
    if fitting and fitting[0].promotion and not exact:
        raise IllegalMoveError(text, "the pawn must promote: add Q, R, B or N to the move")
    if len(exact) > 1:
        choices = " or ".join(spelt(men, move) for move in exact)
        raise AmbiguousMoveError(text, f"more than one man might go there; write {choices}", exact)
    return exact[0] if exact else None


def why_inconceivable(men: Setup, written: WrittenMove) -> str:
    if written.kingside is not None:
        return "your king or that rook has moved, or your own men are between them"
    if written.drops or written.passes:
        return "Kriegspiel has no drops and no passes"
    kinds = {men.pieces[at].piece_type for at in written.origins if at in men.pieces}
    if not kinds or written.piece_type not in (None, *kinds):
        return (
            f"you have no such {PIECE_NAMES[written.piece_type] if written.piece_type else 'man'}"
        )
    name = PIECE_NAMES[written.piece_type or min(kinds)]
    return (
        f"no such {name} of yours could go to {SQUARE_NAMES[written.target]}, wherever the enemy"
        " stood"
    )


def spelt(men: Setup, move: Move, *, captures: bool = False) -> str:
    """In long notation, since the short one would show what is pinned."""
    if is_castling(men, move):
        return "O-O" if move.to_square > move.from_square else "O-O-O"
    piece, uci = men.pieces.get(move.from_square, Piece(PAWN, True)), move.uci()
    letter = piece.symbol().upper() * (piece.piece_type != PAWN)
    sign = "x" if captures or is_pawn_capture(men, move) else "-"
    return f"{letter}{uci[:2]}{sign}{uci[2:4]}{f'={uci[4:].upper()}' * bool(move.promotion)}"
