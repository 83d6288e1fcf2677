"""Reads a list of players: CSV as any spreadsheet saves it, or lines as people type them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from regence.board.errors import quote
from regence.support.text import one_line
from regence.tournament.entrants import TITLES, Entrant, entrant_from, is_blank
from regence.tournament.entries.columns import ColumnKind
from regence.tournament.errors import Faults, TournamentError, listed

LARGEST = 4 << 20  # characters
_SEARCHED = 30  # rows, for the one that names the columns
_TITLE_LINES = 4  # above the heading of a list with one column
_ASKED = ("name", "firstname", "lastname", "surname", "rating", "elo", "dateofbirth", "fideid")
_OF_OTHERS = "parent parents guardian guardians teacher teachers contact team club school".split()
_SECTION = re.compile(
    r"(under|over|class|form|year|grade|group) \d.*|(.* )?(section|division)( .*)?", re.I
)
_ALSO_DATA = ("student", "pupil", "member", "player", "participant", "first", "last")

# Where two columns give one fact, the earlier word here wins.
_HEADINGS = {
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
    "": "no nr num number n sno rank rk pos",
}


def _plain(heading: str) -> str:
    bare = unicodedata.normalize("NFKD", re.sub(r"\(.*\)|\[.*\]", "", heading[:100]).casefold())
    return "".join(filter(str.isalnum, bare))


_FACTS = {
    _plain(word): (fact, place)
    for fact, words in _HEADINGS.items()
    for place, word in enumerate(words.split())
}


class EntryList(NamedTuple):
    entrants: list[tuple[int, Entrant]]  # each with its line
    notes: list[str]


def read_entries(text: str, columns: Sequence[ColumnKind] | None = None) -> EntryList:
    if len(text) > LARGEST:
        raise TournamentError(f"a list has at most {LARGEST:,} characters")
    if text.startswith(("PK\3\4", "ÐÏ\x11")) or "\0" in text.rstrip("\0"):
        raise TournamentError("that is not text: in the spreadsheet, save it as CSV")
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "").rstrip("\0\x1a"))
    text = re.sub(r'\A"?sep=."?(?=\n)', "", text, flags=re.I)
    text = re.sub(r"(?m)^```\w*$", "", text)
    for delimiter in "\t;,|":
        rows = _rows(text, delimiter)
        above, has_data = list[int](), False
        for line, cells in islice(rows, _SEARCHED):
            if len(cells) > 1 and (columns := _columns(cells)):
                is_plain = len(columns) > 1 or not set(map(_plain, cells)) & set(_ALSO_DATA)
                if is_plain or not has_data:
                    entrants, notes = _from_table(cells, rows)
                    return EntryList(entrants, _on_titles(above) + notes)
            above.append(line)
            has_data |= sum(map(bool, cells)) > 1
    return _from_lines(text)


def _on_titles(lines: list[int]) -> list[str]:
    return [f"What stands above the headings is left out: line {listed(lines)}."] * bool(lines)


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Those that hold anything, each with its first line."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line, lines = 1, text.split("\n")
    try:
        for cells in reader:
            if reader.line_num > line and "".join(lines[line - 1 : reader.line_num]).count('"') % 2:
                raise csv.Error
            # The apostrophe is what keeps a spreadsheet from taking a cell for a formula.
            cells = [re.sub(r"^'(?=[-+=@])", "", one_line(cell)) for cell in cells]
            if any(cell.strip("-=:_ ") for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise TournamentError(f"line {line}: a quotation mark is never closed") from None


def _fact_under(heading: str) -> tuple[str, int] | None:
    """A form's question, such as "Your full name", counts for less than a plain heading."""
    words = list(map(_plain, re.sub(r"\(.*\)", "", heading[:100]).split()))
    if _plain(heading) in _FACTS or len(words) < 2 or set(words) & set(_OF_OTHERS):
        return _FACTS.get(_plain(heading))
    ends = [it for it in ("".join(words[-3:]), "".join(words[-2:]), words[-1]) if it in _ASKED]
    return (_FACTS[ends[0]][0], 100) if ends else None


def _columns(headings: list[str]) -> dict[str, int]:
    """The place of each fact. It is empty if this row does not name the columns."""
    known = [(fact, at) for at, it in enumerate(headings) if (fact := _fact_under(it))]
    columns = {fact: at for (fact, _), at in sorted(known, reverse=True) if fact}
    return columns if columns.keys() & {"name", "family", "given"} else {}


