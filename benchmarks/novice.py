"""A model of someone who has just learnt the moves. It has no search and no evaluation."""

from random import Random

from regence import QUEEN, Board, Move

_PIECE_VALUES = (0, 1, 3, 3, 5, 9, 0)
_ATTENTION = 0.6  # how often it notices each kind of thing


def novice_move(board: Board, rng: Random) -> Move:
    """It may notice a mate, a piece that can be taken, or that its own move hangs a piece."""
    moves = list(board.legal_moves)
    rng.shuffle(moves)
    sees_mates, sees_captures, is_careful = (rng.random() < _ATTENTION for _ in range(3))

    def appeal(move: Move) -> int:
        gain = _value_at(board, move.to_square) if sees_captures else 0
        if move.promotion == QUEEN:
            gain += 8
        board.push(move)
        if sees_mates and board.is_checkmate():
            gain = 100
        elif is_careful and board.is_attacked_by(board.turn, move.to_square):
            gain -= _value_at(board, move.to_square)
        board.pop()
        return gain

    return max(moves, key=appeal)


def _value_at(board: Board, square: int) -> int:
    return _PIECE_VALUES[board.piece_type_at(square) or 0]
