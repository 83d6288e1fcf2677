"""A model of someone who has just learnt the moves. It has no search and no evaluation."""

from random import Random

from regence import Board, Move

_WORTH = (0, 1, 3, 3, 5, 9, 0)
_ATTENTION = 0.6  # how often it notices each kind of thing


def novice_move(board: Board, chance: Random) -> Move:
    """It may notice a mate, a man that can be taken, or that its own move gives a man away."""
    moves = list(board.legal_moves)
    chance.shuffle(moves)
    sees_mates, sees_captures, is_careful = (chance.random() < _ATTENTION for _ in range(3))

    def appeal(move: Move) -> int:
        gain = _worth(board, move.to_square) * sees_captures + 8 * (move.promotion == 5)
        board.push(move)
        if sees_mates and board.is_checkmate():
            gain = 100
        elif is_careful and board.is_attacked_by(board.turn, move.to_square):
            gain -= _worth(board, move.to_square)
        board.pop()
        return gain

    return max(moves, key=appeal)


def _worth(board: Board, square: int) -> int:
    return _WORTH[board.piece_type_at(square) or 0]
