"""Pickles a board as its first position and its moves, which no change of layout can break."""

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.squares import SQUARE_NAMES

_FORMAT = 1


def reduce_board(board: Board) -> tuple[object, ...]:
    moves = " ".join(move.uci() for move in board.move_stack)
    root = board.root()
    fields = root.fen().split()
    if root.ep_square is not None:
        fields[3] = SQUARE_NAMES[root.ep_square]  # even if it cannot be taken: Polyglot counts it
    arguments = (_FORMAT, type(board), board.variant, " ".join(fields), moves)
    return restore_board, arguments, getattr(board, "__dict__", None) or None


def restore_board(version: int, cls: type[Board], variant: str, fen: str, moves: str) -> Board:
    """Stored pickles name this function, so it must stay where it is."""
    if version != _FORMAT:
        raise ChessError(str(version), "this board was pickled by a later version of Regence")
    board = cls.__new__(cls)
    Board.__init__(board, fen, variant=variant)
    for uci in moves.split():
        Board.push_uci(board, uci)
    return board
