"""What there is to show, apart from how it is shown."""

from collections import Counter
from dataclasses import dataclass

from regence import BISHOP, KNIGHT, PAWN, QUEEN, ROOK, Board, Color, Piece, Square

_POINTS = {QUEEN: 9, ROOK: 5, BISHOP: 3, KNIGHT: 3, PAWN: 1}


@dataclass(frozen=True)
class Scene:
    board: Board
    bottom: Color
    names: dict[Color, str]
    clocks: dict[Color, float]
    hidden: bool  # blindfold: only the players are shown
    title: str  # which of several boards, or the score of a match

    def time(self, color: Color) -> str:
        """As a clock shows it, with tenths when they matter; empty if there is no clock."""
        if color not in self.clocks:
            return ""
        tenths = int(10 * self.clocks[color])
        minutes, seconds = divmod(tenths // 10, 60)
        hours, minutes = divmod(minutes, 60)
        if hours >= 48:
            return f"{hours // 24} days"
        if hours:
            return f"{hours}:{minutes:02}:{seconds:02}"
        return f"{minutes}:{seconds:02}" + (f".{tenths % 10}" if tenths < 200 else "")

    def last_move(self) -> tuple[Square, ...]:
        """Its origin and destination."""
        return tuple(
            at for move in self.board.move_stack[-1:] for at in (move.from_square, move.to_square)
        )

    def checked_king(self) -> Square | None:
        return self.board.king(self.board.turn) if self.board.is_check() else None

    def spoils(self, color: Color) -> tuple[list[Piece], int]:
        """The enemy men that `color` is ahead by, and its lead in points."""
        surplus = Counter(
            {
                kind: len(self.board.pieces(kind, color)) - len(self.board.pieces(kind, not color))
                for kind in _POINTS
            }
        )
        lead = sum(_POINTS[kind] * count for kind, count in surplus.items())
        return [Piece(kind, not color) for kind in surplus.elements()], lead

    def score_sheet(self) -> list[tuple[int, str, str]]:
        """A row for each move number: White's move and Black's."""
        board = self.board.root()
        first, sans = board.fullmove_number, [] if board.turn else ["..."]
        for move in self.board.move_stack:
            sans.append(board.san(move))
            board.push(move)
        rows = zip(sans[::2], [*sans[1::2], ""], strict=False)
        return [(number, *row) for number, row in enumerate(rows, first) if row != ("...", "")]
