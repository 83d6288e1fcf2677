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
from regence.pgn.parser.lenient_tokens import MOVE, NUMBER, RESULT, tokenize_word

_PART = re.compile(rb"\{[^{}]*+\}|;[^\r\n]*+|\r*+\n|\r|[^\s{}();]++|\S")
_LINE = re.compile(rb"[^\r\n]{0,400}")
# These are in half-moves.
_LOOKAHEAD = 12
_FULL_LINE = 10  # A line with fewer moves was not wrapped for want of room.
_CONVINCING = 4  # So many moves are unlikely to be legal by chance.


class _Word(NamedTuple):
    at: int
    line_breaks: int  # Those since the move before.
    spellings: tuple[bytes, ...]


def find_next_game(text: bytes, start: int, language: str | None) -> int:
    """Where the game after the one at `start` begins, or the end of the text if no line does."""
    words = _main_line_words(text, start, language or _language_at(text, start))
    ahead = list(islice(words, _LOOKAHEAD))
    board: Board | None = Board()  # It becomes None after an illegal move.
    lines = moves_on_line = 0
    while ahead:
        word = ahead[0]
        if word.line_breaks and moves_on_line:
            lines += 1
            if _starts_a_game(ahead, board, moves_on_line, lines):
                return word.at
            moves_on_line = 0
        if board is not None and not _play(board, word):
            board = None
        moves_on_line += 1
        ahead = [*ahead[1:], *islice(words, 1)]
    return len(text)


def _starts_a_game(ahead: list[_Word], board: Board | None, moves_above: int, lines: int) -> bool:
    """The line above has `moves_above` moves, and the game so far has `lines` lines."""
    ahead = ahead[: _count_until(ahead, line_breaks=2)]
    line_length = _count_until(ahead, line_breaks=1)
    as_new_game = _count_legal(Board(), ahead)
    if as_new_game < min(line_length, _CONVINCING):
        return False
    as_same_game = 0 if board is None else _count_legal(board.copy(stack=False), ahead)
    if as_same_game > as_new_game:
        return False
    follows_blank_line = ahead[0].line_breaks > 1
    if as_same_game == as_new_game:
        # Both readings fit. A short line was not wrapped, so it is a game of its own.
        if lines != 1 or moves_above <= 2:
            return False
        runs_on = line_length < as_same_game == _LOOKAHEAD
        return follows_blank_line or (moves_above < _FULL_LINE and line_length > 2 and not runs_on)
    # A single game is often listed with one or two moves to a line, and one may be a misprint.
    is_in_move_list = line_length <= 2 and lines > 1 and not follows_blank_line
    return not is_in_move_list or as_new_game >= as_same_game + _CONVINCING


def _count_until(words: list[_Word], line_breaks: int) -> int:
    """How many words come before the next gap of so many line breaks."""
    for index, word in enumerate(words[1:], 1):
        if word.line_breaks >= line_breaks:
            return index
    return len(words)


def _count_legal(board: Board, words: list[_Word]) -> int:
    for index, word in enumerate(words):
        if not _play(board, word):
            return index
    return len(words)


def _play(board: Board, word: _Word) -> bool:
    for spelling in word.spellings:
        with suppress(ChessError):
            board.push_san(spelling.decode())
            return True
    return False


def _language_at(text: bytes, start: int) -> str:
    """The first language in which the opening words are all moves."""
    line = _LINE.match(text, start)
    opening = line[0].split()[:_LOOKAHEAD] if line else []
    for language in chain([ENGLISH], LANGUAGES):
        tokens = (tokenize_word(word, language) for word in opening)
        if all(found and found[0].kind == MOVE for found in tokens):
            return language
    return ENGLISH


def _main_line_words(text: bytes, start: int, language: str) -> Iterator[_Word]:
    """The main line, as far as a number, a result or a tag, which mark games by themselves."""
    line_breaks = depth = 0
    for found in _PART.finditer(text, start):
        part = found[0]
        if part[0] in b"\r\n":
            line_breaks += 1
        elif part == b"(":
            depth += 1
        elif part == b")":
            depth = max(0, depth - 1)
        elif part == b"{" or part[0] == ord("[") or len(part) > 255 or part.endswith(b"*"):
            return
        elif part[0] not in b"{;":
            for token in tokenize_word(part, language):
                if token.kind in (NUMBER, RESULT):
                    return
                if token.kind == MOVE and not depth:
                    yield _Word(found.start(), line_breaks, token.spellings)
                    line_breaks = 0
