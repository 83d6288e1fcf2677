"""A bughouse match as BPGN records it: the moves of both boards, in the order of time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from regence import laws
from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.variants.bughouse import prize, receive
from regence.pgn.export_format import write_tags
from regence.pgn.issues import Issue

_WIDTH = 79
ROSTER = (
    {"Event": "?", "Site": "?", "Date": "????.??.??"}
    | dict.fromkeys(("WhiteA", "BlackA", "WhiteB", "BlackB"), "?")
    | {"Result": "*"}
)


class BughouseMove(NamedTuple):
    board: int  # 0 for A, 1 for B
    move: Move
    clock: float | None = None  # the mover's seconds after it
    comment: str = ""


@dataclass
class BughouseGame:
    """`str(game)` is its BPGN. A result is that of White on board A and his partner."""

    headers: dict[str, str] = field(default_factory=ROSTER.copy)
    moves: list[BughouseMove] = field(default_factory=list)
    comment: str = ""  # before the first move
    issues: list[Issue] = field(default_factory=list, compare=False)

    @classmethod
    def from_match(
        cls, match: laws.Bughouse, headers: Mapping[str, str] | None = None
    ) -> "BughouseGame":
        game = cls(ROSTER | dict(headers or {}) | {"Result": match.result()})
        game.headers["TimeControl"] = match.games[0].rules.time.pgn()
        starts = [played.start_board for played in match.games]
        if starts != [Board(variant="bughouse")] * 2:
            game.headers["FEN"] = " | ".join(start.fen() for start in starts)
        for board, event in match.moves():
            clock = event.clocks_ms[bool(event.by)] // 100 / 10 if event.clocks_ms else None
            game.moves.append(BughouseMove(board, Move.from_uci(event.move or ""), clock))
        if (ending := match.outcome()) and game.moves:
            game.moves[-1] = game.moves[-1]._replace(comment=ending.reason)
        elif ending:
            game.comment = ending.reason
        return game

    @property
    def errors(self) -> list[Issue]:
        return [issue for issue in self.issues if issue.severity == "error"]

    def boards(self) -> tuple[Board, Board]:
        """New boards at the start."""
        if not (text := self.headers.get("FEN", "").strip()):
            return Board(variant="bughouse"), Board(variant="bughouse")
        if text.count("|") != 1:
            raise ChessError(text, "bughouse needs two FENs, with | between them")
        a, b = (Board(fen.strip(), variant="bughouse") for fen in text.split("|"))
        return a, b

    def replay(self) -> Iterator[tuple[BughouseMove, str, tuple[Board, Board]]]:
        """Each move, its label and SAN ("2b. N@f6"), and the same two boards after it."""
        boards = self.boards()
        for entry in self.moves:
            board = boards[entry.board]
            letter = "AB"[entry.board] if board.turn else "ab"[entry.board]
            san = board.san(entry.move)
            label = f"{board.fullmove_number}{letter}. {'P' * san.startswith('@')}{san}"
            play(boards, entry.board, entry.move)
            yield entry, label, boards

    def __str__(self) -> str:
        words = _braced(self.comment)
        for entry, label, _ in self.replay():
            clock = "" if entry.clock is None else f" {{{round(entry.clock, 3):.10g}}}"
            words.append(label + clock)
            words += _braced(entry.comment)
        lines = [""]
        for word in [*words, self.headers.get("Result", "*")]:
            # A line that starts with a bracket would look like a tag.
            if lines[-1] and len(lines[-1]) + len(word) >= _WIDTH and word[0] not in "[%":
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        return "\n".join([write_tags(ROSTER | self.headers), *lines])


def play(boards: tuple[Board, Board], number: int, move: Move) -> None:
    board = boards[number]
    if man := prize(board, move):
        receive(boards[1 - number], not board.turn, man)
    board.push(move)


def _braced(comment: str) -> list[str]:
    """A bare number would be read as a clock, which BPGN's C: prevents."""
    text = " ".join(comment.replace("}", ")").split())
    return (
        f"{{{'C:' * (not text[0].isalpha() or text.startswith('C:'))}{text}}}".split()
        if text
        else []
    )
