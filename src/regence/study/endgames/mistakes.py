"""Explains a move that throws the result away, and finds the line that proves it."""

from dataclasses import dataclass

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import KING, PAWN, PIECE_NAMES
from regence.board.squares import square_distance, square_file
from regence.study.endgames.drills import Drill
from regence.study.endgames.hints import best_defence
from regence.study.endgames.opponent import most_testing_move
from regence.study.endgames.outcomes import FORESIGHT, Outcomes, is_drawn
from regence.support.messages import Message
from regence.tablebase.repetitions import repeating_reply

_DRAWING_PLIES = 7
_WINNING_PLIES = 21


@dataclass(frozen=True)
class Mistake:
    reason: Message
    refutation: list[Move]  # It follows the mistake, and is empty if the game is over.
    better: list[Move]  # The moves that kept the result, best first.


def explain_mistake(
    drill: Drill, board: Board, move: Move, better: list[Move], outcomes: Outcomes
) -> Mistake:
    """`board` is the position before the move."""
    repeating = repeating_reply(board, move)
    board = board.copy()
    board.push(move)
    outcome = outcomes.of_position(board)
    if drill.result and (reason := _drawn_at_once(board)):
        return Mistake(reason, [], better)
    if outcome.result > 0:
        line = _winning_line(board, outcomes)
        return Mistake(_why_lost(board, line, outcomes), line, better)
    if outcome.wdl == 0:
        line = _drawing_line(drill, board, outcomes)
        return Mistake(_why_drawn(board, line, outcomes), line, better)
    if outcome.result == 0:
        text = (
            "That is too slow. Against the best defence, the fifty-move rule now ends the game"
            " before you can win it."
        )
        return Mistake(Message("too_slow", text), [next(iter(outcomes.of_moves(board)))], better)
    if repeating:
        text = "That allows {reply}, which repeats a position for the third time and draws."
        reason = Message("allows_repetition", text, reply=board.san(repeating))
        return Mistake(reason, [repeating], better)
    text = "After that, you could win only by repeating a position a third time, which is a draw."
    return Mistake(Message("needs_repetition", text), [], better)


def _drawn_at_once(board: Board) -> Message | None:
    if board.is_stalemate():
        text = "That is stalemate. Your opponent has no move and is not in check, so it is a draw."
        return Message("gave_stalemate", text)
    if board.is_insufficient_material():
        return Message("too_little_material", "That leaves you too little to mate with.")
    if board.is_repetition(3):
        return Message("repeated", "That repeats a position for the third time, which is a draw.")
    if board.is_fifty_moves():
        text = "That makes fifty moves without a capture or a pawn’s move, which is a draw."
        return Message("fifty_moves", text)
    return None


def _winning_line(board: Board, outcomes: Outcomes) -> list[Move]:
    """Best play, until the winner mates, promotes or takes something."""
    board, line = board.copy(), []
    for ply in range(_WINNING_PLIES):
        moves = outcomes.of_moves(board)
        move = next(iter(moves))
        if ply % 2 == 0 and moves[move].dtm != 1:
            # A pupil sees the point of a capture sooner than that of a quicker mate.
            captures = (m for m in moves if moves[m].result > 0 and board.is_capture(m))
            move = next(captures, move)
        is_decisive = ply % 2 == 0 and (board.is_capture(move) or move.promotion)
        line.append(move)
        board.push(move)
        if is_decisive or board.is_game_over():
            break
    return line


def _drawing_line(drill: Drill, board: Board, outcomes: Outcomes) -> list[Move]:
    """The defence against the pupil's best tries, until it has won material or made its point."""
    board, line = board.copy(), []
    for ply in range(_DRAWING_PLIES):
        if ply % 2:
            move = most_testing_move(board, outcomes)
        else:
            holding = outcomes.holding_moves(board, 0)
            move = best_defence(drill, board, holding, outcomes)
        is_gain = ply % 2 == 0 and (board.is_capture(move) or move.promotion)
        line.append(move)
        board.push(move)
        if is_gain or is_drawn(board):
            break
    return line


def _why_lost(board: Board, line: list[Move], outcomes: Outcomes) -> Message:
    reply = board.san(line[0])
    mate = outcomes.of_position(board).moves_to_mate
    if reply.endswith("#"):
        return Message("allows_mate", "That allows mate with {reply}.", reply=reply)
    if board.is_capture(line[0]):
        text = "That loses your {piece} to {reply}, and with it the game."
        return Message("loses_piece", text, piece=_captured(board, line[0]), reply=reply)
    if _takes_opposition(board, line[0]):
        text = "That loses. After {reply} your opponent has the opposition, and you must give way."
        return Message("loses_opposition", text, reply=reply)
    if mate is None:
        return Message("loses", "That loses. Your opponent wins with {reply}.", reply=reply)
    text = "That loses. Your opponent plays {reply}, and mates in {moves} moves at the most."
    return Message("loses_to_mate", text, reply=reply, moves=mate)


def _why_drawn(board: Board, line: list[Move], outcomes: Outcomes) -> Message:
    reply = board.san(line[0])
    end = board.copy()
    for move in line[:-1]:
        end.push(move)
    if outcomes.gaining_move(board, FORESIGHT) and len(line) % 2:
        if end.is_capture(line[-1]):
            text = "That loses your {piece} to {reply}, and the game is a draw."
            return Message("drops_piece", text, piece=_captured(end, line[-1]), reply=reply)
        if line[-1].promotion:
            text = "That lets the pawn promote. After {reply} the game is a draw."
            return Message("allows_promotion", text, reply=reply)
    if _takes_opposition(board, line[0]):
        text = "That lets the win slip. Your opponent takes the opposition with {reply}, and draws."
        return Message("yields_opposition", text, reply=reply)
    text = "That lets the win slip. After {reply}, your opponent can hold the draw."
    return Message("allows_draw", text, reply=reply)


def _captured(board: Board, move: Move) -> str:
    return PIECE_NAMES[board.piece_type_at(move.to_square) or PAWN]


def _takes_opposition(board: Board, move: Move) -> bool:
    """Whether the kings then face each other on a file, with only a pawn left beside them."""
    other_king = board.king(not board.turn)
    kinds = sorted(piece.piece_type for piece in board.piece_map().values())
    return (
        other_king is not None
        and kinds == [PAWN, KING, KING]
        and board.piece_type_at(move.from_square) == KING
        and square_file(move.to_square) == square_file(other_king)
        and square_distance(move.to_square, other_king) == 2
    )
