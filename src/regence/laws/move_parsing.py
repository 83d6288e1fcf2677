"""Reads a move as a player gives it: in SAN or UCI, with castling written either way."""

from regence.board.board import Board
from regence.board.errors import IllegalMoveError
from regence.board.move import Move
from regence.board.squares import square_rank
from regence.support.messages import Message


def read_move(board: Board, move: Move | str) -> Move:
    """The legal move. If there is none, this raises the board's reason."""
    text = move if isinstance(move, str) else board.san(move)
    if board.chess960:
        castling = alternative_castlings(board).get(text)
        if castling:
            return castling
    found = board.parse_san(text)
    if not found:
        raise IllegalMoveError(text, Message("cannot_pass", "you cannot pass in chess"))
    return found


def alternative_castlings(board: Board) -> dict[str, Move]:
    """The legal castling moves, by the second way of writing each in UCI.

    Players castle by moving the king onto its rook, or to the square where it will stand. A `Move`
    uses one of these. This gives the other, wherever it could mean nothing else.
    """
    if not board.has_castling_rights(board.turn):
        return {}
    queenside_file, kingside_file = (2, 6) if board.chess960 else (0, 7)
    castlings = {}
    for move in filter(board.is_castling, board.legal_moves):
        king = move.from_square
        file = kingside_file if move.to_square > king else queenside_file
        target = 8 * square_rank(king) + file
        if abs(target - king) > 1 and target != move.to_square:
            castlings[Move(king, target).uci()] = move
    return castlings
