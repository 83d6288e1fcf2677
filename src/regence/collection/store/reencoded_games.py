"""Finds the stored copy of a game that was imported earlier in another encoding."""

import json
import re
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from regence.collection.store import duplicates
from regence.collection.store.rows import Row
from regence.support.encoding.decoder import CODE_PAGES

_FIRST_RELEASE = "utf-8, or else cp1252"  # byte by byte, as its collections hold their text
_AS_WESTERN = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(128, 256)
}
_AS_IN_A_COMMENT = str.maketrans("{}", "()", "\\")
_MOST_ALIKE = 50  # stored games with the same moves that are compared
_TELLING_PLIES = 20  # shorter games may have the same moves by chance
_SIGNS = re.compile(r"[ -/:-?]")
_CODECS = (*CODE_PAGES, "latin-1", "utf-8")
_USUAL = (*_CODECS, _FIRST_RELEASE)
_OTHERS = """
    gbk gb2312 big5 cp950 euc-kr shift-jis euc-jp cp1258 cp874 koi8-r koi8-u cp437 cp737 cp775 cp850
    cp852 cp855 cp857 cp862 cp866 mac-roman mac-cyrillic mac-latin2 iso8859-2 iso8859-3 iso8859-4
    iso8859-5 iso8859-6 iso8859-7 iso8859-8 iso8859-9 iso8859-13 iso8859-15 iso8859-16
""".split()


class Misreading(NamedTuple):
    """Text that is in the encoding `right` was read as if it were in `wrong`."""

    right: str
    wrong: str

    def of(self, text: str) -> str:
        if text.isascii():
            return text
        raw = text.encode(self.right, "replace")
        if self.wrong == _FIRST_RELEASE:
            return raw.decode("utf-8", "surrogateescape").translate(_AS_WESTERN)
        return raw.decode(self.wrong, "replace")

    def gave_old(self, old: str, new: str) -> bool:
        return _unspaced(self.of(new)) == _unspaced(old)

    def gave_new(self, old: str, new: str) -> bool:
        return self.gave_old(new, old)


class Correction(NamedTuple):
    game: int
    tags: dict[str, str]  # the stored ones, with those that were misread put right
    notes: bytes | None


