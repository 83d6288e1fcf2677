"""Decides when a drill is over, and what to say then."""

from regence.board.board import Board
from regence.board.piece import PAWN, QUEEN, ROOK, Color
from regence.study.endgames.drills import Drill
from regence.study.endgames.outcomes import balance, material
from regence.support.messages import Message


def reached_goal(drill: Drill, board: Board, pupil: Color) -> Message | None:
    """The praise, if the goal is reached. The pupil must have kept the result so far."""
    if board.is_checkmate():
        return Message("drill_mate", "Checkmate. Well done!")
    if drill.goal == "draw":
        return _reached_draw(drill, board, pupil)
    if drill.goal == "mate" or board.turn == pupil:
        return None
    if drill.goal == "promote" and _has_promoted_safely(board):
        return Message("drill_promoted", "The pawn has promoted safely. Well done!")
    if material(board, not pupil) == 0 and material(board.root(), not pupil) > 0:
        return Message("drill_simplified", "Only the king is left, and the win is easy. Well done!")
    return None


def _has_promoted_safely(board: Board) -> bool:
    last = board.peek()
    can_be_taken = any(reply.to_square == last.to_square for reply in board.legal_moves)
    return last.promotion in (QUEEN, ROOK) and not can_be_taken


def _reached_draw(drill: Drill, board: Board, pupil: Color) -> Message | None:
    if board.is_stalemate():
        return Message("drill_stalemate", "Stalemate, so it is a draw. Well done!")
    if board.is_insufficient_material():
        return Message("drill_dead", "Nobody can mate now, so it is a draw. Well done!")
    if board.is_repetition(3):
        text = "The same position has come three times, so it is a draw. Well done!"
        return Message("drill_repetition", text)
    if board.is_fifty_moves():
        return Message("drill_fifty_moves", "The fifty-move rule makes it a draw. Well done!")
    if board.turn == pupil:
        return None
    if not board.pieces(PAWN, not pupil) and balance(board, pupil) >= 0:
        text = "Your opponent’s extra material is gone, and the draw is safe. Well done!"
        return Message("drill_levelled", text)
    if len(board.move_stack[::2]) >= drill.hold:
        text = "You have held the draw for {moves} moves. Well done!"
        return Message("drill_held", text, moves=drill.hold)
    return None
