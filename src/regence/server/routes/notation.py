"""Notations, and the reading of old books."""

from typing import Annotated, cast

from fastapi import APIRouter, Query

from regence import BLACK, WHITE, Move
from regence.notation.books import reader, sources
from regence.notation.books.transcript import Entry
from regence.notation.names import examples, notation_named
from regence.notation.spelling import score_of, square_names
from regence.pgn import Game
from regence.server.access.enforcement import InRoom, Visitor
from regence.server.errors import conflict
from regence.server.play import views
from regence.server.replies import Book, BookGame, Notation, PrintedMove, Skipped, SquareNames
from regence.server.requests import Pages
from regence.server.services import Server

router = APIRouter(tags=["Notation"])

PAGE = 20_000  # characters that count as one request against the limit


@router.get("/notations")
async def notations() -> list[Notation]:
    return [{"name": name, "example": example} for name, example in examples().items()]


@router.get("/notations/{name}/squares")
async def squares(name: str) -> SquareNames:
    notation = notation_named(name)
    return {"white": square_names(notation, WHITE), "black": square_names(notation, BLACK)}


@router.get("/games/{game}/moves")
async def moves(
    room: InRoom,
    server: Server,
    notation: str = "algebraic",
    after: Annotated[int, Query(ge=0)] = 0,
) -> list[str]:
    """A game's moves in any notation, without the first `after` of them."""
    async with server.hall.reading(room):
        board = room.game.board
        if room.game.rules.kriegspiel and not room.game.outcome():
            raise conflict("The moves of Kriegspiel are secret until it is over.")
    return await server.hall.workers.judge(lambda: score_of(board, notation_named(notation), after))


@router.post("/books")
async def read_book(pages: Pages, server: Server, visitor: Visitor) -> Book:
    """The games in a text, with each doubt. Nothing is stored."""
    server.rates.spend("replays", visitor.address, 1 + len(pages.text) // PAGE)
    corrections = {id: Move.from_uci(uci) for id, uci in pages.corrections.items()}

    def read() -> Book:
        text = sources.from_string(pages.text.encode(errors="replace").decode(), "<text>")
        book = reader.read(
            text, "<text>", reader.Wishes(pages.notation, pages.strict, pages.fens, corrections)
        )
        return {
            "lines": text.lines,
            "games": list(map(_game, book.games, book._entries)),
            "skipped": [cast(Skipped, passage._asdict()) for passage in book.skipped],
        }

    return await server.hall.workers.read(read)


def _game(game: Game, entries: list[Entry]) -> BookGame:
    board = game.end().board()
    for _ in filter(lambda entry: entry.move is not None, entries):
        board.pop()
    fen, moves = board.fen(), list[PrintedMove]()
    for entry in entries:
        others = [views.step(board.copy(stack=False), move) for move in entry.others]
        step = None if entry.move is None else views.step(board, entry.move)
        moves.append(
            {
                "id": entry.offset,
                "printed": entry.printed,
                "row": entry.row,
                "step": step,
                "doubt": entry.doubt,
                "others": others,
            }
        )
    names = [name for side in ("White", "Black") if (name := game.headers[side]) != "?"]
    title = " – ".join(names) if len(names) == 2 else game.headers["Event"].strip("?")
    return {
        "line": game.line or 0,
        "title": title or f"The game on line {game.line}",
        "variant": board.variant,
        "fen": fen,
        "moves": moves,
        "issues": [f"Line {issue.line}: {issue.message}" for issue in game.issues],
        "pgn": str(game),
    }
