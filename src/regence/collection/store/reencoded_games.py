"""Finds the stored copy of a game that was imported earlier in another encoding.

We garble the new game's text as each wrong encoding would have, and look the result up.
"""

import json
import re
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from regence.collection.store import duplicates
from regence.collection.store.rows import Correction, Row, StoredGame, find_by_fingerprint
from regence.support.encoding.decoder import CODE_PAGES

# The first release read UTF-8, and read each byte that was not UTF-8 as cp1252.
_FIRST_RELEASE = "utf-8, or else cp1252"
_SURROGATES_AS_CP1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(128, 256)
}
_AS_IN_A_COMMENT = str.maketrans("{}", "()", "\\")
_LOST_CHARACTER = "\ufffd"
_MAX_CANDIDATES = 50  # We compare at most this many stored games with the same moves.
_MIN_DISTINCTIVE_PLIES = 20  # Shorter games may have the same moves by chance.
_PUNCTUATION = re.compile(r"[ -/:-?]")
_COMMON_CODECS = (*CODE_PAGES, "latin-1", "utf-8")
_RARE_CODECS = """
    gbk gb2312 big5 cp950 euc-kr shift-jis euc-jp cp1258 cp874 koi8-r koi8-u cp437 cp737 cp775 cp850
    cp852 cp855 cp857 cp862 cp866 mac-roman mac-cyrillic mac-latin2 iso8859-2 iso8859-3 iso8859-4
    iso8859-5 iso8859-6 iso8859-7 iso8859-8 iso8859-9 iso8859-13 iso8859-15 iso8859-16
""".split()


class _Misreading(NamedTuple):
    """Text that is in the encoding `right` was read as if it were in `wrong`."""

    right: str
    wrong: str

    def garble(self, text: str) -> str:
        if text.isascii():
            return text
        raw = text.encode(self.right, "replace")
        if self.wrong == _FIRST_RELEASE:
            return raw.decode("utf-8", "surrogateescape").translate(_SURROGATES_AS_CP1252)
        return raw.decode(self.wrong, "replace")

    def explains_stored(self, stored: str, new: str) -> bool:
        """Whether the stored text is the new text, garbled."""
        return _comparable(self.garble(new)) == _comparable(stored)

    def explains_new(self, stored: str, new: str) -> bool:
        """Whether the new text is the stored text, garbled."""
        return self.explains_stored(new, stored)


