"""Reads FIDE's Tournament Report File: TRF16, TRF26, and the lines of JaVaFo and bbpPairings."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from regence.support.messages import Message
from regence.tournament.audit.templates import field_label, note
from regence.tournament.entrants import Entrant, entrant_from
from regence.tournament.errors import LineFaults, TournamentError
from regence.tournament.messages import Quoted, series
from regence.tournament.model import MAX_PLAYERS, Pairing, Player, Round, Tournament
from regence.tournament.regulations import MAX_ROUNDS, Regulations
from regence.tournament.results import RESULT_OF, Bye
from regence.tournament.standings.player_rounds import pairing_cards, points_of
from regence.tournament.trf.conditions import Conditions

MAX_CHARACTERS = 16 << 20  # characters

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
_ADJOURNED = "?"  # Some programs write X or * instead.
# Papi's and FIDE's old spellings, where f is for féminin.
_WOMENS_TITLES = {"GF": "WGM", "MF": "WIM", "FF": "WFM", "CF": "WCM"}
_OPTIONAL_FACTS = ("sex", "title", "federation", "fide_id", "born")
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
    unread: list[str]  # the optional facts that could not be read


class ImportedTournament(NamedTuple):
    tournament: Tournament
    notes: list[Message]  # on what was doubtful in the file, or was not used


def read_trf(text: str, id: str) -> ImportedTournament:
    if len(text) > MAX_CHARACTERS:
        raise TournamentError(
            Message(
                "trf_too_large", "a TRF file has at most {limit:,} characters", limit=MAX_CHARACTERS
            )
        )
    lines = re.split(
        r"\r\n|\r|\n", text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\0\x1a")
    )
    numbered = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    faults = LineFaults()
    rows: dict[int, _Row] = {}
    for number, line in numbered:
        if line.startswith("001"):
            with faults.catch(number):
                row = _parse_row(number, line)
                first = rows.setdefault(row.player.id, row)
                if first is not row:
                    raise TournamentError(
                        Message(
                            "trf_number_twice",
                            "number {player} is also on line {line}",
                            player=row.player.id,
                            line=first.line,
                        )
                    )
    faults.raise_if_any()
    if not rows:
        raise TournamentError(
            Message("not_trf", "that is not TRF: no line starts with 001, as a player's does")
        )
    if len(rows) > MAX_PLAYERS:
        raise TournamentError(
            Message(
                "too_many_players", "a tournament has at most {limit:,} players", limit=MAX_PLAYERS
            )
        )
    players = [row.player for row in rows.values()]
    tournament = Tournament(id, Regulations(name="Tournament"), players, entered=max(rows))
    _add_rounds(tournament, rows, faults)
    faults.raise_if_any()
    others = [(number, line) for number, line in numbered if not line.startswith("001")]
    conditions = Conditions(tournament, [line for _, line in others])
    for number, line in others:
        with faults.catch(number):
            conditions.read(number, line)
    faults.raise_if_any()
    conditions.apply()
    if not tournament.teams:
        _order_boards(tournament)
    return ImportedTournament(
        tournament, conditions.notes + _notes_on_unread(rows) + _notes_on_points(tournament, rows)
    )


def _parse_row(number: int, line: str) -> _Row:
    facts = _split_columns(line)
    if not facts or not facts["number"].strip().isdecimal() or not int(facts["number"]):
        raise TournamentError(
            Message(
                "trf_bad_columns",
                "a player's line is out of its columns: the number ends in column 8, the name"
                " starts in 15, the rating ends in 52, the points in 84, and the first "
                "opponent in 95",
            )
        )
    id, rounds, points = int(facts.pop("number")), facts.pop("rounds"), facts.pop("points")
    if len(rounds) > 10 * MAX_ROUNDS:
        raise TournamentError(
            Message("too_many_rounds", "a tournament has at most {limit} rounds", limit=MAX_ROUNDS)
        )
    cells = [
        _parse_cell(start // 10 + 1, rounds[start : start + 10])
        for start in range(0, len(rounds), 10)
    ]
    facts["name"] = facts["name"].strip() or f"Player {id}"
    entrant, unread = _parse_entrant(facts)
    stated = re.fullmatch(r" *(\d+(?:\.\d*)?) *", points.replace(",", "."))
    return _Row(number, Player(id, id, entrant), stated and float(stated[1]), cells, unread)


def _split_columns(line: str) -> dict[str, str]:
    """The fields of a player's line. Empty if they are not in their columns."""
    if found := _PLAYER.match(line.ljust(89)):
        return found.groupdict()
    # Some programs count the columns in bytes.
    in_bytes = line.encode(errors="replace").decode("latin-1")
    if found := _PLAYER.match(in_bytes.ljust(89)):
        fields = found.groupdict().items()
        return {name: text.encode("latin-1").decode(errors="ignore") for name, text in fields}
    return {}


def _parse_entrant(facts: dict[str, str]) -> tuple[Entrant, list[str]]:
    """The entrant, and the facts that were unreadable. FIDE asks only for a warning on those."""
    if not re.search(r"(1[89]|20)\d\d", facts["born"]):
        facts["born"] = ""
    if facts["sex"] in "uU0":  # unknown
        facts["sex"] = ""
    title, sex = facts["title"].strip(), facts["sex"].lower()
    # In French and Spanish, MF is also FM.
    is_fide_master = title.upper() == "MF" and (sex == "m" or title.isupper())
    if not is_fide_master:
        facts["title"] = _WOMENS_TITLES.get(title.upper(), title)
    entrant = entrant_from({"name": facts["name"], "rating": facts["rating"]})
    unread = []
    for fact in _OPTIONAL_FACTS:
        try:
            entrant = entrant_from({fact: facts[fact]}, entrant)
        except TournamentError:
            unread.append(fact)
    return entrant, unread