def _from_table(headings: list[str], rows: Iterator[tuple[int, list[str]]]) -> EntryList:
    columns, faults, found, notes = _columns(headings), Faults(), [], set[str]()
    body = list(rows)
    is_roster = {"clubrating", "played"} <= set(map(_plain, headings))
    for at, heading in enumerate(headings[:50]):  # chess-results gives the titles no heading
        under = {cells[at] for _, cells in body if at < len(cells)} - {""} if not heading else set()
        if under and under <= set(TITLES):
            columns.setdefault("title", at)
    for line, cells in body:
        if cells == headings or (cells[0].startswith("#") and not any(cells[1:])):
            continue
        with faults.on(line):
            if any(cells[len(headings) :]):
                raise TournamentError(
                    "it has more cells than there are columns: put a name with a comma in quotes"
                )
            facts = {fact: "".join(cells[at : at + 1]) for fact, at in columns.items()}
            board = facts.pop("board", "")
            # A club's ratings have no floor. In any other list, 0 means unrated and less is a slip.
            is_low = is_roster and re.fullmatch(r"0|-[0-9]{1,4}", facts["rating"])
            low = int(facts.pop("rating")) if is_low else None
            entrant = entrant_from(_with_one_name(facts))
            entrant = replace(entrant, rating=low) if is_low else entrant
            if re.fullmatch(r"(grand )?total|sum|average|mean", entrant.name.rstrip(":"), re.I):
                raise TournamentError(f"{quote(entrant.name)} is no player: delete that row")
            if len(entrant.born) == 4 and re.search(r"^\d\d?\W\w+\W\d", facts["born"]):
                notes.add(
                    "Of a date of birth that is not plain, the last number is kept as the year."
                )
            found.append((int(board) if re.fullmatch(r"\d{1,4}", board) else 10_000, line, entrant))
    faults.check()
    unused = [
        quote(it)
        for at, it in enumerate(headings)
        if _plain(it) and at not in columns.values() and _FACTS.get(_plain(it), ("?",))[0]
    ]
    notes |= {f"These columns are not used: {listed(unused)}."} if unused else set()
    return _checked([(line, entrant) for _, line, entrant in sorted(found)], sorted(notes))


def _with_one_name(facts: dict[str, str]) -> dict[str, str]:
    """Beside a column of first names "Name" is the surname, and the other way round."""
    name = facts.pop("name", "")
    if "family" in facts and "given" in facts and name:
        del facts["family"], facts["given"]
    parts = facts.pop("family", None), facts.pop("given", None)
    if parts != (None, None):
        name = ", ".join(filter(None, (name if part is None else part for part in parts)))
    return facts | {"name": name}


def _from_lines(text: str) -> EntryList:
    delimiter = next((mark for mark in "\t;|" if mark in text), ",")
    rows = [it for it in _rows(text, delimiter) if not re.match(r"#(?!\d)", it[1][0])]
    headings = [line for line, cells in rows if _is_heading(cells)]
    above = [line for line, _ in rows if headings and line < headings[0]]
    titles = above * (len(above) <= _TITLE_LINES)
    faults, guesses, left_out = Faults(), [], {*titles, *headings}
    for line, cells in rows:
        if line not in left_out:
            with faults.on(line):
                guesses.append((line, *_guessed(cells)))
    # Of two cells of text the second is a team, if the first is always a whole name.
    pairs = [names for _, names, _ in guesses if len(names) == 2]
    has_teams = delimiter != "," and bool(pairs) and all(" " in names[0] for names in pairs)
    found = []
    for line, names, facts in guesses:
        facts |= {"team": names.pop()} if has_teams and names[1:] else {}
        with faults.on(line):
            name = (", " if delimiter == "," else " ").join(names)
            found.append((line, entrant_from(facts | {"name": name})))
    faults.check()
    return _checked(
        found, _on_titles(titles) + ["The second column is taken for teams."] * has_teams
    )


def _is_heading(cells: list[str]) -> bool:
    words = cells[0].split()
    return not any(cells[1:]) and bool(
        _columns(cells) or (_columns(words) and _are_headings(words))
    )


def _are_headings(words: list[str]) -> bool:
    return all(_plain(word) in _FACTS for word in words if _plain(word))


