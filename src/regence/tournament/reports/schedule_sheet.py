"""All the rounds of an event in one table, with their dates: played, paired, or only foreseen."""

from copy import deepcopy

from regence.tournament.model import Tournament
from regence.tournament.pairing.berger import berger_table
from regence.tournament.pairing.round_robin import make_the_table
from regence.tournament.pairing.teams import fixtures_of
from regence.tournament.regulations import MAX_ROUNDS
from regence.tournament.reports.tables import Cell, Column, Table
from regence.tournament.results import BYE_NAMES, in_halves, shown

_WHEN = [Column("Round", "number"), Column("Date")]
_NUMBER, _RESULT = Column("No.", "number", "Start number"), Column("Result", "result")
_FREE = "(free)"


def schedule(event: Tournament, round: int | None) -> list[Table]:
    """Of one `round`, or of all."""
    table = _of_teams(event) if event.regulations.system == "teams" else _of_players(event)
    rows = [row for row in table.rows if round in (None, row[0])]
    if not rows:
        return [table._replace(rows=[], note="There is nothing to schedule yet.")]
    return [table._replace(rows=rows).tidied("Date")]


def _of_players(event: Tournament) -> Table:
    note = ""
    if event.regulations.is_all_paired_at_once and not event.rounds and len(event.players) > 1:
        event = deepcopy(event)
        make_the_table(event)
        note = "It is not paired yet, and will change if the start numbers do."
    count = event.last_round if event.planned else max([len(event.rounds), *event.dates])
    rows = [
        [number, event.date_of(number), *board]
        for number in range(1, max(count, len(event.rounds)) + 1)
        for board in _boards(event, number)
    ]
    columns = [
        *_WHEN, Column("Board", "number"), _NUMBER, Column("White", "name"), _RESULT, _NUMBER,
        Column("Black", "name"),
    ]  # fmt: skip
    return Table("Schedule", columns, rows, note)


def _boards(event: Tournament, number: int) -> list[list[Cell]]:
    """With a row for each player who has no game. A round still to be paired has an empty one."""
    if number > len(event.rounds):
        return [[None, None, "", "", None, ""]]
    players, rows = event.by_id(), list[list[Cell]]()
    for board, pairing in enumerate(event.round(number).pairings, 1):
        white, black = (players.pop(id) for id in pairing.players)
        result = shown(pairing.result)
        rows.append([board, white.number, white.name, result, black.number, black.name])
    for player in players.values():
        if number in player.byes:
            why = f"({BYE_NAMES[player.byes[number]]})"
        elif event.regulations.is_all_paired_at_once:
            why = _FREE
        else:
            continue
        rows.append([None, player.number, player.name, "", None, why])
    return rows


def _of_teams(event: Tournament) -> Table:
    rows: list[list[Cell]] = []
    has_teams = len(event.teams) > 1
    table = berger_table(len(event.teams), event.regulations.cycles) if has_teams else []
    for number, foreseen in enumerate(table[: min(event.last_round, MAX_ROUNDS)], 1):
        if number > len(event.rounds):
            matches = [(event.teams[home], "", event.teams[away]) for home, away in foreseen]
        else:
            matches = [
                (it.teams[0], "–".join(map(in_halves, it.score)) if it.is_over else "", it.teams[1])
                for it in fixtures_of(event, number)
            ]
        playing = {team for home, _, away in matches for team in (home, away)}
        matches += [(team, "", _FREE) for team in event.teams if team not in playing]
        rows += [[number, event.date_of(number), *match] for match in matches]
    return Table(
        "Schedule", [*_WHEN, Column("Home", "name"), _RESULT, Column("Away", "name")], rows
    )