class Misreadings:
    """For the games of one file."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._ids_by_moves: dict[int, list[int]] | None = None
        self.begin_batch(["utf-8"], has_copies=False)

    def begin_batch(self, encodings: list[str], *, has_copies: bool) -> None:
        """Each of the next games was read in one of `encodings`."""
        self._encodings, self._has_copies = encodings, has_copies
        wrong = _USUAL if encodings == ["utf-8"] else (*_USUAL, *_OTHERS)
        self._all = [Misreading(right, other) for right in encodings for other in wrong]
        self._that_give_a_known = lru_cache(1 << 16)(self._that_give_a_known_name)

    def correction_for(self, row: Row, place: str | None) -> Correction | None:
        """`place` is where a game that names no player is."""
        notes = _text(row.notes)
        if row.tags.isascii() and notes.isascii():
            return None
        if "\ufffd" in row.tags + notes and place is None:
            return self._for_a_reading_with_gaps(row)
        # Few misreadings give names that the collection has, and only those are tried.
        possible = self._that_give_a_known("players", row.white)
        possible = possible and possible & self._that_give_a_known("players", row.black)
        possible = possible and possible & self._that_give_a_known("events", row.event)
        if not possible:
            return None
        tags = json.loads(row.tags)
        telling = duplicates.telling_text(tags)
        alike: dict[str, list[Misreading]] = {}
        for number in sorted(possible):
            alike.setdefault(self._all[number].of(telling), []).append(self._all[number])
        for misreadings in alike.values():
            misread = {name: misreadings[0].of(value) for name, value in tags.items()}
            fingerprint = duplicates.placed(
                duplicates.fingerprint(misread, row.start, row.moves), place
            )
            for stored in self._stored_under(fingerprint, row.moves):
                if stored[1:] == (row.tags, row.notes):
                    return None
                for misreading in misreadings:
                    if correction := _correction(*stored, tags, row.notes, misreading.gave_old):
                        return correction
        return None

    def is_damaged_copy(self, row: Row) -> bool:
        """Whether it lost characters before it was saved as Unicode, so that it mends nothing."""
        return self._encodings == ["utf-8"] and "\ufffd" in row.tags + _text(row.notes)

    def _for_a_reading_with_gaps(self, row: Row) -> Correction | None:
        """The file's bytes cannot be got back from this reading, but may be from the stored one."""
        tags = json.loads(row.tags)
        misreadings = [Misreading(it, wrong) for it in _CODECS for wrong in self._encodings]
        for stored in self._stored_with(row.moves):
            for misreading in misreadings:
                if correction := _correction(*stored, tags, row.notes, misreading.gave_new):
                    return correction
            # If both readings have gaps, neither can be worked out from the other.
            has_gaps = "\ufffd" in stored[1] + _text(stored[2])
            if has_gaps and row.numbers[-1] >= _TELLING_PLIES:
                if stored[1:] == (row.tags, row.notes):
                    return None
                if correction := _correction(*stored, tags, row.notes, _are_punctuated_alike):
                    return correction
        return None

    def _stored_with(self, moves: bytes) -> Iterator[tuple[int, str, bytes | None]]:
        """No index has the moves, so the games that may be misread are listed once."""
        if self._ids_by_moves is None:
            self._ids_by_moves = {}
            query = """SELECT id, moves FROM scores
                WHERE notes IS NOT NULL OR length(tags) < length(CAST(tags AS BLOB))"""
            for game, its_moves in self._connection.execute(query):
                self._ids_by_moves.setdefault(hash(its_moves), []).append(game)
        query = "SELECT id, tags, notes FROM scores WHERE id = ? AND moves = ? AND tags != ''"
        for game in self._ids_by_moves.get(hash(moves), [])[:_MOST_ALIKE]:
            yield from self._connection.execute(query, (game, moves)).fetchall()

    def _that_give_a_known_name(self, table: str, name: str) -> frozenset[int]:
        names = [misreading.of(name) for misreading in self._all]
        names = [it.strip() for it in names] if table == "players" else names
        distinct = list(set(names))
        query = f"SELECT name FROM {table} WHERE name IN ({','.join('?' * len(distinct))})"
        known = {found for (found,) in self._connection.execute(query, distinct)}
        return frozenset(number for number, it in enumerate(names) if it in known)

    def _stored_under(
        self, fingerprint: bytes, moves: bytes
    ) -> Iterator[tuple[int, str, bytes | None]]:
        query = "SELECT id, tags, notes FROM games JOIN scores USING (id) WHERE fingerprint = ?"
        yield from self._connection.execute(query, (fingerprint,)).fetchall()
        if self._has_copies:
            query = "SELECT id, tags, notes FROM copies JOIN scores USING (id) WHERE shared = ?"
            yield from self._connection.execute(
                f"{query} LIMIT {_MOST_ALIKE}", (fingerprint,)
            ).fetchall()
        else:  # format 1 does not list the games that share a fingerprint
            yield from self._stored_with(moves)


def _correction(
    game: int,
    stored_tags: str,
    stored_notes: bytes | None,
    tags: dict[str, str],
    notes: bytes | None,
    are_one: Callable[[str, str], bool],
) -> Correction | None:
    """None unless the stored game is this one. `are_one` compares an old text with a new."""
    old = json.loads(stored_tags)
    mended = {
        name: value
        for name, value in tags.items()
        if old.get(name, value) != value and not (old[name] + value).isascii()
        if are_one(old[name], value)
    }
    if not duplicates.are_twins(old | mended, tags):
        return None
    old_notes, new_notes = _text(stored_notes), _text(notes)
    mends_notes = bool(old_notes and new_notes and old_notes != new_notes)
    if mends_notes and not are_one(old_notes, new_notes):
        return None
    if not mended and not mends_notes:
        return None
    return Correction(game, old | mended, notes if mends_notes else stored_notes)


def _are_punctuated_alike(old: str, new: str) -> bool:
    """Spaces and these signs are part of no other character, in any encoding."""
    are_garbled = not old.isascii() and not new.isascii()
    return are_garbled and _SIGNS.findall(old) == _SIGNS.findall(new)


def _text(notes: bytes | None) -> str:
    return zlib.decompress(notes).decode(errors="replace") if notes else ""


def _unspaced(text: str) -> str:
    """A misread byte may be a space, a brace or a backslash, which the reader does not keep."""
    return "".join(text.translate(_AS_IN_A_COMMENT).split())
