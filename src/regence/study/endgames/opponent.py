"""The pupil's opponent: a perfect defender, or an attacker who keeps setting problems."""

from collections import Counter
from random import Random

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import KING, PAWN, QUEEN, ROOK, WHITE
from regence.board.squares import square_distance, square_rank
from regence.study.endgames.drills import Drill
from regence.study.endgames.outcomes import FORESIGHT, Outcomes, after, is_drawn

# What a try is worth, beside the share of the plausible answers to it that lose.
_APPROACH = {KING: 0.35, QUEEN: 0.1}  # for each step towards the square in front of the pawn
_PAWN_PUSH = 0.06  # for each half-move since the last one, so that other tries come first
_SEVENTH_RANK = -1.3  # In a rook ending, a pawn there leaves its king no shelter.
_SAME_TRY = -0.3  # for each time that the piece has already gone to that square
_SAME_POSITION = -1.0
_VARIETY = 0.1


def choose_reply(drill: Drill, board: Board, outcomes: Outcomes) -> Move:
    """The same game always gets the same reply."""
    moves = outcomes.of_moves(board)
    best = next(iter(moves))
    if drill.goal == "draw" and moves[best].result == 0:
        return most_testing_move(board, outcomes)
    if drill.delays_promotion:
        last = board.peek()
        if last.promotion:
            return next((move for move in moves if move.to_square == last.to_square), best)
        # The longest mate may let the pawn through at once, which would teach nothing.
        return max(moves, key=lambda move: (moves[move].result, abs(moves[move].dtz or 0)))
    return best


def most_testing_move(board: Board, outcomes: Outcomes) -> Move:
    """In a drawn position, the best try for a win. It gives up material only if it must."""
    earlier = _earlier_tries(board)
    random = Random(board.fen())

    def promise(move: Move) -> float:
        score = progress_of(board, move) + _VARIETY * random.random()
        score += _SAME_TRY * earlier[board.piece_type_at(move.from_square), move.to_square]
        with after(board, move):
            return score + outcomes.trap_share(board) + _SAME_POSITION * board.is_repetition(2)

    def ends_game(move: Move) -> bool:
        with after(board, move):
            return is_drawn(board)

    # In UCI's order, the choice does not depend on how the tables rank moves that all draw.
    holding = sorted(outcomes.holding_moves(board, 0), key=Move.uci)
    tries = sorted(holding, key=lambda move: (not ends_game(move), promise(move)), reverse=True)
    for moves in range(FORESIGHT, 0, -1):
        for move in tries:
            with after(board, move):
                if not board.is_insufficient_material() and not outcomes.gaining_move(board, moves):
                    return move
    return tries[0]


def progress_of(board: Board, move: Move) -> float:
    """What the move does towards a promotion, on the scale of `Outcomes.trap_share`."""
    piece = board.piece_type_at(move.from_square)
    if piece == PAWN:
        is_last_step = square_rank(move.to_square) in (1, 6) and board.pieces(ROOK, board.turn)
        return _PAWN_PUSH * board.halfmove_clock + (_SEVENTH_RANK if is_last_step else 0)
    if piece is not None and piece in _APPROACH:
        for square, other in board.piece_map().items():
            if other.piece_type == PAWN:
                target = square + (8 if other.color == WHITE else -8)
                steps = square_distance(move.from_square, target)
                return _APPROACH[piece] * (steps - square_distance(move.to_square, target))
    return 0


def _earlier_tries(board: Board) -> Counter[tuple[int | None, int]]:
    """Where each piece of the side to move has gone since the last capture or pawn's move."""
    earlier = board.copy(stack=board.halfmove_clock)
    tries: Counter[tuple[int | None, int]] = Counter()
    while earlier.move_stack:
        move = earlier.pop()
        if earlier.turn == board.turn:
            tries[earlier.piece_type_at(move.from_square), move.to_square] += 1
    return tries
