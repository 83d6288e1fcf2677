"""Lines for drawn positions. The tables rank throwing a pawn away as high as any other draw."""

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import PAWN, QUEEN
from regence.study.endgames.opponent import progress_of
from regence.study.endgames.outcomes import Outcomes, after, balance, is_drawn
from regence.tablebase.errors import MissingTableError

_PLIES = 6  # This is enough to show a try and its answer, and each one costs hundreds of probes.
_PAWN_PUSH = 0.5  # A short line has no time for waiting moves.


def is_gift(board: Board, move: Move, outcomes: Outcomes) -> bool:
    """Whether a drawing move loses material for nothing.

    A sacrifice is a proper defence for the side that is behind, and against the last pawn.
    """
    takes_last_pawn = list(board.pieces(PAWN, not board.turn)) == [move.to_square]
    if takes_last_pawn and board.piece_type_at(move.from_square) != QUEEN:
        return False
    try:
        return balance(board, board.turn) >= 0 and _loses_material(board, move, outcomes)
    except MissingTableError:
        return False


def play_on(board: Board, outcomes: Outcomes) -> list[Move]:
    """A few moves in which each side keeps the draw, and tries for more."""
    board = board.copy()
    moves: list[Move] = []
    while len(moves) < _PLIES and not is_drawn(board):
        try:
            move = _best_try(board, outcomes)
        except MissingTableError:
            break
        if move is None:
            break
        moves.append(move)
        board.push(move)
    return moves


def _best_try(board: Board, outcomes: Outcomes) -> Move | None:
    """None if the side to move has nothing left but to give up material or to repeat."""

    def repeats(move: Move) -> bool:
        with after(board, move):
            return board.is_repetition(2)

    def promise(move: Move) -> tuple[bool, bool, float]:
        is_push = board.piece_type_at(move.from_square) == PAWN
        score = progress_of(board, move) + _PAWN_PUSH * is_push
        with after(board, move):
            score += outcomes.trap_share(board)
        return not _loses_material(board, move, outcomes), board.is_capture(move), score

    drawing = [
        move
        for move, outcome in outcomes.of_moves(board).items()
        if outcome.result == 0 and outcome.is_exact and not is_gift(board, move, outcomes)
    ]
    best = max(sorted(drawing, key=Move.uci), key=promise, default=None)
    return None if best is None or repeats(best) else best


def _loses_material(board: Board, move: Move, outcomes: Outcomes) -> bool:
    mover = board.turn
    before = balance(board, mover)
    with after(board, move):
        gain = outcomes.gaining_move(board, 1)
        if gain is None:
            return False
        with after(board, gain):
            return balance(board, mover) < before
