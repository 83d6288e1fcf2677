"""Judges a pupil's play in a drill, and answers it. Nothing is kept between calls."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.study.endgames.drills import Drill
from regence.study.endgames.goals import reached_goal
from regence.study.endgames.hints import suggest_move
from regence.study.endgames.mistakes import Mistake, explain_mistake
from regence.study.endgames.opponent import choose_reply
from regence.study.endgames.outcomes import Outcomes, material
from regence.support.messages import Message
from regence.tablebase.result import FIFTY_MOVES
from regence.tablebase.tables import Tablebase

_FEW_SPARE_MOVES = 5  # With no more than this, the pupil is warned of the fifty-move rule.


@dataclass(frozen=True)
class Attempt:
    """How a drill stands. While it is `open`, the pupil is to move."""

    status: Literal["open", "mistake", "solved"]
    board: Board  # with all the moves, the opponent's reply or the mistake included
    comment: Message | None
    hint: Move | None = None
    mistake: Mistake | None = None
    shortest: int | None = None  # In a won position, the moves to mate from the start.
    mate_in: int | None = None  # The same from here.


def judge_attempt(drill: Drill, start: Board, moves: Sequence[Move], tables: Tablebase) -> Attempt:
    """`moves` are legal, and those of both sides. If the last is the pupil's, it gets a reply.

    Moves after the first mistake or after the goal are left out.
    """
    outcomes = Outcomes(tables.probe)
    board = start.copy(stack=False)
    _check_start(drill, board, outcomes)
    pupil = board.turn
    # A defender who does not play for the longest mate would spoil the comparison.
    is_timed = drill.result and not drill.delays_promotion
    shortest = outcomes.of_position(board).moves_to_mate if is_timed else None

    def stop_at(move: Move) -> Attempt:
        better = [other for other in outcomes.advisable_moves(board, drill.result) if other != move]
        mistake = explain_mistake(drill, board, move, better, outcomes)
        board.push(move)
        return Attempt("mistake", board, mistake.reason, mistake=mistake, shortest=shortest)

    given = iter(moves)
    while not (praise := reached_goal(drill, board, pupil)):
        move = next(given, None)
        if board.turn != pupil:
            board.push(move or choose_reply(drill, board, outcomes))
        elif move is None:
            break
        elif outcomes.keeps(board, move, drill.result):
            board.push(move)
        else:
            return stop_at(move)

    mate_in = outcomes.of_position(board).moves_to_mate if drill.result else None
    if praise:
        return Attempt("solved", board, praise, shortest=shortest, mate_in=mate_in)
    if not outcomes.holding_moves(board, drill.result):
        # The tables know nothing of the game's history, so only now does the repetition show.
        board.pop()
        return stop_at(board.pop())
    comment = _comment(drill, board, outcomes) if drill.result and moves else None
    hint = suggest_move(drill, board, outcomes)
    return Attempt("open", board, comment, hint, shortest=shortest, mate_in=mate_in)


def _check_start(drill: Drill, board: Board, outcomes: Outcomes) -> None:
    if _armies(board) != _armies(Board(drill.fen)) or board.castling_rights:
        reason = Message("wrong_drill_material", "it does not have the pieces of this drill")
        raise ChessError(board.fen(), reason)
    is_over = board.is_game_over() or board.is_fifty_moves()
    if is_over or outcomes.of_position(board).result != drill.result:
        reason = Message("wrong_drill_result", "it does not have the result that this drill needs")
        raise ChessError(board.fen(), reason)


def _armies(board: Board) -> list[tuple[bool, int]]:
    pieces = board.piece_map().values()
    return sorted((piece.color == board.turn, piece.piece_type) for piece in pieces)


def _comment(drill: Drill, board: Board, outcomes: Outcomes) -> Message | None:
    """What to say about the pupil's last move in a won position, once it has been answered."""
    now = outcomes.of_position(board)
    earlier = board.copy()
    earlier.pop()
    played = earlier.pop()
    if material(board, board.turn) < material(earlier, board.turn):
        return Message("gave_up_piece", "You have lost material, but you can still win.")
    if board.is_repetition(2):
        return Message("second_time", "This position has come twice. A third time would be a draw.")
    if now.dtz and (FIFTY_MOVES - board.halfmove_clock - now.dtz) // 2 <= _FEW_SPARE_MOVES:
        text = "You have almost no moves to spare before the fifty-move rule draws the game."
        return Message("fifty_moves_near", text)
    best = outcomes.of_position(earlier).moves_to_mate
    actual = outcomes.of_moves(earlier)[played].moves_to_mate
    if best is None or actual is None:
        return None
    if drill.delays_promotion and best > 1:
        return Message("keeps_win", "Good. That keeps the win.")
    if actual == best:
        return Message("quickest_move", "Good. No move mates sooner.")
    if best == 1:
        return Message("missed_mate", "That still wins, but you had mate in one.")
    if actual == best + 1:
        return Message("one_move_slower", "That still wins, but the mate takes one move longer.")
    text = "That still wins, but the mate takes {moves} moves longer."
    return Message("slower_move", text, moves=actual - best)
