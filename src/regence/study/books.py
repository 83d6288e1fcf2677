"""Tells a book from PGN, and reads one as `convert` reads PGN."""

import re
from collections.abc import Mapping
from contextlib import suppress

from regence.board.errors import ChessError
from regence.pgn.blocks import Block
from regence.pgn.game import Game
from regence.pgn.issues import Issue
from regence.pgn.options import Options, lot
from regence.pgn.parser import Parser
from regence.support.streams import Input
from regence.support.text import decode

GLANCE = 1 << 16  # bytes

_TAG = re.compile(rb'(?m)^\W*\[\s*(?:Event|White|Result|FEN)\s*["\xe2]')
_MARKED_UP = re.compile(rb"(?i)%PDF-|epub\+zip|<(?:!doctype|html|body|p|div|table|br|pre|h\d)\b")
_MORE = 1.25  # times the moves that PGN's reader finds, for a text to count as a book


def is_book(head: bytes, encoding: str | None) -> bool:
    """By which reader finds more moves. A file of sound PGN is known without the other."""
    if _MARKED_UP.search(head, 0, 8192):
        from regence.notation.books import sources

        if sources.is_packaged(head) or (not _TAG.search(head) and sources.is_html(decode(head))):
            return True
    text = b""
    for stream in Input(head, ".pgn", encoding).streams(lambda *_: None):
        with suppress(ChessError):
            for piece in stream:
                if len(text := (text + piece)[:GLANCE]) == GLANCE:
                    break
        break
    games = list(Parser(Block(text, ""), Options(), 0))
    is_cut, is_tagged = len(text) >= GLANCE // 2, bool(_TAG.search(text))
    sound = sum(game.complete and not (game.errors if is_tagged else game.issues) for game in games)
    plies = sum(len(game.mainline_moves()) for game in games)
    if not text.strip() or (plies and sound >= len(games) / (2 if is_tagged else 1) - is_cut / 2):
        return False
    from regence.notation import read_text

    book = read_text(decode(text), strict=plies > 1)
    found = sum(len(game.mainline_moves()) for game in book.games)
    if plies or found:
        return found > _MORE * plies
    return not is_tagged and (is_cut or bool(book.skipped))


def games_in(
    source: Input, options: Options, notation: str | None, fens: Mapping[int, str]
) -> tuple[list[Game], list[Issue]]:
    """Those that are wanted, and every issue of the book in its order."""
    from regence.notation.books import reader, sources

    try:
        text = sources.text_of(source, options.encoding)
    except sources.UnreadableBookError as error:
        return [], [Issue("", error.reason, "error", source.name)]
    book = reader.read(text, source.name, reader.Wishes(notation, options.strict, fens))
    issues = [issue for game in book.games for issue in game.issues]
    for passage in book.skipped:
        reason = f"skipped to line {passage.last_line}: {passage.reason}"
        reason += f"; to read them, give a position as {passage.line}=FEN"
        issues.append(
            Issue(
                passage.text,
                reason,
                "warning" if book.games else "error",
                source.name,
                passage.line,
            )
        )
    if not book.games and not book.skipped:
        issues.append(Issue("", "no moves were found in it, in any notation", "error", source.name))
    games = [
        game
        for place, game in enumerate(book.games)
        if lot(options.seed, place) < options.sample and options.chooses(game.headers)
    ]
    return games, sorted(issues, key=lambda issue: issue.line or 0)
