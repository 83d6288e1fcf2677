"""What the tables say about the moves of a drill, and what a side can force in the next few."""

from collections.abc import Iterator
from contextlib import contextmanager

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Color
from regence.tablebase.errors import missing_table_error
from regence.tablebase.moves import ProbeBoard, rank_moves
from regence.tablebase.repetitions import has_repeated, repeating_reply
from regence.tablebase.result import Probe
from regence.tablebase.tables import ending_of

FORESIGHT = 3  # A forced gain of material is seen this many moves ahead.

_VALUES = {PAWN: 1, KNIGHT: 3, BISHOP: 3, ROOK: 5, QUEEN: 9, KING: 0}


@contextmanager
def after(board: Board, move: Move) -> Iterator[None]:
    """The move stays on the board for the length of the block."""
    board.push(move)
    try:
        yield
    finally:
        board.pop()


def material(board: Board, color: Color) -> int:
    pieces = board.piece_map().values()
    return sum(_VALUES[piece.piece_type] for piece in pieces if piece.color == color)


def balance(board: Board, color: Color) -> int:
    """How much material `color` is ahead, in pawns."""
    return material(board, color) - material(board, not color)


def is_drawn(board: Board) -> bool:
    """Whether the game has ended in a draw. In a drill, a draw that can be claimed is claimed."""
    return (
        board.is_stalemate()
        or board.is_insufficient_material()
        or board.is_fifty_moves()
        or board.is_repetition(3)
    )


class Outcomes:
    """Asks the tables. A missing one of five pieces raises `MissingTableError`."""

    def __init__(self, probe: ProbeBoard) -> None:
        self._probe = probe

    def of_position(self, board: Board) -> Probe:
        found = self._probe(board)
        if found is None:
            raise missing_table_error(ending_of(board) or board.fen())
        return found

    def of_moves(self, board: Board) -> dict[Move, Probe]:
        """Every legal move with its outcome for the mover, best first."""
        found = rank_moves(board, self._probe)
        if found is None:
            raise missing_table_error(ending_of(board) or board.fen())
        return found

    def result_of(self, board: Board, move: Move) -> int:
        """1, 0 or -1 for the mover. It ignores repetition."""
        board.push(move)
        result = -self.of_position(board).result
        board.pop()
        return result

    def holding_moves(self, board: Board, result: int) -> list[Move]:
        """The moves that keep at least this result, best first."""
        return [move for move in self.of_moves(board) if self.keeps(board, move, result)]

    def advisable_moves(self, board: Board, result: int) -> list[Move]:
        """Those holding moves after which no answer leaves the winner only repetitions."""
        holding = self.holding_moves(board, result)
        if result <= 0 or not has_repeated(board):
            return holding
        return [move for move in holding if self._has_way_on(board, move)]

    def _has_way_on(self, board: Board, move: Move) -> bool:
        with after(board, move):
            for reply in list(board.legal_moves):
                with after(board, reply):
                    if not any(self.keeps(board, other, 1) for other in list(board.legal_moves)):
                        return False
        return True

    def keeps(self, board: Board, move: Move, result: int) -> bool:
        """Whether the move keeps at least this result, repetitions included."""
        with after(board, move):
            if board.is_repetition(3):
                return result <= 0
        if self.result_of(board, move) < result:
            return False
        return result <= 0 or repeating_reply(board, move) is None

    def trap_share(self, board: Board) -> float:
        """In a drawn position, the share of the plausible moves that lose.

        A move that simply leaves a piece to be taken is not plausible.
        """
        holding = losing = 0
        for move in list(board.legal_moves):
            if self.result_of(board, move) >= 0:
                holding += 1
            elif not _hangs_piece(board, move):
                losing += 1
        return losing / max(1, holding + losing)

    def gaining_move(self, board: Board, moves: int) -> Move | None:
        """In a drawn position, the quickest way to gain material within so many moves."""
        before = balance(board, board.turn)
        gains = (self._gaining_move(board, depth, before) for depth in range(1, moves + 1))
        return next(filter(None, gains), None)

    def _gaining_move(self, board: Board, moves: int, before: int) -> Move | None:
        for move in list(board.legal_moves):
            is_gain = board.is_capture(move) or bool(move.promotion)
            if (is_gain or moves > 1) and self.result_of(board, move) >= 0:
                with after(board, move):
                    if self._must_concede(board, moves - 1, before, is_gain=is_gain):
                        return move
        return None

    def _must_concede(self, board: Board, moves: int, before: int, *, is_gain: bool) -> bool:
        """Whether the side to move ends up with less material, whichever way it keeps the draw."""
        gainer = not board.turn
        replies = sorted(board.legal_moves, key=board.gives_check, reverse=True)  # likeliest first
        for reply in replies:
            if self.result_of(board, reply) < 0:
                continue
            with after(board, reply):
                if is_gain and balance(board, gainer) > before:
                    continue
                # An exchange is followed to its end, however few moves are left.
                if self._gaining_move(board, 1 if is_gain else moves, before) is None:
                    return False
        return is_gain or bool(replies)


def _hangs_piece(board: Board, move: Move) -> bool:
    if board.is_capture(move):
        return True  # It loses, so the piece is taken back.
    with after(board, move):
        return any(
            board.is_capture(reply)
            and board.piece_type_at(reply.to_square) != PAWN
            and not (
                board.piece_type_at(reply.from_square) != PAWN
                and board.is_attacked_by(not board.turn, reply.to_square)
            )
            for reply in board.legal_moves
        )
