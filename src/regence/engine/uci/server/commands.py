"""Reads the arguments of `position` and `go`."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.engine.limit import Limit
from regence.engine.uci.go_keywords import COUNT_KEYWORDS, TIME_KEYWORDS
from regence.support.messages import Message

_LARGEST = 10**18
_KEYWORDS = {*TIME_KEYWORDS, *COUNT_KEYWORDS, "searchmoves", "infinite", "ponder"}


class GoCommand(NamedTuple):
    limit: Limit
    searchmoves: list[Move]
    infinite: bool
    ponder: bool


def read_number(name: str, text: str) -> int:
    """Some GUIs send a fraction of a millisecond, which is dropped."""
    match = re.fullmatch(r"([+-]?[0-9]{1,100})(\.[0-9]*)?", text)
    if not match:
        raise ChessError(text, Message("not_a_number", "{name} must be a number", name=name))
    return max(-_LARGEST, min(_LARGEST, int(match[1])))


def read_position(words: list[str], variant: str) -> Board:
    end = words.index("moves") if "moves" in words else len(words)
    start = words[:end]
    if "fen" not in start and "startpos" not in start:
        raise ChessError(
            " ".join(words), Message("no_start_position", "position takes startpos or fen")
        )
    board = Board(variant=variant)
    if "fen" in start:
        board.set_fen(" ".join(start[start.index("fen") + 1 :]))
    for uci in words[end + 1 :]:
        board.push_uci(uci)
    return board


def read_go(words: list[str], board: Board, on_error: Callable[[ChessError], object]) -> GoCommand:
    """A GUI waits for a move whatever it sent, so a bad argument is reported and ignored."""
    fields: dict[str, Any] = {}
    moves: list[Move] = []
    keyword = ""
    for word in words:
        try:
            if word in _KEYWORDS:
                keyword = word
            elif keyword == "searchmoves":
                moves.append(board.parse_uci(word))
            elif keyword in TIME_KEYWORDS or keyword in COUNT_KEYWORDS:
                name = keyword
                keyword = ""
                # A limit that cannot be read must not leave the search without one.
                fields |= _limit_field(name, 0)
                fields |= _limit_field(name, read_number(name, word))
        except ChessError as error:
            on_error(error)
    searchmoves = [move for move in moves if move]  # A null move cannot be searched.
    return GoCommand(Limit(**fields), searchmoves, "infinite" in words, "ponder" in words)


def _limit_field(keyword: str, number: int) -> dict[str, float | None]:
    if keyword in TIME_KEYWORDS:
        return {TIME_KEYWORDS[keyword]: max(0, number) / 1000}
    if keyword == "movestogo" and number <= 0:
        return {COUNT_KEYWORDS[keyword]: None}
    return {COUNT_KEYWORDS[keyword]: max(1, number)}
