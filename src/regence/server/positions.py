"""Positions and moves as several features send and take them."""

from collections.abc import Iterable

from regence.board.board import Board
from regence.board.move import Move
from regence.laws.move_parsing import alternative_castlings, read_move
from regence.notation.grammars.names import notation_named
from regence.notation.move_reader import typed_move_to_san
from regence.server.schemas import MoveSequence, Step


def play_step(board: Board, move: Move) -> Step:
    """Play the move on the board, and describe it."""
    san = board.san(move)
    board.push(move)
    return {"san": san, "uci": move.uci(), "fen": board.fen()}


def steps_of(start: Board, moves: Iterable[Move]) -> list[Step]:
    board = start.copy(stack=False)
    return [play_step(board, move) for move in moves]


def board_after(line: MoveSequence) -> Board:
    """A line from a book may have a null move, which is taken only as UCI writes it."""
    board = Board(variant=line.variant)
    if line.fen:
        board.set_fen(line.fen)
    for text in line.moves:
        board.push(Move.null() if text == "0000" else read_move(board, text))
    return board


def board_after_typed_move(line: MoveSequence, notation: str | None) -> Board:
    """Only the last move may be in `notation`, since the others come from an earlier reply."""
    if not notation or not line.moves:
        return board_after(line)
    *earlier, last = line.moves
    board = board_after(line.model_copy(update={"moves": earlier}))
    board.push(read_move(board, typed_move_to_san(board, last, notation_named(notation))))
    return board


def legal_moves(board: Board) -> list[str]:
    """In UCI, with castling written in both the ways that players make it."""
    moves = board.legal_moves
    others = [uci for uci, move in alternative_castlings(board).items() if move in moves]
    return [move.uci() for move in moves] + others
