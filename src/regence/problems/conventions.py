"""The conventions of problem chess for castling and en passant.

Castling is allowed unless it can be disproved, and en passant only if it can be proved. The
proofs here look at the last move alone. A deeper retro-analysis is for the composer to state.
"""

from collections.abc import Iterator
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import InvalidPositionError
from regence.board.move import Move
from regence.board.piece import (
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    Color,
    Piece,
    PieceType,
    side_name,
)
from regence.board.setup import Setup
from regence.board.squares import A1, A4, A5, A8, E1, E8, H1, H8, SQUARE_NAMES, Square
from regence.support.messages import Message

PieceMap = dict[Square, Piece]


class CastlingSquares(NamedTuple):
    """Where the king and the rook stand for one castling right."""

    color: Color
    king: Square
    rook: Square


CASTLINGS = {
    "K": CastlingSquares(WHITE, E1, H1),
    "Q": CastlingSquares(WHITE, E1, A1),
    "k": CastlingSquares(BLACK, E8, H8),
    "q": CastlingSquares(BLACK, E8, A8),
}
_KING_STEPS = [(files, ranks) for files in (-1, 0, 1) for ranks in (-1, 0, 1) if files or ranks]
_KNIGHT_LEAPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]


class Rights(NamedTuple):
    """What the conventions allow in a position."""

    castling: str
    ep_square: Square | None
    notes: list[Message]  # what has been proved
    unproved_ep_squares: list[Square]  # en passant looks possible there, but cannot be proved


def make_setup(
    pieces: PieceMap, turn: Color, castling: str = "", ep_square: Square | None = None
) -> Setup:
    setup = Setup()
    setup.pieces = pieces
    setup.turn = turn
    setup.castling = castling
    setup.ep_square = ep_square
    return setup


def rights_by_convention(pieces: PieceMap, turn: Color) -> Rights:
    """The rights to castle and to capture en passant, with `turn` to move."""
    castling = _apparent_castling(pieces)
    double_steps = _apparent_double_steps(pieces, turn)
    # Something is proved if it is true of every move that could have been the last.
    lost_rights = [right for right in castling if CASTLINGS[right].color != turn]
    proved_squares = list(double_steps)
    has_last_move = False
    if lost_rights or proved_squares:
        for move in _possible_last_moves(pieces, turn):
            has_last_move = True
            lost_rights = [
                right
                for right in lost_rights
                if move.to_square in (CASTLINGS[right].king, CASTLINGS[right].rook)
            ]
            proved_squares = [square for square in proved_squares if double_steps[square] == move]
            if not lost_rights and not proved_squares:
                break
    if not has_last_move:
        return Rights(castling, None, [], list(double_steps))

    notes = []
    for right in lost_rights:
        castling = castling.replace(right, "")
        notes.append(
            Message(
                "castling_disproved",
                "{side} cannot castle with the rook on {square}: the last move was with that"
                " rook or with the king.",
                side=side_name(not turn),
                square=SQUARE_NAMES[CASTLINGS[right].rook],
            )
        )
    ep_square = proved_squares[0] if proved_squares else None
    if ep_square is not None:
        notes.append(
            Message(
                "en_passant_proved",
                "En passant on {square} is allowed: no other last move was possible.",
                square=SQUARE_NAMES[ep_square],
            )
        )
    unproved = [square for square in double_steps if square != ep_square]
    return Rights(castling, ep_square, notes, unproved)


def _apparent_castling(pieces: PieceMap) -> str:
    """The rights whose king and rook are on their starting squares."""
    return "".join(
        right
        for right, (color, king, rook) in CASTLINGS.items()
        if pieces.get(king) == Piece(KING, color) and pieces.get(rook) == Piece(ROOK, color)
    )


def _apparent_double_steps(pieces: PieceMap, turn: Color) -> dict[Square, Move]:
    """The last moves that would allow en passant, by the square that the pawn skipped."""
    first = A5 if turn else A4
    rank = range(first, first + 8)
    back = 8 if turn else -8
    double_steps = {}
    for square in rank:
        neighbours = [pieces.get(beside) for beside in (square - 1, square + 1) if beside in rank]
        if pieces.get(square) == Piece(PAWN, not turn) and Piece(PAWN, turn) in neighbours:
            skipped, origin = square + back, square + 2 * back
            if skipped not in pieces and origin not in pieces:
                double_steps[skipped] = Move(origin, square)
    return double_steps


