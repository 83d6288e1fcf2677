"""The requests and replies of notations and old books."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from regence.server.schemas import MessageParams, MoveText, RequestModel, ShortText, Step, describe

MAX_CORRECTIONS = 5000


class BookRequest(RequestModel):
    """A text to read, or corrections to one that has been read."""

    text: str = Field("", description="A game or a book, as text or HTML.")
    notation: ShortText | None = Field(
        None, description="A name from `GET /notations`. Without one, it is detected."
    )
    strict: bool = Field(False, description="Do not repair misprints.")
    fens: dict[int, ShortText] = Field(
        {}, max_length=500, description="Starting positions, by the line on which the moves begin."
    )
    corrections: dict[int, MoveText] = Field(
        {}, max_length=MAX_CORRECTIONS, description="Moves in UCI, by the `id` of the printed move."
    )
    book: ShortText | None = Field(
        None,
        description="The `id` of an earlier reading, in place of `text`, `notation` and `strict`.",
    )
    known: list[Annotated[str, Field(max_length=16)]] | None = Field(
        None,
        description="The digests of the games that the client has. The reply leaves those games "
        "out, and its `lines` is empty.",
    )


class Notation(TypedDict):
    """A way of writing moves."""

    name: Annotated[str, describe("The name by which requests ask for it.")]
    example: Annotated[str, describe("A few moves in it.")]


class SquareNames(TypedDict):
    """What each player calls the squares in a notation."""

    white: Annotated[list[str], describe("White's names, from a1 to h8.")]
    black: Annotated[list[str], describe("Black's names, from a1 to h8.")]


class PrintedMove(TypedDict):
    """A move as the book prints it, and how it was read."""

    id: Annotated[int, describe("The id by which it can be corrected.")]
    printed: Annotated[str, describe("The book's own text.")]
    row: Annotated[int, describe("Its index in the reading's `lines`.")]
    step: Annotated[Step | None, describe("The move, or null if the reading has stopped.")]
    doubt: Annotated[str, describe("Why the reading is uncertain. It is empty if it is not.")]
    others: Annotated[list[Step], describe("The other moves that the text could mean.")]


class BookGame(TypedDict):
    """A game in a book."""

    line: Annotated[int, describe("The line on which it begins, counting from 1.")]
    title: Annotated[str, describe("Its players, or else its heading.")]
    variant: Annotated[str, describe("The variant's name.")]
    fen: Annotated[str, describe("The position before its first printed move.")]
    moves: Annotated[list[PrintedMove], describe("Its printed moves.")]
    issues: Annotated[list[str], describe("All the doubts and errors in it.")]
    general_issues: Annotated[
        list[str], describe("Those of the `issues` that are not the `doubt` of any move.")
    ]
    pgn: Annotated[str, describe("The game as PGN.")]


class SkippedPassage(TypedDict):
    """Moves in a book that could not be read as a game."""

    line: Annotated[int, describe("Its first line, counting from 1.")]
    last_line: Annotated[int, describe("Its last line.")]
    text: Annotated[str, describe("How it begins.")]
    reason: Annotated[str, describe("Why it was skipped.")]
    reason_code: Annotated[str, describe("A fixed name for `reason`.")]
    reason_params: MessageParams


class BookReading(TypedDict):
    """The games that were found in a text."""

    id: Annotated[str, describe("Send it as `book` with corrections.")]
    lines: Annotated[list[str], describe("The text's lines. It is empty if `known` was sent.")]
    digests: Annotated[
        list[str], describe("The digest of every game in order, even of those that are left out.")
    ]
    games: Annotated[list[BookGame], describe("The games, apart from those in `known`.")]
    skipped: Annotated[list[SkippedPassage], describe("The passages that could not be read.")]
