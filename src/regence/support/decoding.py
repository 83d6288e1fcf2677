"""Turns the bytes of a file into UTF-8. Unless its encoding is named, chardet says what it is.

What chardet is handed decides how often it is right; `benchmarks/decoding.py` measures that.
"""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le",
           "utf-32-be")  # fmt: skip
_NARROW = ("utf-8", "utf-8-sig")
# Windows' code pages, in which chess programs and spreadsheets save. Each rarer candidate would
# win more small files that are not its own than files that are.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "gb18030": "Simplified Chinese, GBK",
    "big5hkscs": "Traditional Chinese, Big5",
    "cp949": "Korean, EUC-KR",
    "cp932": "Japanese, Shift-JIS",
}

_BATCH = 1 << 20  # bytes that are judged together
_STRIDE = 512  # bytes that are looked at together
_ASCII_AS_SPACES = b" " * 128 + bytes(range(128, 256))
_EVIDENCE = 8000  # bytes of names and comments, after which more would change nothing
# Names are so unlike prose that Spanish and Swedish ones pass for Czech or Hungarian. Some
# Western words beside them settle the close cases.
_WESTERN_WORDS = b"la de los campeonato di torneo att della det\n"
_BYTES_FOR_EACH_REPEAT = 75
_BETWEEN_VALUES = re.compile(rb'[\r\n";]+')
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
_PLAYER = re.compile(r'\[(?:White|Black)[AB]? "([^"\r\n]{1,200})"')
_LONGEST_EXAMPLE = 40


class Guess(NamedTuple):
    """The encoding that was taken for text that is not Unicode, and a name as it was read."""

    encoding: str
    example: str

    def __str__(self) -> str:
        return (
            f"this is not Unicode, and is read as {self.encoding} ({CODE_PAGES[self.encoding]}),"
            f' which gives "{self.example}"; if that is wrong, name another with --encoding'
        )