class EncodingCorrector:
    """Make one for each file that is imported."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._ids_by_moves: dict[int, list[int]] | None = None
        self.begin_batch(["utf-8"], has_copies=False)

    def begin_batch(self, encodings: list[str], *, has_copies: bool) -> None:
        """Each of the next games was read in one of `encodings`."""
        self._encodings = encodings
        self._has_copies = has_copies
        wrong_encodings = [*_COMMON_CODECS, _FIRST_RELEASE]
        if encodings != ["utf-8"]:
            wrong_encodings += _RARE_CODECS
        self._misreadings = [
            _Misreading(right, wrong) for right in encodings for wrong in wrong_encodings
        ]
        self._plausible_for_name = lru_cache(1 << 16)(self._find_plausible_for_name)

    def correction_for(self, row: Row, location: str | None) -> Correction | None:
        """`location` is given for a game that names no player."""
        notes = _notes_text(row.notes)
        if row.tags.isascii() and notes.isascii():
            return None
        if _LOST_CHARACTER in row.tags + notes and location is None:
            return self._correction_for_lossy_text(row)
        plausible = self._plausible_misreadings(row)
        if not plausible:
            return None
        tags = json.loads(row.tags)
        # Misreadings that garble this text alike give one fingerprint, so they share a look-up.
        identifying_text = duplicates.identifying_text(tags)
        groups: dict[str, list[_Misreading]] = {}
        for misreading in plausible:
            groups.setdefault(misreading.garble(identifying_text), []).append(misreading)
        for group in groups.values():
            garbled = {name: group[0].garble(value) for name, value in tags.items()}
            fingerprint = duplicates.add_location(
                duplicates.fingerprint(garbled, row.start, row.moves), location
            )
            for stored in self._games_with_fingerprint(fingerprint, row.moves):
                if stored.has_same_text(row):
                    return None
                for misreading in group:
                    if correction := _correct(stored, tags, row.notes, misreading.explains_stored):
                        return correction
        return None

    def is_damaged_copy(self, row: Row) -> bool:
        """Whether the game lost characters before it was saved as UTF-8, so it corrects nothing."""
        return self._encodings == ["utf-8"] and _has_lost_characters(row)

    def _correction_for_lossy_text(self, row: Row) -> Correction | None:
        """The new text cannot give us the file's bytes back, but the stored text may."""
        tags = json.loads(row.tags)
        misreadings = [
            _Misreading(right, wrong) for right in _COMMON_CODECS for wrong in self._encodings
        ]
        for stored in self._games_with_moves(row.moves):
            for misreading in misreadings:
                if correction := _correct(stored, tags, row.notes, misreading.explains_new):
                    return correction
            # If both have lost characters, neither can be worked out from the other.
            if _has_lost_characters(stored) and row.plies >= _MIN_DISTINCTIVE_PLIES:
                if stored.has_same_text(row):
                    return None
                if correction := _correct(stored, tags, row.notes, _are_punctuated_alike):
                    return correction
        return None

    def _plausible_misreadings(self, row: Row) -> list[_Misreading]:
        """Return the few misreadings that give names which the collection has."""
        indexes = self._plausible_for_name("players", row.white)
        if indexes:
            indexes &= self._plausible_for_name("players", row.black)
        if indexes:
            indexes &= self._plausible_for_name("events", row.event)
        return [self._misreadings[index] for index in sorted(indexes)]

    def _find_plausible_for_name(self, table: str, name: str) -> frozenset[int]:
        names = [misreading.garble(name) for misreading in self._misreadings]
        if table == "players":
            names = [garbled.strip() for garbled in names]
        distinct = list(set(names))
        query = f"SELECT name FROM {table} WHERE name IN ({','.join('?' * len(distinct))})"
        stored = {found for (found,) in self._connection.execute(query, distinct)}
        return frozenset(index for index, garbled in enumerate(names) if garbled in stored)

    def _games_with_fingerprint(self, fingerprint: bytes, moves: bytes) -> Iterator[StoredGame]:
        if first := find_by_fingerprint(self._connection, fingerprint):
            yield first
        if self._has_copies:
            query = "SELECT id, tags, notes FROM copies JOIN scores USING (id) WHERE shared = ?"
            yield from self._select(f"{query} LIMIT {_MAX_CANDIDATES}", fingerprint)
        else:  # Format 1 does not list the games that share a fingerprint.
            yield from self._games_with_moves(moves)

    def _games_with_moves(self, moves: bytes) -> Iterator[StoredGame]:
        """No index has the moves, so on the first call we list the games that may be garbled."""
        if self._ids_by_moves is None:
            self._ids_by_moves = {}
            query = """SELECT id, moves FROM scores
                WHERE notes IS NOT NULL OR length(tags) < length(CAST(tags AS BLOB))"""
            for game, stored_moves in self._connection.execute(query):
                self._ids_by_moves.setdefault(hash(stored_moves), []).append(game)
        query = "SELECT id, tags, notes FROM scores WHERE id = ? AND moves = ? AND tags != ''"
        for game in self._ids_by_moves.get(hash(moves), [])[:_MAX_CANDIDATES]:
            yield from self._select(query, game, moves)

    def _select(self, query: str, *parameters: object) -> list[StoredGame]:
        return [StoredGame(*values) for values in self._connection.execute(query, parameters)]


def _correct(
    stored: StoredGame,
    tags: dict[str, str],
    notes: bytes | None,
    is_same_text: Callable[[str, str], bool],
) -> Correction | None:
    """Return None if the stored game is another game, or if it needs no correction.

    `is_same_text` says whether a stored text and a new one differ only by their encodings.
    """
    old_tags = json.loads(stored.tags)
    corrected_tags = {}
    for name, value in tags.items():
        old_value = old_tags.get(name, value)
        may_be_garbled = old_value != value and not (old_value + value).isascii()
        if may_be_garbled and is_same_text(old_value, value):
            corrected_tags[name] = value
    if not duplicates.are_same_game(old_tags | corrected_tags, tags):
        return None
    old_notes, new_notes = _notes_text(stored.notes), _notes_text(notes)
    notes_differ = bool(old_notes and new_notes and old_notes != new_notes)
    if notes_differ and not is_same_text(old_notes, new_notes):
        return None
    if not corrected_tags and not notes_differ:
        return None
    return Correction(stored.id, old_tags | corrected_tags, notes if notes_differ else stored.notes)


def _are_punctuated_alike(stored: str, new: str) -> bool:
    """In every encoding, spaces and this punctuation are never part of another character."""
    if stored.isascii() or new.isascii():
        return False
    return _PUNCTUATION.findall(stored) == _PUNCTUATION.findall(new)


def _has_lost_characters(game: Row | StoredGame) -> bool:
    return _LOST_CHARACTER in game.tags + _notes_text(game.notes)


def _notes_text(notes: bytes | None) -> str:
    return zlib.decompress(notes).decode(errors="replace") if notes else ""


def _comparable(text: str) -> str:
    """A misread byte may become a space, a brace or a backslash, which the parser does not keep."""
    return "".join(text.translate(_AS_IN_A_COMMENT).split())
