"""Reads FIDE's Tournament Report File: TRF16, TRF26, and the lines of JaVaFo and bbpPairings."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from regence.board.errors import quote
from regence.tournament.entrants import Entrant, entrant_from
from regence.tournament.errors import Faults, TournamentError, listed
from regence.tournament.model import MAX_PLAYERS, Pairing, Player, Round, Tournament
from regence.tournament.regulations import MAX_ROUNDS, Regulations
from regence.tournament.results import RESULT_OF, Bye
from regence.tournament.standings.player_rounds import outings_of, points_of
from regence.tournament.trf.conditions import Conditions

LARGEST = 16 << 20  # characters

_PLAYER = re.compile(
    r"001 (?P<number>[ \d]{4}) (?P<sex>.)(?P<title>.{3}) (?P<name>.{33}) (?P<rating>[ \d]{4})"
    r" (?P<federation>.{3}) (?P<fide_id>.{11}) (?P<born>.{10}) (?P<points>[ \d.,]{4})"
    r" [ \d]{4}(?P<rounds>(?:  .*| ?)$)",
    re.ASCII,
)
_CELL = re.compile(r"  ([ \d]{4}) ([wb -]) ([-+=10WDLHFUZ?X* ])", re.I | re.ASCII)
_BYES: dict[str, Bye] = {
    "U": "pairing", "+": "pairing", "1": "pairing", "W": "pairing", "F": "full",
    "H": "half", "=": "half", "D": "half", "Z": "zero", "-": "zero", "0": "zero", "L": "zero",
}  # fmt: skip
_ADJOURNED = "?"  # for which X and * are seen too
# Papi's and FIDE's old spellings, where f is for féminin.
_WOMENS_TITLES = {"GF": "WGM", "MF": "WIM", "FF": "WFM", "CF": "WCM"}
_OPTIONAL = {
    "sex": "sex", "title": "title", "federation": "federation", "fide_id": "FIDE ID",
    "born": "date of birth",
}  # fmt: skip
_RATED = str.maketrans("WDL", "1=0")


class _Cell(NamedTuple):
    opponent: int = 0
    color: str = ""
    mark: str = ""


@dataclass
class _Row:
    line: int
    player: Player
    points: float | None
    cells: list[_Cell]
    unread: list[str]  # which of the optional facts


class Report(NamedTuple):
    event: Tournament
    notes: list[str]  # what is doubtful in it, or was not used


def read_trf(text: str, id: str) -> Report:
    if len(text) > LARGEST:
        raise TournamentError(f"a TRF file has at most {LARGEST:,} characters")
    lines = re.split(
        r"\r\n|\r|\n", text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\0\x1a")
    )
    numbered = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    faults, rows = Faults(), dict[int, _Row]()
    for number, line in numbered:
        if line.startswith("001"):
            with faults.on(number):
                row = _row(number, line)
                if (first := rows.setdefault(row.player.id, row)) is not row:
                    raise TournamentError(f"number {row.player.id} is also on line {first.line}")
    faults.check()
    if not 0 < len(rows) <= MAX_PLAYERS:
        raise TournamentError(
            f"a tournament has at most {MAX_PLAYERS:,} players"
            if rows
            else "that is not TRF: no line starts with 001, as a player's does"
        )
    players = [row.player for row in rows.values()]
    event = Tournament(id, Regulations(name="Tournament"), players, entered=max(rows))
    _add_rounds(event, rows, faults)
    faults.check()
    others = [(number, line) for number, line in numbered if not line.startswith("001")]
    conditions = Conditions(event, [line for _, line in others])
    for number, line in others:
        with faults.on(number):
            conditions.read(number, line)
    faults.check()
    conditions.apply()
    if not event.teams:
        _order_the_boards(event)
    return Report(event, conditions.notes + _unread(rows) + _doubtful_points(event, rows))


def _row(number: int, line: str) -> _Row:
    # Some programs count the columns in bytes.
    in_bytes = line.encode(errors="replace").decode("latin-1")
    found = _PLAYER.match(line.ljust(89))
    facts = found.groupdict() if found else {}
    if not found and (found := _PLAYER.match(in_bytes.ljust(89))):
        facts = {
            k: it.encode("latin-1").decode(errors="ignore") for k, it in found.groupdict().items()
        }
    if not found or not facts["number"].strip().isdecimal() or not int(facts["number"]):
        raise TournamentError(
            "a player's line is out of its columns: the number ends in column 8, the name starts"
            " in 15, the rating ends in 52, the points in 84, and the first opponent in 95"
        )
    id, rounds, points = int(facts.pop("number")), facts.pop("rounds"), facts.pop("points")
    if len(rounds) > 10 * MAX_ROUNDS:
        raise TournamentError(f"a tournament has at most {MAX_ROUNDS} rounds")
    cells = [_cell(at // 10 + 1, rounds[at : at + 10]) for at in range(0, len(rounds), 10)]
    facts["name"] = facts["name"].strip() or f"Player {id}"
    entrant, unread = _entrant(facts)
    stated = re.fullmatch(r" *(\d+(?:\.\d*)?) *", points.replace(",", "."))
    return _Row(number, Player(id, id, entrant), stated and float(stated[1]), cells, unread)


def _entrant(facts: dict[str, str]) -> tuple[Entrant, list[str]]:
    """FIDE asks only for a warning where a fact that no pairing needs is wrong."""
    if not re.search(r"(1[89]|20)\d\d", facts["born"]):
        facts["born"] = ""
    if facts["sex"] in "uU0":  # unknown
        facts["sex"] = ""
    title, sex = facts["title"].strip(), facts["sex"].lower()
    # In French and Spanish, MF is also FM.
    is_fide_master = title.upper() == "MF" and (sex == "m" or title.isupper())
    if not is_fide_master:
        facts["title"] = _WOMENS_TITLES.get(title.upper(), title)
    entrant, unread = entrant_from({"name": facts["name"], "rating": facts["rating"]}), []
    for fact, name in _OPTIONAL.items():
        try:
            entrant = entrant_from({fact: facts[fact]}, entrant)
        except TournamentError:
            unread.append(name)
    return entrant, unread


def _unread(rows: dict[int, _Row]) -> list[str]:
    return [
        f"On line {lines}, the {name} cannot be read, and is left out."
        for name in _OPTIONAL.values()
        if (lines := listed(row.line for row in rows.values() if name in row.unread))
    ]


def _cell(round: int, text: str) -> _Cell:
    found = _CELL.fullmatch(text.ljust(10))
    if not found or " " in found[1].strip():
        raise TournamentError(
            f"round {round} has {quote(text.strip())}, and not an opponent, a colour and a result"
            f" such as '12 w 1', ending in column {89 + 10 * round}"
        )
    opponent, mark = int(found[1].strip() or 0), found[3].upper().strip()
    if mark in ("?", "X", "*"):
        if not opponent:
            raise TournamentError(f"round {round} has an adjourned game with no opponent")
        mark = _ADJOURNED
    return _Cell(opponent, found[2].lower().strip(" -"), mark)


def _add_rounds(event: Tournament, rows: dict[int, _Row], faults: Faults) -> None:
    cells = ((round, it) for row in rows.values() for round, it in enumerate(row.cells, 1))
    # In a team match, a win on a board that the other team left empty has only a colour.
    paired = (round for round, it in cells if it.opponent or (it.color and it.mark == "+"))
    count = max(paired, default=0)
    event.rounds = [Round([]) for _ in range(count)]
    for id, row in rows.items():
        with faults.on(row.line):
            for round, cell in enumerate(row.cells, 1):
                if cell.opponent:
                    pairing = _pairing(id, round, cell, rows)
                    event.rounds[round - 1].pairings += [pairing] * (id < cell.opponent)
                elif cell.mark and (round > count or _BYES[cell.mark] != "zero"):
                    row.player.byes[round] = _BYES[cell.mark]


def _pairing(id: int, round: int, own: _Cell, rows: dict[int, _Row]) -> Pairing:
    if own.opponent not in rows or own.opponent == id:
        raise TournamentError(f"in round {round}, there is no opponent number {own.opponent}")
    row = rows[own.opponent]
    other = row.cells[round - 1] if round <= len(row.cells) else _Cell()
    clash = f"in round {round}, this line and line {row.line} disagree about"
    if other.opponent != id:
        raise TournamentError(f"{clash} who played whom")
    is_white = own.color == "w" or other.color == "b" or not (own.color or other.color)
    marks = (own.mark + other.mark)[:: 1 if is_white else -1]
    if own.color == other.color and (own.color or marks.strip("+-")):
        raise TournamentError(f"{clash} the colours")
    white, black = (id, own.opponent) if is_white else (own.opponent, id)
    if set(marks) == {_ADJOURNED}:
        return Pairing(white, black, adjourned=0.5)  # until the scoring is known
    if marks and marks.translate(_RATED) not in RESULT_OF:
        raise TournamentError(f"{clash} the result")
    return Pairing(
        white, black, RESULT_OF.get(marks.translate(_RATED)), rated=not set(marks) & set("WDL")
    )


def _order_the_boards(event: Tournament) -> None:
    """TRF has no board numbers. FIDE's order is by the higher score, the sum, then the rank."""
    outings, scoring = outings_of(event), event.regulations.scoring
    merit = {player.id: (0.0, rank) for rank, player in enumerate(event.players)}

    def precedence(pairing: Pairing) -> tuple[float, float, int]:
        (high, rank), (low, _) = sorted(merit[id] for id in pairing.players)
        return high, low, rank

    for index, round in enumerate(event.rounds):
        round.pairings.sort(key=precedence)
        for player, own in outings.items():
            points, rank = merit[player.id]
            merit[player.id] = points - scoring.of(own[index].mark), rank


def _doubtful_points(event: Tournament, rows: dict[int, _Row]) -> list[str]:
    """Programs differ on whether the points include adjourned games, and byes still to come."""
    done, scoring = len(event.rounds), event.regulations.scoring
    outings = outings_of(event, max(done + 1, *(len(row.cells) for row in rows.values())))
    wrong = []
    for row in rows.values():
        own = outings[row.player]
        adjourned = sum(it.adjourned or 0 for it in own)
        sums = [points_of(own[:n], scoring) for n in (done, done + 1, None)]
        # With what the file gives for free days, of which there is a note already.
        sums.append(round(sum(scoring.of(it.mark.translate(_RATED)) for it in row.cells), 1))
        sums += [round(points + adjourned, 1) for points in sums]
        # From 100 there is no room for a decimal.
        sums += [round(points) for points in sums if points >= 100]
        if row.points is not None and row.points not in sums:
            wrong.append(row.line)
    note = (
        f"On line {listed(wrong)}, the points are not the sum of the results. The results are used."
    )
    return [note] if wrong else []