class Decoder:
    """For one file. `guesses` has each encoding that was taken, once."""

    def __init__(self, encoding: str | None = None) -> None:
        self.guesses: list[Guess] = []
        # These two names leave the byte order to be found.
        is_vague = encoding and codecs.lookup(encoding).name in ("utf-16", "utf-32")
        self._named = None if is_vague else encoding
        self.is_verbatim = not self._named  # the bytes so far have come out as they went in
        self._told = 0
        self._values: dict[bytes, None] = {}
        self._evidence = b""
        self._code_page = "cp1252"

    def new_guesses(self) -> list[Guess]:
        """Those that have been made since this was last asked."""
        new, self._told = self.guesses[self._told :], len(self.guesses)
        return new

    def text(self, raw: bytes) -> str:
        return b"".join(self.utf_8([raw])).decode(errors="replace")

    def utf_8(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        if self._named:
            yield from _recoded(pieces, self._named)
            return
        for _, numbered in groupby(_by_joined_file(pieces), key=itemgetter(0)):
            yield from self._one_file(piece for _, piece in numbered)

    def _one_file(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        batches = _batches(pieces)
        for number, batch in enumerate(batches):
            candidates = _NARROW if number else UNICODE
            encoding = "utf-8" if _is_plain(batch) else _encoding_of(_sample(batch), candidates)
            if encoding == "utf-8":
                yield batch
            elif encoding in (None, "utf-8-sig"):
                yield self._game_by_game(batch)
            else:
                self.is_verbatim = False
                yield from _recoded(chain([batch], batches), str(encoding))

    def _game_by_game(self, batch: bytes) -> bytes:
        """The games that are not Unicode are judged together, so a name is read in one way."""
        games = _games_in(batch)
        is_utf_8 = cache(_is_utf_8)  # most games have the same few accents
        old = [
            number
            for number, game in enumerate(games)
            if not game.isascii() and not is_utf_8(_abridged(game))
        ]
        if not old:
            return batch
        self.is_verbatim = False
        # Binary junk has a NUL in every few hundred bytes, and says nothing of the text.
        texts = [games[n] for n in old if games[n].count(0) <= 1 + len(games[n]) // 1000]
        if texts:
            self._learn_from(texts)
        for number in old:
            games[number] = games[number].decode(self._code_page, "replace").encode()
        return b"".join(games)

    def _learn_from(self, texts: list[bytes]) -> None:
        if len(self._evidence) >= _EVIDENCE:
            return
        earlier, self._evidence = self._evidence, _evidence_in(texts, self._values)
        if self._evidence == earlier:
            return
        western = _WESTERN_WORDS * (1 + len(self._evidence) // _BYTES_FOR_EACH_REPEAT)
        candidates = ("utf-8", *CODE_PAGES)
        self._code_page = _encoding_of(western + self._evidence + b"\n", candidates) or "cp1252"
        taken = ["utf-8", *(guess.encoding for guess in self.guesses)]
        if self._code_page not in taken:
            text = b"".join(texts).decode(self._code_page, "replace")
            self.guesses.append(Guess(self._code_page, example_in(text)))


def _encoding_of(raw: bytes, candidates: tuple[str, ...]) -> str | None:
    import chardet  # slow to load, and a file of ASCII does not need it

    return chardet.detect(
        raw,
        max_bytes=len(raw),
        include_encodings=candidates,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]


def _sample(batch: bytes) -> bytes:
    """Wide text is known by its NULs. In other text, stretches of ASCII only take time."""
    if b"\0" in batch:
        return batch
    stretches = [batch[start : start + _STRIDE] for start in range(0, len(batch), _STRIDE)]
    return _abridged(b"".join(stretches[:1] + [it for it in stretches[1:] if not it.isascii()]))


def _abridged(raw: bytes) -> bytes:
    """Only its bytes beyond ASCII can say whether text is UTF-8, so each run of them is kept."""
    runs = dict.fromkeys(raw.translate(_ASCII_AS_SPACES).split())
    # Only at the very start is there a byte order mark, and only at the end half a character.
    before, after = (b" " if edge.isascii() else b"" for edge in (raw[:1], raw[-1:]))
    return before + b" ".join(runs) + after


def _is_utf_8(abridged: bytes) -> bool:
    return _encoding_of(abridged, _NARROW) is not None


def _games_in(batch: bytes) -> list[bytes]:
    """Its games, except that those which are all ASCII are left together, for speed."""
    cuts = [0]
    for start in range(0, len(batch), _STRIDE):
        end = start + _STRIDE
        if cuts[-1] < end and not batch[start:end].isascii():
            first = max(cuts[-1], batch.rfind(b"\n[Event ", cuts[-1], start))
            for found in _BETWEEN_GAMES.finditer(batch, first):
                cuts.append(found.end())
                if found.end() >= end:
                    break
            else:
                break
    return [batch[start:end] for start, end in pairwise([*cuts, len(batch)])]


def _evidence_in(texts: list[bytes], values: dict[bytes, None]) -> bytes:
    """Each name and comment that is not ASCII, once, with the `values` of earlier batches."""
    size = sum(map(len, values))
    lines = dict.fromkeys(b"\n".join(texts).split(b"\n"))
    for line in [line for line in lines if not line.isascii()]:
        for value in _BETWEEN_VALUES.split(line):
            if size >= _EVIDENCE:
                return b" ".join(values)
            if not value.isascii() and (value := value.strip()) not in values:
                values[value] = None
                size += len(value)
    return b" ".join(values)


def example_in(text: str) -> str:
    """A player's name that is not ASCII, or else some other words that are not."""
    names = [name for name in _PLAYER.findall(text[:_BATCH]) if not name.isascii()]
    parts = names[:20] or re.split(r'[\r\n\t";{}]+|  +', text[:_BATCH])
    words = [part.split() for part in parts if not part.isascii()][:20]
    best = max(words, key=lambda it: min(3, _letters_beyond_ascii("".join(it))), default=[])
    first = next((at for at, word in enumerate(best) if not word.isascii()), 0)
    start = first if len(" ".join(best)) > _LONGEST_EXAMPLE else 0
    return " ".join(best[start:])[:_LONGEST_EXAMPLE].strip()


def _letters_beyond_ascii(text: str) -> int:
    return sum(letter.isalpha() and not letter.isascii() for letter in text[:1000])


def _is_plain(raw: bytes) -> bool:
    """Whether every encoding reads it alike."""
    return raw.isascii() and b"\0" not in raw


def _by_joined_file(pieces: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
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


def _batches(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Plain pieces pass at once. Others are gathered, and cut between games where they can be."""
    held: list[bytes] = []
    size = 0
    for piece in pieces:
        if not held and _is_plain(piece):
            yield from [piece] if piece else []
            continue
        held.append(piece)
        size += len(piece)
        if size >= _BATCH:
            text = b"".join(held)
            places = (text.rfind(mark, size // 2) + 1 for mark in (b"\n[Event ", b"\n", b" "))
            cut = next(filter(None, places), size)
            yield text[:cut]
            held, size = [text[cut:]], size - cut
    if size:
        yield b"".join(held)


def _recoded(pieces: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    for text in codecs.iterdecode(pieces, encoding, "replace"):
        yield text.encode(errors="replace")
