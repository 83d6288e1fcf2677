"""A line as a reader plays it through, and the material that a phrase names."""

import re
from collections import Counter
from collections.abc import Sequence

import chess

VALUES = {"pawn": 1, "knight": 3, "bishop": 3, "piece": 3, "rook": 5, "queen": 9, "king": 100}
_NUMBERS = {"a": 1, "the": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
            "eight": 8}  # fmt: skip


class UntrueError(Exception):
    pass


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise UntrueError(complaint)


def name_at(board: chess.Board, square: int) -> str:
    kind = board.piece_type_at(square)
    return chess.piece_name(kind) if kind else ""


def value_at(board: chess.Board, square: int) -> int:
    return VALUES.get(name_at(board, square), 0)


def square_of(board: chess.Board, words: str, color: chess.Color) -> int:
    """Of "the knight on e5", which must stand there."""
    _, name, _, place = words.split()
    square = chess.parse_square(place)
    require(name_at(board, square) == name and board.color_at(square) == color, f"no {words}")
    return square


def victim_square(board: chess.Board, move: chess.Move) -> int | None:
    if board.is_en_passant(move):
        return chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square))
    return move.to_square if board.is_capture(move) else None


def after(board: chess.Board, move: chess.Move) -> chess.Board:
    board = board.copy(stack=False)
    board.push(move)
    return board


def profit_on(board: chess.Board, square: int) -> int:
    """The most that the mover can make by captures on a square, in any order."""
    captures = board.generate_legal_captures(to_mask=chess.BB_SQUARES[square])
    prize = value_at(board, square) or 1
    return max([0, *(prize - profit_on(after(board, move), square) for move in captures)])


class Material:
    """What one side has taken and given, as in "the exchange and a pawn for a knight"."""

    def __init__(self, phrase: str) -> None:
        self.phrase = phrase
        won, _, given = phrase.partition(" for ")
        self.won, self.given = self._read(won), self._read(given)
        if self.won.pop("exchange", 0):
            self.won["rook"] += 1
            self.given["piece"] += 1
        self.points = _worth(self.won) - _worth(self.given)
        self.values_won = {VALUES[name] for name in self.won}
        require(self.points > 0, f"{phrase} is no gain")

    @staticmethod
    def _read(words: str) -> Counter[str]:
        found = Counter[str]()
        for item in filter(None, re.split(", | and ", words)):
            number, _, name = item.partition(" ")
            name = name.removesuffix("s")
            require(number in _NUMBERS and name in {*VALUES, "exchange"}, f"unknown words: {item}")
            found[name] += _NUMBERS[number]
        return found

    def is_exactly(self, balance: dict[str, int]) -> bool:
        """A knight for a bishop is an even trade, which need not be named."""
        named = {name: self.won[name] - self.given[name] for name in VALUES}
        minors = ("knight", "bishop", "piece")
        return (
            all(named[name] == balance[name] for name in ("pawn", "rook", "queen"))
            and sum(named[name] for name in minors) == balance["knight"] + balance["bishop"]
            and all(
                named[name] * (balance[name] - named[name]) >= 0 for name in ("knight", "bishop")
            )
        )


def _worth(counts: dict[str, int]) -> int:
    return sum(VALUES[name] * count for name, count in counts.items())


class Line:
    """`boards[n]` is the position after n half-moves."""

    def __init__(self, start: chess.Board, ucis: Sequence[str]) -> None:
        self.boards = [start.copy()]
        self.moves: list[chess.Move] = []
        self.sans: list[str] = []
        for uci in ucis:
            board = self.boards[-1].copy()
            try:
                move = board.parse_uci(uci)
            except ValueError:
                raise UntrueError(f"{uci} is illegal") from None
            self.moves.append(move)
            self.sans.append(board.san_and_push(move))
            self.boards.append(board)

    @property
    def end(self) -> chess.Board:
        return self.boards[-1]

    def text(self, first: int, stop: int) -> str:
        words = []
        for ply in range(first, stop):
            board = self.boards[ply]
            number = f"{board.fullmove_number}{'.' if board.turn else '...'}"
            words.append((number if board.turn or ply == first else "") + self.sans[ply])
        return " ".join(words)

    def quoted(self, text: str, first: int) -> int:
        """The half-moves to the end of a quotation, which must start at `first`."""
        stop = first + len(text.split())
        is_there = stop <= len(self.moves) and self.text(first, stop) == text
        require(is_there, f"{text} is not in the line that is shown")
        return stop

    def ply_of(self, text: str, first: int) -> int:
        """Of one move by the side that plays at `first`."""
        plies = [ply for ply in range(first, len(self.moves), 2) if self.text(ply, ply + 1) == text]
        require(plies, f"{text} is not in the line that is shown")
        return plies[0]

    def balance(self, side: chess.Color, plies: int, shared_capture: str = "") -> dict[str, int]:
        """By counting the pieces. `shared_capture` is one that the mover takes; it is left out."""
        found = dict.fromkeys(map(chess.piece_name, chess.PIECE_TYPES), 0)
        for board, sign in ((self.boards[plies], 1), (self.boards[0], -1)):
            for piece in board.piece_map().values():
                found[chess.piece_name(piece.piece_type)] += sign if piece.color == side else -sign
        if shared_capture:
            found[shared_capture] -= 1 if side == self.boards[0].turn else -1
        return found

    def points(self, side: chess.Color, plies: int) -> int:
        return _worth(self.balance(side, plies))

    def result(self, side: chess.Color, shared_capture: str = "") -> int:
        """The points at the end, once a capture that is the last move has been answered."""
        points = _worth(self.balance(side, len(self.moves), shared_capture))
        last = self.moves[-1]
        if self.boards[-2].is_capture(last) or last.promotion:
            points += profit_on(self.end, last.to_square) * (1 if self.end.turn == side else -1)
        return points

    def taken_on(self, square: int, since: int = 0) -> int | None:
        """Like `capture_ply`, but only if the piece has stayed on that square."""
        ply = self.capture_ply(square, since)
        if ply is None or any(move.from_square == square for move in self.moves[since:ply]):
            return None
        return ply if victim_square(self.boards[ply], self.moves[ply]) == square else None

    def capture_ply(self, square: int, since: int = 0) -> int | None:
        """The half-move, from 0, that takes the piece which is on a square at `since`."""
        for ply in range(since, len(self.moves)):
            board, move = self.boards[ply], self.moves[ply]
            if victim_square(board, move) == square:
                return ply
            if board.is_castling(move) and name_at(self.boards[ply + 1], square) != "rook":
                rooks = self.boards[ply + 1].rooks & ~board.rooks
                has_moved = name_at(board, square) == "rook" and rooks
                square = chess.lsb(rooks) if has_moved else square
            elif move.from_square == square:
                square = move.to_square
        return None
