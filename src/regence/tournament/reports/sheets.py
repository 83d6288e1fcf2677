"""What goes on the notice board. The terminal, the browser and CSV all get these tables."""

import time
from collections import defaultdict
from collections.abc import Callable
from typing import Literal, TypeAlias

from regence.tournament.club.roster import Club
from regence.tournament.errors import listed
from regence.tournament.model import Pairing, Player, Tournament
from regence.tournament.pairing import teams
from regence.tournament.ratings.fide import performance, rated_games
from regence.tournament.reports import rating_sheets
from regence.tournament.reports.schedule_sheet import schedule
from regence.tournament.reports.tables import Cell, Column, Table
from regence.tournament.results import BYE_NAMES, in_halves, shown
from regence.tournament.standings import tiebreaks
from regence.tournament.standings.player_rounds import Outing, outings_of, points_of
from regence.tournament.standings.ranking import Standing, rounds_with_results, standings

Sheet: TypeAlias = Literal[
    "players", "pairings", "schedule", "standings", "crosstable", "ratings", "norms", "record"
]  # fmt: skip

_WHO = [
    Column("No.", "number", "Start number"), Column("Title"), Column("Name", "name"),
    Column("Rating", "number"), Column("Fed"), Column("Team"),
]  # fmt: skip
_PLACE, _POINTS = Column("Place", "number"), Column("Points", "points")
_OPTIONAL = ("Title", "Rating", "Fed", "Team", "Perf.")
_SIGNS = {"=": "½", "+": "+", "-": "−", "": "·"}


def _who(player: Player) -> list[Cell]:
    it = player.entrant
    return [player.number, it.title, it.name, it.rating, it.federation, it.team]


def _players(event: Tournament, _: int | None) -> list[Table]:
    def notes(player: Player) -> str:
        said = [f"round {n}: {BYE_NAMES[bye]}" for n, bye in sorted(player.byes.items())]
        return "; ".join(said + [f"withdrawn from round {player.left}"] * bool(player.left))

    rows = [[*_who(player), notes(player)] for player in event.players]
    table = Table("Players", [*_WHO, Column("Notes")], rows, "" if rows else "Nobody has entered.")
    return [table.tidied(*_OPTIONAL, "Notes")]


def _pairings(event: Tournament, round: int | None) -> list[Table]:
    """Of a round robin or a match, by default the whole table."""
    if round is None and event.regulations.is_all_paired_at_once and event.rounds:
        return [table for n in range(len(event.rounds)) for table in _pairings(event, n + 1)]
    number = round or event.current or 1
    if event.round(number).matches:
        *cards, last = (_card(event, number, it) for it in teams.fixtures_of(event, number))
        free = listed(
            it for it in event.teams if not any(it in m for m in event.round(number).matches)
        )
        return [*cards, last._replace(note=f"{free} has no match. " * bool(free) + last.note)]
    players, before = event.by_id(), outings_of(event, number - 1)

    def side(id: int | None) -> list[Cell]:
        if (player := players.get(id or 0)) is None:
            return [None] * 4
        points = points_of(before[player], event.regulations.scoring)
        return [player.number, _titled(player), player.entrant.rating, points]

    columns = [Column("Board", "number")]
    for color in ("White", "Black"):
        columns += [_WHO[0], Column(color, "name"), _WHO[3], _POINTS, Column("Result", "result")]
    pairings = event.round(number).pairings
    rows = [
        [board, *side(it.white), shown(it.result), *side(it.black)]
        for board, it in enumerate(pairings, 1)
    ]
    seated = {id for pairing in pairings for id in pairing.players}
    idle = [
        f"{it.name}: {BYE_NAMES[it.byes[number]] if number in it.byes else 'not paired'}."
        for it in event.players
        if it.id not in seated and number < (it.left or number + 1)
    ]
    return [Table(_dated(event, number), columns[:-1], rows, " ".join(idle)).tidied("Rating")]


