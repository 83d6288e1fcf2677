"""A position that remembers where each piece started, as descriptive notation needs."""

from collections.abc import Iterator
from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import KING, PAWN, QUEEN

UNKNOWN_FILE = 8

_RANK_BITS = 56
_C_FILE, _D_FILE, _F_FILE, _G_FILE, _H_FILE = 2, 3, 5, 6, 7


class TrackedPosition(NamedTuple):
    """`home_files` has, for each square, the file that its piece started on, or UNKNOWN_FILE."""

    board: Board
    home_files: bytes

    @classmethod
    def from_board(cls, board: Board) -> "TrackedPosition":
        """The position after the board's moves."""
        *_, (last, _) = cls.replay(board)
        return last

    @classmethod
    def replay(cls, board: Board) -> Iterator[tuple["TrackedPosition", Move]]:
        """The position before each of the board's moves, and then the last with a null move."""
        # The moves are taken back, since a bughouse board cannot be replayed from its start.
        board = board.copy()
        history = [(board.copy(stack=False), Move.null())]
        for _ in board.move_stack:
            move = board.pop()
            history.append((board.copy(stack=False), move))
        home_files = _initial_home_files(board)
        while history:
            before, move = history.pop()
            position = cls(before, home_files)
            yield position, move
            if history:
                home_files = position.after(move).home_files

    def after(self, move: Move) -> "TrackedPosition":
        """A new position, with the move played."""
        board = self.board.copy(stack=False)
        home_files = bytearray(self.home_files)
        origin, target = move.from_square, move.to_square
        home = home_files[origin]
        home_files[origin] = UNKNOWN_FILE
        if move and board.piece_type_at(origin) == KING and board.is_castling(move):
            a_file = origin & _RANK_BITS
            kingside = target > origin
            corner = a_file + _H_FILE if kingside else a_file
            rook = target if board.chess960 else corner
            rook_home = home_files[rook]
            home_files[rook] = UNKNOWN_FILE
            home_files[a_file + (_F_FILE if kingside else _D_FILE)] = rook_home
            target = castled_king_square(move)
        home_files[target] = UNKNOWN_FILE if move.promotion or move.drop else home
        board.push(move)
        return TrackedPosition(board, bytes(home_files) if move else self.home_files)


def castled_king_square(move: Move) -> int:
    """Where the king ends up, which in Chess960 is not the move's target."""
    file = _G_FILE if move.to_square > move.from_square else _C_FILE
    return move.from_square & _RANK_BITS | file


def en_passant_victim_square(move: Move) -> int:
    return move.from_square & _RANK_BITS | move.to_square & 7


def _initial_home_files(board: Board) -> bytes:
    """In a position that was set up, a rook, knight or bishop is known only on its back rank."""
    home_files = bytearray([UNKNOWN_FILE] * 64)
    for square, piece in board.piece_map().items():
        back_rank = 0 if piece.color else 7
        if piece.piece_type in (PAWN, KING, QUEEN) or square >> 3 == back_rank:
            home_files[square] = square & 7
    return bytes(home_files)
