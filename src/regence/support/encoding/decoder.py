"""Turns the bytes of a file into UTF-8. Unless its encoding is named, chardet says what it is.

What chardet is handed decides how often it is right; `benchmarks/decoding.py` measures that.
"""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple

from regence.support.encoding.samples import Evidence, abridged, sample_of
from regence.support.encoding.splitter import BATCH, batches_of, by_joined_file, games_in, is_plain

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
        self._evidence = Evidence()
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
        for _, numbered in groupby(by_joined_file(pieces), key=itemgetter(0)):
            yield from self._one_file(piece for _, piece in numbered)

    def _one_file(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        batches = batches_of(pieces)
        for number, batch in enumerate(batches):
            candidates = _NARROW if number else UNICODE
            encoding = "utf-8" if is_plain(batch) else _encoding_of(sample_of(batch), candidates)
            if encoding == "utf-8":
                yield batch
            elif encoding in (None, "utf-8-sig"):
                yield self._game_by_game(batch)
            else:
                self.is_verbatim = False
                yield from _recoded(chain([batch], batches), str(encoding))

    def _game_by_game(self, batch: bytes) -> bytes:
        """The games that are not Unicode are judged together, so a name is read in one way."""
        games = games_in(batch)
        is_utf_8 = cache(_is_utf_8)  # most games have the same few accents
        old = [
            number
            for number, game in enumerate(games)
            if not game.isascii() and not is_utf_8(abridged(game))
        ]
        if not old:
            return batch
        self.is_verbatim = False
        self._find_code_page([games[number] for number in old])
        for number in old:
            games[number] = games[number].decode(self._code_page, "replace").encode()
        return b"".join(games)

    def _find_code_page(self, games: list[bytes]) -> None:
        # Binary junk has a NUL in every few hundred bytes, and says nothing of the text.
        texts = [game for game in games if game.count(0) <= 1 + len(game) // 1000]
        if self._evidence.add(texts):
            candidates = ("utf-8", *CODE_PAGES)
            self._code_page = _encoding_of(self._evidence.sample(), candidates) or "cp1252"
        taken = ["utf-8", *(guess.encoding for guess in self.guesses)]
        if self._code_page not in taken:
            text = b"".join(texts or games)[:BATCH].decode(self._code_page, "replace")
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


def _is_utf_8(sample: bytes) -> bool:
    return _encoding_of(sample, _NARROW) is not None


def example_in(text: str) -> str:
    """A player's name that is not ASCII, or else some other words that are not."""
    names = [name for name in _PLAYER.findall(text[:BATCH]) if not name.isascii()]
    parts = names[:20] or re.split(r'[\r\n\t";{}]+|  +', text[:BATCH])
    words = [part.split() for part in parts if not part.isascii()][:20]
    best = max(words, key=lambda it: min(3, _letters_beyond_ascii("".join(it))), default=[])
    first = next((at for at, word in enumerate(best) if not word.isascii()), 0)
    start = first if len(" ".join(best)) > _LONGEST_EXAMPLE else 0
    return " ".join(best[start:])[:_LONGEST_EXAMPLE].strip()


def _letters_beyond_ascii(text: str) -> int:
    return sum(letter.isalpha() and not letter.isascii() for letter in text[:1000])


def _recoded(pieces: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    for text in codecs.iterdecode(pieces, encoding, "replace"):
        yield text.encode(errors="replace")
