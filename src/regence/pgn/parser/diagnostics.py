"""Turns the parser's faults into issues: each with its token, its line and its reason in words."""

from collections.abc import Iterable
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.piece import side_name
from regence.pgn.issues import KINDS, Fault, Issue
from regence.pgn.parser.lexer import lines_between
from regence.support.text import decode

_LONGEST_TOKEN = 60


class Misfit(NamedTuple):
    """A move that does not fit. Most are never explained, since another language reads them."""

    board: Board
    spellings: tuple[bytes, ...]

    def __str__(self) -> str:
        place = f"{side_name(self.board.turn)}'s move {self.board.fullmove_number}"
        if len(self.spellings) > 1:
            return f"{place} is ambiguous: write {b' or '.join(self.spellings).decode()}"
        try:
            for spelling in self.spellings:
                self.board.parse_san(spelling.decode())
        except ChessError as error:
            return f"{place} is {error._kind.split()[0]}: {error.reason}"
        return f"{place} is illegal: no pawn can make this capture"


class Explainer:
    """For one block of text, whose faults come in order but for small steps back."""

    def __init__(self, text: bytes, file: str, line: int, strict: bool) -> None:
        self._text, self._file, self._strict = text, file, strict
        self._at, self._line = 0, line

    def issues(self, faults: Iterable[Fault], game: int | None) -> list[Issue]:
        found = []
        for name, start, end, detail in sorted(faults, key=lambda fault: fault[1]):
            if severity := KINDS[name].severity(self._strict):
                reason, token = KINDS[name].reason.format(detail), self._token(start, end)
                found.append(Issue(token, reason, severity, self._file, self._line_of(start), game))
        return found

    def _token(self, start: int, end: int) -> str:
        token = " ".join(decode(self._text[start : min(end, start + 4 * _LONGEST_TOKEN)]).split())
        return token if len(token) <= _LONGEST_TOKEN else f"{token[: _LONGEST_TOKEN - 3]}..."

    def _line_of(self, at: int) -> int:
        lines = lines_between(self._text, min(at, self._at), max(at, self._at))
        self._line += lines if at > self._at else -lines
        self._at = at
        return self._line