def _guessed(cells: list[str]) -> tuple[list[str], dict[str, str]]:
    """A rating, a title and a federation are told from the name by their looks."""
    if section := next(filter(_SECTION.fullmatch, cells), None):
        raise TournamentError(f"{quote(section)} is no name: delete it, or name the columns")
    cells = [cell for at, cell in enumerate(cells) if not is_blank(cell) or (cell and not at)]
    if len(cells) > 1 and re.fullmatch(r"#?\d{1,3}[.)]?", cells[0]):
        del cells[0]  # its place in the list
    facts: dict[str, str] = {}
    names: list[str] = []
    for cell in cells:
        words = re.sub(r"^(\d{1,4}[.)]|[-*•]|\d{1,3}(?= \D)) +", "", cell).split()
        # In "Wei TAN" it is a surname, and not Tanzania.
        while words and _take(facts, words[-1], after_name=bool(names) or len(words) > 2):
            words.pop()
        if len(words) > 1 and words[0] in TITLES and _take(facts, words[0], after_name=False):
            del words[0]
        names += [" ".join(words).rstrip(" -–:")] if words else []
    if len(names) > 2:
        raise TournamentError(
            f"{quote(names[2])} is not understood: give one player a line, or name the columns"
            " in a first row such as Name, Rating, Team"
        )
    if stray := re.search(r"(?<!\S)[(-]?\d(\w{2}|\w?[.,]\d)\S*", " ".join(names)):
        raise TournamentError(f"{quote(stray[0])} is no rating, or stands in the wrong place")
    return names, facts


def _take(facts: dict[str, str], word: str, *, after_name: bool) -> bool:
    bare, fact = word.strip("()[],"), ""
    if re.fullmatch(r"\d{6,11}", bare):
        fact = "fide_id"
    elif re.fullmatch(r"(\d{3,5}|0|\d[.,]\d{3})([.,]0+)?[*?P]?|unrated|unr", bare, re.I):
        fact = "rating"
    elif bare in TITLES:
        fact = "title"
    elif after_name and bare in _FEDERATIONS:
        fact = "federation"
    if fact in facts:
        raise TournamentError(
            f"both {quote(bare)} and {quote(facts[fact])} look like a {fact.replace('_', ' ')}:"
            " name the columns in a first row such as Name, Rating, Born"
        )
    if fact:
        facts[fact] = bare
    return bool(fact)


def _checked(found: list[tuple[int, Entrant]], notes: list[str]) -> EntryList:
    if not found:
        raise TournamentError("the list has no players")
    return EntryList(found, notes)


# Only to tell a federation from a short name in capitals, such as LEE.
_FEDERATIONS = frozenset(
    """AFG AHO ALB ALG AND ANG ANT ARG ARM ARU AUS AUT AZE BAH BAN BAR BDI BEL BER BHU BIH BIZ BLR
    BOL BOT BRA BRN BRU BUL BUR CAF CAM CAN CAY CGO CHA CHI CHN CIV CMR COD COL COM CPV CRC CRO CUB
    CYP CZE DEN DJI DMA DOM ECU EGY ENG ERI ESA ESP EST ETH FAI FID FIJ FIN FRA GAB GAM GCI GEO GEQ
    GER GHA GRE GRL GRN GUA GUI GUM GUY HAI HKG HON HUN INA IND IOM IRI IRL IRQ ISL ISR ISV ITA IVB
    JAM JCI JOR JPN KAZ KEN KGZ KOR KOS KSA KUW LAO LAT LBA LBN LBR LCA LES LIE LTU LUX MAC MAD MAR
    MAS MAW MDA MDV MEX MGL MKD MLI MLT MNC MNE MOZ MRI MTN MYA NAM NCA NCL NED NEP NGR NIG NOR NRU
    NZL OMA PAK PAN PAR PER PHI PLE PLW PNG POL POR PUR QAT ROU RSA RUS RWA SCO SEN SEY SGP SKN SLE
    SLO SMR SOL SOM SRB SRI SSD STP SUD SUI SUR SVK SWE SWZ SYR TAN TGA THA TJK TKM TLS TOG TPE TTO
    TUN TUR UAE UGA UKR URU USA UZB VAN VEN VIE VIN WLS YEM ZAM ZIM""".split()
)
