"""Chooses the move to suggest. Of the many moves that draw, it takes the one the lesson teaches."""

from collections.abc import Callable
from dataclasses import dataclass

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BLACK, KING, PAWN, ROOK, WHITE, Color, PieceType
from regence.board.squares import Square, square_distance, square_file, square_rank
from regence.study.endgames.drills import Drill
from regence.study.endgames.outcomes import FORESIGHT, Outcomes, after

_SIXTH_RANK = 5


@dataclass(frozen=True)
class _Defence:
    """The position after a move of the defender's, turned so that the defender is Black."""

    king: Square
    rook: Square | None
    pawn: Square
    enemy_king: Square
    is_check: bool
    is_king_move: bool


def suggest_move(drill: Drill, board: Board, outcomes: Outcomes) -> Move:
    """At least one move must keep the drill's result."""
    holding = outcomes.advisable_moves(board, drill.result)
    holding = holding or outcomes.holding_moves(board, drill.result)
    if drill.goal == "draw":
        return best_defence(drill, board, holding, outcomes)
    if drill.delays_promotion:
        ranked = outcomes.of_moves(board)
        # The goal is the promotion, and the quickest mate may put that off.
        return min(holding, key=lambda move: ranked[move].dtz or 0)
    return holding[0]


def best_defence(drill: Drill, board: Board, holding: list[Move], outcomes: Outcomes) -> Move:
    """The one of the `holding` moves that wins material, or else follows the drill's method."""
    gain = outcomes.gaining_move(board, FORESIGHT)
    if gain and gain in holding:
        return gain
    method = _METHODS.get(drill.id)
    scores = {}
    for move in holding:
        defence = _view_after(board, move)
        scores[move] = method(defence) if method and defence else ()
    return max(holding, key=scores.__getitem__)


def _view_after(board: Board, move: Move) -> _Defence | None:
    is_king_move = board.piece_type_at(move.from_square) == KING
    with after(board, move):
        view = board.copy(stack=False) if board.turn == WHITE else board.mirror()

    def find(piece: PieceType, *colors: Color) -> Square | None:
        return next((square for color in colors for square in view.pieces(piece, color)), None)

    king, enemy_king, pawn = view.king(BLACK), view.king(WHITE), find(PAWN, WHITE, BLACK)
    if king is None or enemy_king is None or pawn is None:
        return None
    return _Defence(king, find(ROOK, BLACK), pawn, enemy_king, view.is_check(), is_king_move)


def _files_apart(first: Square, second: Square) -> int:
    return abs(square_file(first) - square_file(second))


def _stay_in_front(defence: _Defence) -> tuple[int, ...]:
    king, pawn = defence.king, defence.pawn
    has_opposition = king == defence.enemy_king + 16
    return has_opposition, -_files_apart(king, pawn), -square_distance(king, pawn + 8)


def _stay_by_the_corner(defence: _Defence) -> tuple[int, ...]:
    corner = 0 if square_file(defence.pawn) < 4 else 7
    is_blocking = defence.king == defence.pawn - 8 and defence.king != corner
    return not is_blocking, -square_distance(defence.king, corner)


def _philidor(defence: _Defence) -> tuple[int, ...]:
    rook, pawn, enemy_king = defence.rook, defence.pawn, defence.enemy_king
    if rook is None:
        return _stay_in_front(defence)
    stays_home = -square_distance(defence.king, 56 + square_file(pawn))
    distance = square_distance(rook, enemy_king)
    if max(square_rank(pawn), square_rank(enemy_king)) < _SIXTH_RANK:
        return square_rank(rook) == _SIXTH_RANK, stays_home, distance
    is_far_behind = square_rank(rook) <= 1
    return is_far_behind, defence.is_check, stays_home, distance


def _vancura(defence: _Defence) -> tuple[int, ...]:
    rook, pawn = defence.rook, defence.pawn
    if rook is None:
        return _stay_in_front(defence)
    is_protected = square_distance(pawn, defence.enemy_king) == 1
    if square_rank(pawn) > _SIXTH_RANK:
        is_posted = square_file(rook) == square_file(pawn)
    else:
        is_posted = square_rank(rook) == square_rank(pawn)
    # The bishop's file is far enough for checks, and the defender's king does not block it.
    room = -abs(_files_apart(rook, pawn) - 5)
    distance = square_distance(rook, defence.enemy_king)
    return is_protected and defence.is_check, is_posted, room, not defence.is_king_move, distance


_METHODS: dict[str, Callable[[_Defence], tuple[int, ...]]] = {
    "pawn-win": _stay_in_front,  # for the opponent, once the pupil has let the win slip
    "pawn-draw": _stay_in_front,
    "queen-rook-pawn-draw": _stay_by_the_corner,
    "queen-bishop-pawn-draw": _stay_by_the_corner,
    "philidor": _philidor,
    "vancura": _vancura,
}