def _possible_last_moves(pieces: PieceMap, turn: Color) -> Iterator[Move]:
    """The retractions that are legal moves from a legal position, and lead to this one."""
    diagram = make_setup(pieces, turn).fen().split()[0]
    for earlier, move in _retractions(pieces, turn):
        try:
            board = earlier.board()
        except InvalidPositionError:
            continue
        if _has_possible_checks(board) and board.is_legal(move):
            board.push(move)
            if board.board_fen() == diagram:
                yield move


def _has_possible_checks(board: Board) -> bool:
    """No move gives three checks, and a double check needs a line piece to be discovered."""
    checkers = [board.piece_type_at(square) for square in board.checkers()]
    return len(checkers) < 2 or (len(checkers) == 2 and not set(checkers) <= {PAWN, KNIGHT})


def _retractions(pieces: PieceMap, turn: Color) -> Iterator[tuple[Setup, Move]]:
    """Candidates for the last move, each with the position before it. Many are not legal."""
    mover = not turn
    forward = 8 if mover else -8
    capturable = _capturable_types(pieces, turn)
    for target, piece in pieces.items():
        if piece.color != mover:
            continue
        others = {square: other for square, other in pieces.items() if square != target}
        for moved, move in _moves_to(pieces, target):
            before = others | {move.from_square: moved}
            yield make_setup(before, mover), move
            for captured in capturable:
                yield make_setup(before | {target: Piece(captured, turn)}, mover), move
            behind = target - forward
            if moved.piece_type == PAWN and PAWN in capturable and behind not in before:
                yield (
                    make_setup(before | {behind: Piece(PAWN, turn)}, mover, ep_square=target),
                    move,
                )
        if piece.piece_type == KING:
            yield from _castling_retractions(others, mover, target)


def _capturable_types(pieces: PieceMap, color: Color) -> list[PieceType]:
    """What `color` could have lost to the last move, given how much it still has."""
    types = [piece.piece_type for piece in pieces.values() if piece.color == color]
    if len(types) >= 16:
        return []
    if types.count(PAWN) >= 8:
        return [KNIGHT, BISHOP, ROOK, QUEEN]
    return [KNIGHT, BISHOP, ROOK, QUEEN, PAWN]


def _moves_to(pieces: PieceMap, target: Square) -> Iterator[tuple[Piece, Move]]:
    """The moves that might have brought a piece to `target`, each with what it was before."""
    piece = pieces[target]
    forward = 8 if piece.color else -8
    behind = target - forward
    pawn_origins = [
        origin
        for origin in (behind - 1, behind, behind + 1, behind - forward)
        if 8 <= origin < 56 and origin not in pieces
    ]
    for origin in pawn_origins if piece.piece_type == PAWN else _piece_origins(pieces, target):
        yield piece, Move(origin, target)
    last_rank = 7 if piece.color else 0
    if piece.piece_type != KING and target >> 3 == last_rank:
        for origin in pawn_origins:
            yield Piece(PAWN, piece.color), Move(origin, target, piece.piece_type)


def _castling_retractions(
    others: PieceMap, mover: Color, target: Square
) -> Iterator[tuple[Setup, Move]]:
    """The castling that would have put the king on `target`. `others` lacks that king."""
    for right, (color, king, rook) in CASTLINGS.items():
        if color == mover and target == king + (2 if rook > king else -2):
            castled_rook = (king + target) // 2
            before = {square: piece for square, piece in others.items() if square != castled_rook}
            before |= {king: Piece(KING, mover), rook: Piece(ROOK, mover)}
            yield make_setup(before, mover, right), Move(king, target)


def _piece_origins(pieces: PieceMap, target: Square) -> Iterator[Square]:
    """A superset of the empty squares that the piece on `target` could have come from."""
    piece_type = pieces[target].piece_type
    for files, ranks in _KNIGHT_LEAPS if piece_type == KNIGHT else _KING_STEPS:
        file, rank = (target & 7) + files, (target >> 3) + ranks
        while 0 <= file < 8 and 0 <= rank < 8 and 8 * rank + file not in pieces:
            yield 8 * rank + file
            if piece_type in (KNIGHT, KING):
                break
            file, rank = file + files, rank + ranks
