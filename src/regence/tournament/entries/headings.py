"""Finds the row that names a list's columns, and what each heading means."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from regence.tournament.entrants import TITLES
from regence.tournament.entries.columns import NAME_KINDS, Column, ColumnKind, Layout, Row
from regence.tournament.entries.rows import narrowed, rows_of

_SEARCHED = 30  # rows, for the one that names the columns
_ASKED = ("name", "firstname", "lastname", "surname", "rating", "elo", "dateofbirth", "fideid")
_OF_OTHERS = "parent parents guardian guardians teacher teachers contact team club school".split()
_ALSO_DATA = ("student", "pupil", "member", "player", "participant", "first", "last")

# Where two columns give one fact, the earlier word here wins.
_HEADINGS: dict[ColumnKind, str] = {
    "name": "name fullname player playername pupil student participant entrant member spieler "
    "teilnehmer nom joueur nombre jugador nome naam фио имя игрок 姓名",
    "family": "surname lastname familyname last nachname familienname apellido apellidos cognome "
    "achternaam фамилия",
    "given": "firstname forename givenname first vorname prenom voornaam",
    "rating": "rating rtg elo fiderating fideelo elofide rtgi irtg standard clubrating rtgn nrtg "
    "nationalrating dwz twz ecf uscf classement рейтинг эло 等级分",
    "title": "title fidetitle tit titel titre titulo titolo звание",
    "federation": "federation fed country nation nat land pays pais federacion федерация",
    "fide_id": "fideid idfide fideno fidenumber fidecode fin",
    "born": "born birth birthdate dateofbirth dob birthday birthyear yearofbirth yob bday "
    "geburtsdatum geburtsjahr naissance nacimiento",
    "sex": "sex gender geschlecht sexe sexo",
    "team": "team club school clubcity mannschaft verein equipe equipo squadra команда клуб",
    "k": "k kfactor",
    "games": "games ratedgames",
    "board": "board bo brett echiquier tablero",
    "skip": "no nr num number n sno rank rk pos",
}


def _plain(heading: str) -> str:
    bare = unicodedata.normalize("NFKD", re.sub(r"\(.*\)|\[.*\]", "", heading[:100]).casefold())
    return "".join(filter(str.isalnum, bare))


_KINDS = {
    _plain(word): (kind, place)
    for kind, words in _HEADINGS.items()
    for place, word in enumerate(words.split())
}


def headed_layout(text: str) -> Layout | None:
    """None if no row names two columns or more."""
    for delimiter in (mark for mark in "\t;,|" if mark in text):
        rows = rows_of(text, delimiter)
        above, has_data = list[int](), False
        for line, cells, _ in islice(rows, _SEARCHED):
            if len(cells) > 1 and (places := _places(cells)):
                is_plain = len(places) > 1 or not set(map(_plain, cells)) & set(_ALSO_DATA)
                if is_plain or not has_data:
                    return _layout(narrowed(Row(line, cells)).cells, rows, above)
            above.append(line)
            has_data |= sum(map(bool, cells)) > 1
    return None


def typed_headings(cells: list[str]) -> list[ColumnKind]:
    """The kinds that a line such as "Name" or "Name Rating" names. A player's line has none."""
    if any(cells[1:]):
        return []
    if places := _places(cells):
        return list(places)
    words = [word for word in map(_plain, cells[0].split()) if word]
    if _places(words) and all(word in _KINDS for word in words):
        return [_KINDS[word][0] for word in words if _KINDS[word][0] != "skip"]
    return []


def is_worth_naming(heading: str) -> bool:
    """Nobody needs to be told that a column of row numbers is left out."""
    return bool(_plain(heading)) and _plain(heading) not in _HEADINGS["skip"].split()


def _layout(headings: list[str], rows: Iterable[Row], above: list[int]) -> Layout:
    body = [
        row
        for row in map(narrowed, rows)
        if row.cells != headings and not (row.cells[0].startswith("#") and not any(row.cells[1:]))
    ]
    places = _places(headings)
    if places.keys() >= set(NAME_KINDS):
        del places["given"], places["family"]
    for at, heading in enumerate(headings):  # chess-results gives the titles no heading
        under = set() if heading else {row.cell(at) for row in body} - {""}
        if under and under <= set(TITLES):
            places.setdefault("title", at)
    kinds = {at: kind for kind, at in places.items()}
    columns = [Column(kinds.get(at, "skip"), heading) for at, heading in enumerate(headings)]
    is_roster = {"clubrating", "played"} <= set(map(_plain, headings))
    return Layout(columns, body, has_headings=True, is_roster=is_roster, titles=above)


def _kind_under(heading: str) -> tuple[ColumnKind, int] | None:
    """A form's question, such as "Your full name", counts for less than a plain heading."""
    words = list(map(_plain, re.sub(r"\(.*\)", "", heading[:100]).split()))
    if _plain(heading) in _KINDS or len(words) < 2 or set(words) & set(_OF_OTHERS):
        return _KINDS.get(_plain(heading))
    ends = [it for it in ("".join(words[-3:]), "".join(words[-2:]), words[-1]) if it in _ASKED]
    return (_KINDS[ends[0]][0], 100) if ends else None


def _places(headings: list[str]) -> dict[ColumnKind, int]:
    """The place of each kind. It is empty if this row does not name the columns."""
    known = [(kind, at) for at, it in enumerate(headings) if (kind := _kind_under(it))]
    places = {kind: at for (kind, _), at in sorted(known, reverse=True)}
    places.pop("skip", None)
    return places if places.keys() & set(NAME_KINDS) else {}
