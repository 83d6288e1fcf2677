"""Turns the parser's faults into issues, each with its token, its line and its message."""

from collections.abc import Iterable
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import AmbiguousMoveError, ChessError, InvalidMoveError
from regence.board.piece import side_name
from regence.pgn.issues import Issue
from regence.pgn.parser.faults import FAULT_TYPES, Fault, fault_message
from regence.pgn.parser.lexer import lines_between
from regence.support.messages import Message, Series
from regence.support.text import decode

_MAX_TOKEN_CHARS = 60
_MAX_PARAM_CHARS = 120


class UnmatchedMove(NamedTuple):
    """A token that matches no legal move, or several.

    It is explained only when it is reported, since most are read later in another language.
    """

    board: Board
    spellings: tuple[bytes, ...]

    def explain(self) -> Message:
        sans = [spelling.decode() for spelling in self.spellings]
        if len(sans) > 1:
            choices = Series(sans, "or")
            return self._ambiguous(Message("write_one_of", "write {moves}", moves=choices))
        try:
            for san in sans:
                self.board.parse_san(san)
        except AmbiguousMoveError as error:
            return self._ambiguous(error.cause)
        except InvalidMoveError as error:
            return self._malformed(error.cause)
        except ChessError as error:
            return self._illegal(error.cause)
        return self._illegal(Message("no_such_pawn_capture", "no pawn can make this capture"))

    def _ambiguous(self, cause: Message) -> Message:
        move = move_label(self.board)
        return Message(
            "game_move_ambiguous", "{move} is ambiguous: {cause}", move=move, cause=cause
        )

    def _malformed(self, cause: Message) -> Message:
        move = move_label(self.board)
        return Message(
            "game_move_malformed", "{move} is malformed: {cause}", move=move, cause=cause
        )

    def _illegal(self, cause: Message) -> Message:
        move = move_label(self.board)
        return Message("game_move_illegal", "{move} is illegal: {cause}", move=move, cause=cause)


def move_label(board: Board, number: int | None = None) -> Message:
    """Names the move that is due, as in "White's move 3". `number` overrides the board's."""
    return Message(
        "side_move_number",
        "{side}'s move {number}",
        side=side_name(board.turn),
        number=board.fullmove_number if number is None else number,
    )


class IssueReporter:
    """Makes the issues of one block of text.

    Faults arrive almost in order, so each line number is counted from the one before.
    """

    def __init__(self, text: bytes, file: str, line: int, strict: bool) -> None:
        self._text = text
        self._file = file
        self._strict = strict
        self._offset = 0
        self._line = line

    def issues(self, faults: Iterable[Fault], game: int | None) -> list[Issue]:
        """The issues for those faults that this mode reports, in the order of the text."""
        issues = []
        for code, start, end, params in sorted(faults, key=lambda fault: fault[1]):
            fault_type = FAULT_TYPES[code]
            severity = fault_type.severity(self._strict)
            if not severity:
                continue
            reason = fault_type.message
            if params:
                resolved = {name: _resolve_param(value) for name, value in params.items()}
                reason = fault_message(code, **resolved)
            token = self._token(start, end)
            issues.append(Issue(token, reason, severity, self._file, self._line_at(start), game))
        return issues

    def _token(self, start: int, end: int) -> str:
        raw = self._text[start : min(end, start + 4 * _MAX_TOKEN_CHARS)]
        return _shorten(" ".join(decode(raw).split()), _MAX_TOKEN_CHARS)

    def _line_at(self, offset: int) -> int:
        if offset > self._offset:
            self._line += lines_between(self._text, self._offset, offset)
        else:
            self._line -= lines_between(self._text, offset, self._offset)
        self._offset = offset
        return self._line


def _resolve_param(value: object) -> object:
    if isinstance(value, UnmatchedMove):
        return value.explain()
    if isinstance(value, str):
        return _shorten(value, _MAX_PARAM_CHARS)
    return value


def _shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 3]}..."
