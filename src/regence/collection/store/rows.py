"""Turns a game into what a collection stores, and back."""

import json
import zlib
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.placement import STARTING_FEN
from regence.collection import tag_values
from regence.collection.openings import opening_of
from regence.collection.store.duplicates import fingerprint, is_nameless
from regence.pgn.game import Game, main_line
from regence.pgn.parser.blocks import Block
from regence.pgn.parser.lenient_tokens import RESULTS
from regence.pgn.parser.limits import MAX_GAME
from regence.pgn.parser.options import Options
from regence.pgn.parser.parser import Parser
from regence.pgn.record import Record, unpack
from regence.support.text import encode

_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))
_USUAL = Board()
_NOTES = Options(language="English")


class Row(NamedTuple):
    fingerprint: bytes
    nameless_at: int | None  # its line, if it names no player
    white: str
    black: str
    event: str
    opening: str | None
    numbers: tuple[int | None, int | None, int | None, int, int]  # the rest of `games`
    start: str | None
    moves: bytes
    tags: str
    notes: bytes | None
    complete: bool


def rows_of(games: list[Game]) -> list[Row | None]:
    """None for a game whose start cannot be played."""
    return [_row(game) if game._playable else None for game in games]


def _row(game: Game) -> Row:
    tags, record, board = game.headers, main_line(game), game.board()
    usual = board.variant == "standard" and ("FEN" not in tags or board.fen() == STARTING_FEN)
    start, moves = None if usual else f"{board.variant} {board.fen()}", record.packed()
    opening = opening_of(game)
    notes = zlib.compress(encode(game._movetext()), 1) if record.annotated else None
    ratings = tag_values.rating(tags, "White"), tag_values.rating(tags, "Black")
    return Row(
        fingerprint(tags, start, moves),
        game.line if is_nameless(tags) else None,
        tags["White"].strip(),
        tags["Black"].strip(),
        tags["Event"],
        None if opening is None else str(opening),
        (*ratings, tag_values.date(tags), RESULTS.index(tags["Result"]), record.plies),
        start,
        moves,
        _JSON.encode(tags),
        notes,
        game.complete,
    )


def record_from(start: str | None, moves: bytes) -> Record:
    if start is None:
        return unpack(_USUAL, moves)
    variant, _, fen = start.partition(" ")
    return unpack(Board(fen, variant=variant), moves)


def game_from(
    start: str | None, moves: bytes, tags: str, notes: bytes | None, complete: bool
) -> Game:
    try:
        game = Game(json.loads(tags))
        movetext = notes and zlib.decompressobj().decompress(notes, 2 * MAX_GAME)
    except (ValueError, TypeError, zlib.error) as error:
        raise ChessError(str(tags), f"this stored game is damaged: {error}") from None
    game._record = record_from(start, moves)
    if movetext:
        variant, _, fen = (start or "standard").partition(" ")
        text = encode(f'[Variant "{variant}"][FEN "{fen}"]\n') + movetext
        game._record = next(Parser(Block(text, ""), _NOTES, None), game)._record
        if main_line(game).packed() != moves:
            raise ChessError(str(tags), "this stored game is damaged: its notes have other moves")
    game.complete = bool(complete)
    return game
