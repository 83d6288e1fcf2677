"""Cuts a stream into blocks of whole games, which can then be read in any order, or at once.

One process and many read the same blocks, and so find the same games and faults.
"""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from regence.pgn.issues import KINDS, EncodingNotice, Issue
from regence.pgn.parser.lexer import lines_between
from regence.pgn.parser.limits import MAX_COMMENT, MAX_GAME
from regence.pgn.parser.options import Options
from regence.pgn.parser.parser import Parser
from regence.support.files.streams import Input, Stream

BLOCK = 1 << 20

_BOUNDARY = re.compile(rb'(?:1-0|0-1|1/2|\*)[ \t]*[\r\n]\s*(?=\[[A-Za-z]\w* ")')
_NEXT_GAME = re.compile(
    rb'(?:(?:1-0|0-1|1/2|\*)[ \t]*+[\r\n]|\n\r?\n|\n(?=\[Event "))\s{0,100}+(?=\[[A-Za-z]\w* ")'
)
_BRACE = re.compile(rb"[{}]")
_PASS_OVER = Options(sample=0.0)


@dataclass(frozen=True)
class Block:
    text: bytes
    file: str
    line: int = 1
    offset: int = 0  # in its stream
    last: bool = True
    damaged: bool = False  # the stream breaks off after it
    path: str | None = None  # of a file that has `text` at `offset`

    def is_cut(self, unfinished: bool, games: int, out_of_habit: bool) -> bool:
        """Whether the file was cut off in a last game that has no result.

        Someone who types a game or two may well stop without a result or a new line. It is
        `out_of_habit` if the game before has its result.
        """
        earlier = games - 1 + self.offset
        abrupt = earlier > 0 if self.text[-1:] not in b"\r\n" else earlier > 2 and out_of_habit
        return self.damaged or (self.last and unfinished and abrupt)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process can read a plain file faster than it can be sent the text."""
        if self.path is None or not self.text:
            return Block, tuple(vars(self).values())
        return _reread, (replace(self, text=b""), len(self.text), self.text[-64:])


def _reread(block: Block, size: int, ending: bytes) -> Block | OSError:
    """It returns an error, since one raised while unpickling would kill the worker."""
    try:
        with open(block.path or "", "rb") as file:
            text = os.pread(file.fileno(), size, block.offset)
    except OSError as error:
        return error
    if len(text) != size or not text.endswith(ending):
        return OSError(f"{block.file} changed while it was being read")
    return replace(block, text=text)


def blocks_in(source: Input) -> Iterator[Block | Issue]:
    """With the issues of the file as a whole, each in its place."""
    refused: list[Issue] = []

    def refuse(name: str, reason: str, wanted: bool) -> None:
        refused.append(Issue("", reason, "error" if wanted else "warning", name))

    for stream in source.streams(refuse):
        yield from refused
        refused.clear()
        yield from _blocks(stream)
    yield from refused


def _blocks(stream: Stream) -> Iterator[Block | Issue]:
    pieces: list[bytes] = []
    size, wanted = 0, BLOCK
    line, offset = 1, 0
    skipping = False  # the rest of a game that is too long
    for piece in stream:
        for guess in stream.decoder.new_guesses():
            yield EncodingNotice.of(guess, stream.name)
        pieces.append(piece)
        size += len(piece)
        while size >= wanted:
            text = b"".join(pieces)
            if skipping:
                found = _NEXT_GAME.search(text)
                cut, skipping = (found.end(), False) if found else (size - 1000, True)
            elif cut := _boundary(text, wanted) or _parsed_boundary(text[:wanted]):
                yield Block(text[:cut], stream.name, line, offset, False, False, stream.path)
            elif wanted > MAX_GAME:
                first = line + lines_between(text, 0, size - len(text.lstrip()))
                yield Issue("", KINDS["long game"].reason, "error", stream.name, first)
                cut, skipping = MAX_GAME - 1000, True
            line, offset = line + lines_between(text, 0, cut), offset + cut
            pieces, size = [text[cut:]], size - cut
            wanted = BLOCK if cut or skipping else min(2 * wanted, MAX_GAME + 1)
    text = b"".join(pieces)
    if skipping:
        cut = found.end() if (found := _NEXT_GAME.search(text)) else size
        text, line, offset = text[cut:], line + lines_between(text, 0, cut), offset + cut
    yield Block(text, stream.name, line, offset, True, bool(stream.damage), stream.path)
    if stream.damage:
        reason = f"{stream.damage}; the games before this line are read"
        yield Issue("", reason, "error", stream.name, line + lines_between(text, 0, len(text)))


def _boundary(text: bytes, size: int) -> int:
    """A place near `size` between a result and a tag, where no comment can be open; or 0."""
    for reach in (1 << 13, 1 << 16, 1 << 19):
        for found in _BOUNDARY.finditer(text, max(0, size - reach), size):
            at = found.end()
            # A brace that is in a tag or after a semicolon only makes this more careful.
            opened = text.rfind(b"{", max(0, at - MAX_COMMENT), at)
            if opened < 0 or text.find(b"}", opened, at) >= 0:
                return at
            if (brace := _BRACE.search(text, at, size)) and brace[0] == b"{":
                return at
    return 0


def _parsed_boundary(text: bytes) -> int:
    """The slow way, for games with no tags or no results, and for text with no games."""
    parser = Parser(Block(text, ""), _PASS_OVER, None)
    for _ in parser:
        pass
    if parser.count:
        # A comment just after a result belongs to the game, and may not be all here yet.
        is_over = parser.ended and len(text) - parser.ended > MAX_COMMENT
        return int(parser.ended if is_over else parser.settled)
    return max(text.rfind(b"\n"), text.rfind(b"\r", 0, -1), len(text) - 1000) + 1