def _dated(event: Tournament, number: int) -> str:
    date = event.date_of(number)
    return f"Round {number}, {date}" if date else f"Round {number}"


def _titled(player: Player) -> str:
    return f"{player.entrant.title} {player.name}".strip()


def _card(event: Tournament, number: int, fixture: teams.Fixture) -> Table:
    """The home team is on the left, whatever its colour."""
    players, (home, away) = event.by_id(), fixture.teams

    def side(pairing: Pairing, color: bool) -> list[Cell]:
        player = players.get((pairing.white if color else pairing.black) or 0)
        name = _titled(player) if player else "Default"
        return ["White" if color else "Black", name, player.entrant.rating if player else None]

    rows: list[list[Cell]] = []
    for board, (pairing, color) in enumerate(fixture.boards, fixture.first):
        result = "–".join(shown(pairing.result).split("–")[:: 1 if color else -1])
        rows.append([board, *side(pairing, color), result, *side(pairing, not color)])
    has_begun = any(pairing.result for pairing, _ in fixture.boards)
    total = "–".join(map(in_halves, fixture.score)) * has_begun
    rows.append([None, "", "Total", None, total, "", "", None])
    columns = [
        Column("Board", "number"), Column("Colour"), Column(home, "name"), _WHO[3],
        Column("Result", "result"), Column("Colour"), Column(away, "name"), _WHO[3],
    ]  # fmt: skip
    note = f"Captains’ signatures: {'_' * 20} {'_' * 20}" * (not event.regulations.online)
    if not event.date_of(number) and not event.regulations.online:
        note = f"Date: {'_' * 12} {note}"
    note = f"Here {home}’s score comes first; a result is entered with White’s first. {note}"
    if fixture.is_over and len(set(fixture.score)) == 1 < len(set(fixture.board_count)):
        ahead = fixture.teams[fixture.board_count[1] < fixture.board_count[0]]
        note = f"{ahead} is ahead on board count. {note}"
    return Table(f"{_dated(event, number)}: {home} – {away}", columns, rows, note).tidied("Rating")


def _stage(event: Tournament, round: int | None) -> tuple[int, str]:
    """The rounds that count, and how to say so."""
    rounds = rounds_with_results(event) if round is None else round
    if not rounds:
        return 0, "before play"
    is_over = all(it.result for it in event.round(rounds).pairings)
    if event.finished and rounds == len(event.rounds):
        return rounds, "at the end"
    return rounds, f"{'after' if is_over else 'during'} round {rounds}"


def _standings(event: Tournament, round: int | None) -> list[Table]:
    rounds, when = _stage(event, round)
    codes, table = event.regulations.breaks * (not event.teams), standings(event, rounds)
    columns = [
        _PLACE, *_WHO, _POINTS,
        *(Column(code, "number", tiebreaks.NAMES[code]) for code in codes),
        Column("Perf.", "number", "Performance rating"),
    ]  # fmt: skip
    rows = [
        [
            it.place, *_who(it.player), it.points,
            *it.tiebreaks[: len(codes)],
            performance(rated_games(it.outings)),
        ]
        for it in table
    ]  # fmt: skip
    note = "".join(f"{code}: {tiebreaks.NAMES[code]}. " for code in codes) + _on_annulled(table)
    title = "Final standings" if when == "at the end" else f"Standings {when}"
    if not event.teams:
        return [Table(title, columns, rows, note.strip()).tidied(*_OPTIONAL)]
    headings = ("Matches", "Match points", "Game points", "Board count")
    of_teams: list[list[Cell]] = [
        [it.place, it.name, it.matches, it.match_points, it.game_points, it.board_count]
        for it in teams.team_standings(event, rounds)
    ]
    return [
        Table(
            title,
            [_PLACE, Column("Team", "name"), *(Column(it, "points") for it in headings)],
            of_teams,
        ),
        Table("The players’ scores", columns, rows).tidied(*_OPTIONAL),
    ]


