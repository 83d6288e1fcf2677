"""Finds where a game ends that has no tags, no move numbers and no result.

Such games are usually one to a line, but one game may also run over several lines. Only the
chess can tell: a line starts a new game if it reads better from the starting position.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.text.piece_letters import ENGLISH, LANGUAGES
from regence.pgn.parser.lenient_tokens import MOVE, NUMBER, RESULT, tokens_of

_PART = re.compile(rb"\{[^{}]*+\}|;[^\r\n]*+|\r*+\n|\r|[^\s{}();]++|\S")
_LINE = re.compile(rb"[^\r\n]{0,400}")
_LOOKAHEAD = 12  # half-moves
_WRAPPED = 10  # half-moves, the fewest on a full line
_CONVINCING = 4  # half-moves that are unlikely to fit by chance


class _Word(NamedTuple):
    at: int
    breaks: int  # line ends since the move before
    spellings: tuple[bytes, ...]


def next_game_in(text: bytes, start: int, language: str | None) -> int:
    """Where the game after the one at `start` begins, or the end of the text if no line does."""
    words = _words(text, start, language or _language_at(text, start))
    ahead = list(islice(words, _LOOKAHEAD))
    board: Board | None = Board()  # None after a move that does not fit
    lines = on_line = 0
    while ahead:
        word = ahead[0]
        if word.breaks and on_line:
            lines += 1
            if _starts_a_game(ahead, board, on_line, lines):
                return word.at
            on_line = 0
        if board is not None and not _play(board, word):
            board = None
        on_line += 1
        ahead = [*ahead[1:], *islice(words, 1)]
    return len(text)


def _starts_a_game(ahead: list[_Word], board: Board | None, before: int, lines: int) -> bool:
    """The line before has `before` moves, and the game so far has `lines` lines."""
    ahead = ahead[: _count_until(ahead, breaks=2)]
    afresh, length = _fitting(Board(), ahead), _count_until(ahead, breaks=1)
    if afresh < min(length, _CONVINCING):
        return False
    going_on = 0 if board is None else _fitting(board.copy(stack=False), ahead)
    is_apart = ahead[0].breaks > 1
    if going_on >= afresh:
        # Both readings fit. A short line was not wrapped, so it is a game of its own.
        is_one_line = lines == 1 and before > 2 and (is_apart or before < _WRAPPED)
        runs_on = length < going_on == _LOOKAHEAD
        return going_on == afresh and is_one_line and (is_apart or (length > 2 and not runs_on))
    # One or two moves to a line is how a single game is listed, and one may be a misprint.
    is_listed = length <= 2 and lines > 1 and not is_apart
    return not is_listed or afresh >= going_on + _CONVINCING


def _count_until(words: list[_Word], breaks: int) -> int:
    return next((n for n, word in enumerate(words) if n and word.breaks >= breaks), len(words))


def _fitting(board: Board, words: list[_Word]) -> int:
    return next((n for n, word in enumerate(words) if not _play(board, word)), len(words))


def _play(board: Board, word: _Word) -> bool:
    for spelling in word.spellings:
        with suppress(ChessError):
            board.push_san(spelling.decode())
            return True
    return False


def _language_at(text: bytes, start: int) -> str:
    """The first in which the opening words are all moves."""
    line = _LINE.match(text, start)
    opening = line[0].split()[:_LOOKAHEAD] if line else []
    for language in chain([ENGLISH], LANGUAGES):
        tokens = (tokens_of(word, language) for word in opening)
        if all(found and found[0].kind == MOVE for found in tokens):
            return language
    return ENGLISH


def _words(text: bytes, start: int, language: str) -> Iterator[_Word]:
    """The main line, as far as a number, a result or a tag, which mark games by themselves."""
    breaks = depth = 0
    for found in _PART.finditer(text, start):
        part = found[0]
        if part[0] in b"\r\n":
            breaks += 1
        elif part in (b"(", b")"):
            depth = max(0, depth + (1 if part == b"(" else -1))
        elif part == b"{" or part[0] == ord("[") or len(part) > 255 or b"*" in part[-1:]:
            return
        elif part[0] not in b"{;":
            for token in tokens_of(part, language):
                if token.kind in (NUMBER, RESULT):
                    return
                if token.kind == MOVE and not depth:
                    yield _Word(found.start(), breaks, token.spellings)
                    breaks = 0
