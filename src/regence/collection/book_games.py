"""Tells a book from PGN, and reads one as `convert` reads PGN."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from regence.board.errors import ChessError
from regence.pgn.game import Game
from regence.pgn.issues import EncodingNotice, Issue
from regence.pgn.parser.blocks import Block
from regence.pgn.parser.options import Options, lot
from regence.pgn.parser.parser import Parser
from regence.support.files.streams import Input
from regence.support.text import decode

_GLANCE = 1 << 16  # bytes

_TAG = re.compile(rb'\[ *(?:Event|White|Result|FEN) *["\xe2]')
_MARKED_UP = re.compile(rb"(?i)%PDF-|epub\+zip|<(?:!doctype|html|body|p|div|table|br|pre|h\d)\b")
_COMMENT = re.compile(r"\{[^{}]*+\}")
_MORE = 1.25  # times the moves that PGN's reader finds, for a text to count as a book


def is_book(source: Input, encoding: str | None) -> bool:
    """By which reader finds more moves. A file of sound PGN is known without the other."""
    head = source.glance(_GLANCE)
    if _MARKED_UP.search(head, 0, 8192):
        import regence.notation  # noqa: F401  # first and whole, for the sake of other threads
        from regence.notation.books.sources import is_html, is_packaged

        if is_packaged(head) or (not _TAG.search(head) and is_html(_COMMENT.sub("", decode(head)))):
            return True
    text = b"" if head.startswith(b"PK") else _start_of(head, encoding)
    games = list(Parser(Block(text, ""), Options(), 0))
    is_cut, is_tagged = len(text) >= _GLANCE // 2, bool(_TAG.search(text))
    sound = sum(game.complete and not (game.errors if is_tagged else game.issues) for game in games)
    plies = sum(len(game.mainline_moves()) for game in games)
    if not text.strip() or (plies and sound >= len(games) / (2 if is_tagged else 1) - is_cut / 2):
        return False
    from regence.notation import move_reader, read_text

    # Damaged PGN must be reported as such, and not be repaired as a book would be.
    book = read_text(decode(text), strict=True)
    entries = [entry for game in book._entries for entry in game]
    in_san = sum(move_reader.is_san(entry.printed) for entry in entries)
    if 2 * in_san < len(entries):
        return True
    if is_tagged or ".pgn" in Path(source.name.lower()).suffixes:
        return False
    if plies and not re.search(rb"[{$(]", text) and not any(game.issues for game in book.games):
        has_prose = any(game.errors for game in games)
        return len(entries) >= (plies if has_prose else _MORE * plies)
    if plies or entries:
        return sum(entry.move is not None for entry in entries) > _MORE * plies
    return bool(book.skipped) or (is_cut and text.lstrip()[:1] not in b";%{")


def _start_of(head: bytes, encoding: str | None) -> bytes:
    text = b""
    for stream in Input(head, ".pgn", encoding).streams(lambda *_: None):
        with suppress(ChessError):
            for piece in stream:
                if len(text := (text + piece)[:_GLANCE]) == _GLANCE:
                    break
    return text


def games_in(
    source: Input, options: Options, notation: str | None, fens: Mapping[int, str]
) -> tuple[list[Game], list[Issue]]:
    """Those that are wanted, and every issue of the book in its order."""
    import regence.notation  # noqa: F401  # first and whole, for the sake of other threads
    from regence.notation.books import reader, sources

    try:
        text = sources.text_of(source, options.encoding)
    except sources.UnreadableBookError as error:
        return [], [Issue("", error.reason, "error", source.name)]
    book = reader.read(text, source.name, reader.Wishes(notation, options.strict, fens))
    issues: list[Issue] = [EncodingNotice.of(guess, source.name) for guess in text.guesses]
    issues += [issue for game in book.games for issue in game.issues]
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
