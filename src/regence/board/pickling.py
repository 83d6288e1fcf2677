"""Pickles a board as its first position and its moves, which no change of layout can break."""

from collections import Counter

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.piece import COLORS, Piece
from regence.board.squares import SQUARE_NAMES

_FORMAT = 1


def reduce_board(board: Board) -> tuple[object, ...]:
    moves = " ".join(_steps(board))
    root = board.root()
    fields = root.fen().split()
    if root.ep_square is not None:
        fields[3] = SQUARE_NAMES[root.ep_square]  # even if it cannot be taken: Polyglot counts it
    arguments = (_FORMAT, type(board), board.variant, " ".join(fields), moves)
    return restore_board, arguments, getattr(board, "__dict__", None) or None


def _steps(board: Board) -> list[str]:
    """Its moves in UCI; in bughouse, also the men that it was given, as +N."""
    if board.variant != "bughouse":
        return [move.uci() for move in board.move_stack]
    board, steps = Board.copy(board), []
    while board.move_stack:
        pockets, move = board.pockets, board.pop()
        board.push(move)
        for color in COLORS:
            gifts = Counter(pockets[color]) - Counter(board.pockets[color])
            steps += [f"+{Piece(kind, color)}" for kind in gifts.elements()]
        steps.append(board.pop().uci())
    return steps[::-1]


def restore_board(version: int, cls: type[Board], variant: str, fen: str, moves: str) -> Board:
    """Stored pickles name this function, so it must stay where it is."""
    if version != _FORMAT:
        raise ChessError(str(version), "this board was pickled by a later version of Regence")
    board = cls.__new__(cls)
    Board.__init__(board, fen, variant=variant)
    for uci in moves.split():
        if uci.startswith("+"):
            from regence.board.variants.bughouse import receive

            gift = Piece.from_symbol(uci[1:])
            receive(board, gift.color, gift.piece_type)
        else:
            Board.push_uci(board, uci)
    return board
