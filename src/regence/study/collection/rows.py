"""Turns a game into what a collection stores, and back."""

import hashlib
import json
import zlib
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.placement import STARTING_FEN
from regence.pgn.blocks import Block
from regence.pgn.game import Game, main_line
from regence.pgn.limits import MAX_GAME
from regence.pgn.loose_words import RESULTS
from regence.pgn.options import Options
from regence.pgn.parser import Parser
from regence.pgn.record import Record, unpack
from regence.study import facts
from regence.study.names import plain, words_of
from regence.study.openings import add_opening_tags, opening_of
from regence.support.text import encode

# Two games with the same moves are still two games if they differ in any of these.
_OCCASION = (
    "Event", "Site", "Date", "Round", "Result", "Board", "Section", "Stage", "Time", "UTCDate",
    "UTCTime", "StartTime", "EndTime", "Link", "GameId", "GameURL", "FICSGamesDBGameNo",
    "ChapterName", "ChapterURL",
)  # fmt: skip
_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))
_USUAL = Board()
_NOTES = Options(language="English")


class Row(NamedTuple):
    fingerprint: bytes
    white: str
    black: str
    event: str
    opening: str | None
    numbers: tuple[int | None, int | None, int | None, int, int]  # the rest of `games`
    start: str | None
    moves: bytes
    tags: str
    notes: bytes | None


def rows_of(origin: str, games: list[Game]) -> list[Row]:
    return [_row(origin, game) for game in games if game._playable]


def _row(origin: str, game: Game) -> Row:
    tags, record, board = game.headers, main_line(game), game.board()
    usual = not board.chess960 and ("FEN" not in tags or board.fen() == STARTING_FEN)
    start, moves = None if usual else f"{board.variant} {board.fen()}", record.packed()
    opening = opening_of(game)
    notes = zlib.compress(encode(game._movetext()), 1) if record.annotated else None
    ratings = facts.rating(tags, "White"), facts.rating(tags, "Black")
    return Row(
        _fingerprint(game, f"{origin}:{game.line}", start, moves),
        tags["White"].strip(),
        tags["Black"].strip(),
        tags["Event"],
        None if opening is None else str(opening),
        (*ratings, facts.date(tags), RESULTS.index(tags["Result"]), record.plies),
        start,
        moves,
        _JSON.encode(tags),
        notes,
    )


def _fingerprint(game: Game, place: str, start: str | None, moves: bytes) -> bytes:
    tags = game.headers
    players = [_person(tags[side]) for side in ("White", "Black")]
    occasion = [tags.get(name, "").strip("?.- ") for name in _OCCASION]
    # Nothing says that two games with no players are one, except being at one place in one file.
    anonymous = not any(name and name not in ("n n", "nn", "unknown") for name in players)
    identity = "\0".join([*players, *occasion, start or "", place if anonymous else "", ""])
    return hashlib.blake2b(encode(plain(identity)) + moves, digest_size=16).digest()


def _person(name: str) -> str:
    """The same for "Tal, Mikhail" and "Mikhail Tal". A handle is kept as it is."""
    if " " not in name.strip() and "," not in name:
        return name.strip(" ?-").lower()
    surname, _, given = name.partition(",")
    return " ".join(words_of(given) + words_of(surname))


def record_from(start: str | None, moves: bytes) -> Record:
    if start is None:
        return unpack(_USUAL, moves)
    variant, _, fen = start.partition(" ")
    return unpack(Board(fen, variant=variant), moves)


def game_from(start: str | None, moves: bytes, tags: str, notes: bytes | None) -> Game:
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
    add_opening_tags(game)
    return game
