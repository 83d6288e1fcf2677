"""Cuts a stream of bytes into the parts that can each have an encoding of their own."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

BATCH = 1 << 20  # bytes that are judged together
STRIDE = 512  # bytes that are looked at together
# Files are often joined, so one game may be Unicode though the next is not.
_BETWEEN_GAMES = re.compile(
    rb'\n(?:(?=\[\w{3,20} ")(?<!\]\n)(?<!\]\r\n)'  # before a first tag, or after a result
    rb"|(?<=1-0\n|0-1\n|1/2\n)|(?<=1-0\r\n|0-1\r\n|1/2\r\n)|(?<=\*\n)|(?<=\*\r\n))"
)
# Where files were joined, as by PowerShell's >>: a byte order mark, or a tag after a wide line.
_JOIN = re.compile(
    rb'\xff\xfe(?:[\t-~]\0){4}|\xfe\xff(?:\0[\t-~]){4}|\0\n?+(?P<tag>(?:\xef\xbb\xbf)?\[\w{3,20} ")'
)
_LONGEST_JOIN = 32


def is_plain(raw: bytes) -> bool:
    """Whether every encoding reads it alike."""
    return raw.isascii() and b"\0" not in raw


def by_joined_file(pieces: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each piece with the number of the file that it came from, to be judged by itself."""
    number, held = 0, b""
    for piece in pieces:
        if not held and b"\0" not in piece:
            yield number, piece
            continue
        text, start, searched = held + piece, 0, 0
        for found in _JOIN.finditer(text):
            end = found.start("tag" if found["tag"] else 0)
            yield number, text[start:end]
            number, start, searched = number + 1, end, found.end()
        # A join may lie across two pieces.
        end = max(searched, len(text) - _LONGEST_JOIN) if b"\0" in piece else len(text)
        yield number, text[start:end]
        held = text[end:]
    yield number, held


def batches_of(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Plain pieces pass at once. Others are gathered, and cut between games where they can be."""
    held: list[bytes] = []
    size = 0
    for piece in pieces:
        if not held and is_plain(piece):
            yield from [piece] if piece else []
            continue
        held.append(piece)
        size += len(piece)
        if size >= BATCH:
            text = b"".join(held)
            places = (text.rfind(mark, size // 2) + 1 for mark in (b"\n[Event ", b"\n", b" "))
            cut = next(filter(None, places), size)
            yield text[:cut]
            held, size = [text[cut:]], size - cut
    if size:
        yield b"".join(held)


def games_in(batch: bytes) -> list[bytes]:
    """Its games, except that those which are all ASCII are left together, for speed."""
    cuts = [0]
    for start in range(0, len(batch), STRIDE):
        end = start + STRIDE
        if cuts[-1] < end and not batch[start:end].isascii():
            first = max(cuts[-1], batch.rfind(b"\n[Event ", cuts[-1], start))
            for found in _BETWEEN_GAMES.finditer(batch, first):
                cuts.append(found.end())
                if found.end() >= end:
                    break
            else:
                break
    return [batch[start:end] for start, end in pairwise([*cuts, len(batch)])]