def _notes_on_unread(rows: dict[int, _Row]) -> list[Message]:
    notes = []
    for fact in _OPTIONAL_FACTS:
        if lines := series(row.line for row in rows.values() if fact in row.unread):
            notes.append(note("trf_fact_unread", lines=lines, field=field_label(fact)))
    return notes


def _parse_cell(round: int, text: str) -> _Cell:
    found = _CELL.fullmatch(text.ljust(10))
    if not found or " " in found[1].strip():
        raise TournamentError(
            Message(
                "trf_bad_cell",
                "round {round} has {text}, and not an opponent, a colour and a result such as"
                " '12 w 1', ending in column {column}",
                round=round,
                text=Quoted(text.strip()),
                column=89 + 10 * round,
            )
        )
    opponent, mark = int(found[1].strip() or 0), found[3].upper().strip()
    if mark in ("?", "X", "*"):
        if not opponent:
            raise TournamentError(
                Message(
                    "trf_adjourned_alone",
                    "round {round} has an adjourned game with no opponent",
                    round=round,
                )
            )
        mark = _ADJOURNED
    return _Cell(opponent, found[2].lower().strip(" -"), mark)


def _add_rounds(tournament: Tournament, rows: dict[int, _Row], faults: LineFaults) -> None:
    cells = ((round, cell) for row in rows.values() for round, cell in enumerate(row.cells, 1))
    # In a team match, a win on a board that the other team left empty has only a colour.
    paired = (round for round, cell in cells if cell.opponent or (cell.color and cell.mark == "+"))
    count = max(paired, default=0)
    tournament.rounds = [Round([]) for _ in range(count)]
    for id, row in rows.items():
        with faults.catch(row.line):
            for round, cell in enumerate(row.cells, 1):
                if cell.opponent:
                    pairing = _match_up(id, round, cell, rows)
                    if id < cell.opponent:  # Each game is on two lines.
                        tournament.rounds[round - 1].pairings.append(pairing)
                elif cell.mark and (round > count or _BYES[cell.mark] != "zero"):
                    row.player.byes[round] = _BYES[cell.mark]


def _match_up(id: int, round: int, own: _Cell, rows: dict[int, _Row]) -> Pairing:
    """The game of this cell, which the opponent's line must agree with."""
    if own.opponent not in rows or own.opponent == id:
        raise TournamentError(
            Message(
                "trf_unknown_opponent",
                "in round {round}, there is no opponent number {opponent}",
                round=round,
                opponent=own.opponent,
            )
        )
    row = rows[own.opponent]
    other = row.cells[round - 1] if round <= len(row.cells) else _Cell()

    if other.opponent != id:
        raise TournamentError(
            Message(
                "trf_opponents_disagree",
                "in round {round}, this line and line {line} disagree about who played whom",
                round=round,
                line=row.line,
            )
        )
    is_white = own.color == "w" or other.color == "b" or not (own.color or other.color)
    marks = own.mark + other.mark if is_white else other.mark + own.mark
    if own.color == other.color and (own.color or marks.strip("+-")):
        raise TournamentError(
            Message(
                "trf_colors_disagree",
                "in round {round}, this line and line {line} disagree about the colours",
                round=round,
                line=row.line,
            )
        )
    white, black = (id, own.opponent) if is_white else (own.opponent, id)
    if set(marks) == {_ADJOURNED}:
        return Pairing(white, black, adjourned=0.5)  # until the scoring is known
    if marks and marks.translate(_RATED) not in RESULT_OF:
        raise TournamentError(
            Message(
                "trf_results_disagree",
                "in round {round}, this line and line {line} disagree about the result",
                round=round,
                line=row.line,
            )
        )
    return Pairing(
        white, black, RESULT_OF.get(marks.translate(_RATED)), rated=not set(marks) & set("WDL")
    )


def _order_boards(tournament: Tournament) -> None:
    """TRF has no board numbers. FIDE's order is by the higher score, the sum, then the rank."""
    cards, scoring = pairing_cards(tournament), tournament.regulations.scoring
    standing = {player.id: (0.0, rank) for rank, player in enumerate(tournament.players)}

    def precedence(pairing: Pairing) -> tuple[float, float, int]:
        (high, rank), (low, _) = sorted(standing[id] for id in pairing.players)
        return high, low, rank

    for index, round in enumerate(tournament.rounds):
        round.pairings.sort(key=precedence)
        for player, card in cards.items():
            points, rank = standing[player.id]
            standing[player.id] = points - scoring.of(card[index].mark), rank


def _notes_on_points(tournament: Tournament, rows: dict[int, _Row]) -> list[Message]:
    """Programs differ on whether the points include adjourned games, and byes still to come."""
    paired, scoring = len(tournament.rounds), tournament.regulations.scoring
    cards = pairing_cards(tournament, max(paired + 1, *(len(row.cells) for row in rows.values())))
    wrong = []
    for row in rows.values():
        card = cards[row.player]
        adjourned = sum(game.adjourned or 0 for game in card)
        sums = [points_of(card[:rounds], scoring) for rounds in (paired, paired + 1, None)]
        # This sum includes the file's points for free days, which have a note of their own.
        sums.append(round(sum(scoring.of(cell.mark.translate(_RATED)) for cell in row.cells), 1))
        sums += [round(points + adjourned, 1) for points in sums]
        # From 100 there is no room for a decimal.
        sums += [round(points) for points in sums if points >= 100]
        if row.points is not None and row.points not in sums:
            wrong.append(row.line)
    return [note("trf_points_differ", lines=series(wrong))] if wrong else []
