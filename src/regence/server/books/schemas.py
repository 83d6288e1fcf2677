"""The requests and replies of notations and books."""

from pydantic import Field
from typing_extensions import TypedDict

from regence.server.lobby.schemas import Line, Step
from regence.server.schemas import RequestModel, ShortText


class Typed(Line):
    notation: ShortText | None = Field(None, description="Another that the last move may be in.")


class Record(RequestModel):
    text: str = Field(description="PGN or BPGN.")
    game: int = Field(1, ge=1, le=10**6, description="Which, if it has several.")


class Notation(TypedDict):
    name: str
    example: str


class SquareNames(TypedDict):
    """From a1 to h8, as each player calls them."""

    white: list[str]
    black: list[str]


class PrintedMove(TypedDict):
    id: int
    printed: str
    row: int  # in the book's lines, from 0
    step: Step | None  # None where the reading has stopped
    doubt: str
    others: list[Step]


class BookGame(TypedDict):
    line: int
    title: str
    variant: str
    fen: str  # before its first printed move
    moves: list[PrintedMove]
    issues: list[str]
    pgn: str


class Skipped(TypedDict):
    line: int
    last_line: int
    text: str
    reason: str


class Book(TypedDict):
    lines: list[str]
    games: list[BookGame]
    skipped: list[Skipped]