def _on_annulled(table: list[Standing]) -> str:
    names = listed(it.player.name for it in table if it.place is None)
    return f"{names} left before playing half the games, which so count only for ratings." * bool(
        names
    )


def _crosstable(event: Tournament, round: int | None) -> list[Table]:
    rounds, when = _stage(event, round)
    table, scoring = standings(event, rounds), event.regulations.scoring

    def by_round(outing: Outing) -> str:
        if outing.opponent is None:
            return f"({in_halves(scoring.of(outing.mark))})"
        return f"{outing.opponent.number}{'bw'[bool(outing.color)]}{_sign(outing)}"

    def against(row: Standing, other: Player) -> str:
        signs = (_sign(it) for it in row.outings if it.opponent is other and it.mark)
        return "×" if other is row.player else " ".join(signs)

    if event.regulations.system == "round-robin":
        headings = [it.player.number for it in table]
        cells = [[against(row, it.player) for it in table] for row in table]
        note = f"+ and − are forfeits. {_on_annulled(table)}".strip()
    else:
        headings = list(range(1, rounds + 1))
        cells = [list(map(by_round, row.outings)) for row in table]
        note = (
            "12w½ is a draw with White against number 12. + and − are forfeits,"
            " and points in brackets come from a round with no opponent."
        )
    columns = [_PLACE, *_WHO[:4], _POINTS, *(Column(str(it), "result") for it in headings)]
    rows = [
        [row.place, *_who(row.player)[:4], row.points, *own]
        for row, own in zip(table, cells, strict=True)
    ]
    of_teams = [_team_crosstable(event, rounds, when)] if event.teams else []
    return [*of_teams, Table(f"Crosstable {when}", columns, rows, note).tidied(*_OPTIONAL)]


def _team_crosstable(event: Tournament, rounds: int, when: str) -> Table:
    table, scores = (
        teams.team_standings(event, rounds),
        defaultdict[tuple[str, str], list[str]](list),
    )
    for fixture in (it for n in range(rounds) for it in teams.fixtures_of(event, n + 1)):
        scores[fixture.teams].append(in_halves(fixture.score[0]))
        scores[fixture.teams[::-1]].append(in_halves(fixture.score[1]))
    columns = [_PLACE, Column("Team", "name"), *(Column(it.name, "result") for it in table)]
    rows: list[list[Cell]] = [
        [
            own.place,
            own.name,
            *("×" if it is own else " ".join(scores[own.name, it.name]) for it in table),
        ]
        for own in table
    ]
    return Table(f"Teams {when}", columns, rows)


def _sign(outing: Outing) -> str:
    return _SIGNS.get(outing.mark, outing.mark)


def _record(event: Tournament, _: int | None) -> list[Table]:
    rows = [
        [time.strftime("%Y-%m-%d %H:%M", time.localtime(it.at)), it.by, it.text]
        for it in reversed(event.minutes)
    ]
    columns = [Column("When"), Column("Who"), Column("What", "name")]
    return [Table("The record", columns, rows).tidied("Who")]


SHEETS: dict[Sheet, Callable[[Tournament, int | None], list[Table]]] = {
    "players": _players,
    "pairings": _pairings,
    "schedule": schedule,
    "standings": _standings,
    "crosstable": _crosstable,
    "ratings": lambda event, round: rating_sheets.changes(event, _stage(event, round)[0]),
    "norms": lambda event, round: rating_sheets.norms(event, _stage(event, round)[0]),
    "record": _record,
}


def tables_of(event: Tournament, sheet: Sheet, round: int | None, club: Club | None) -> list[Table]:
    """With the `club`, the new ratings also count what has moved the roster meanwhile."""
    if sheet == "ratings" and club:
        rounds, _ = _stage(event, round)
        return rating_sheets.changes(event, rounds, club.changes_elsewhere(event))
    return SHEETS[sheet](event, round)
