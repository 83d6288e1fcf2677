"""Every table of a tournament, by name. The terminal, the browser and CSV all show these."""

import time
from collections.abc import Callable
from typing import Literal, TypeAlias

from regence.tournament.audit.templates import bye_label
from regence.tournament.club.roster import Club
from regence.tournament.model import Player, Tournament
from regence.tournament.reports import rating_sheets
from regence.tournament.reports.pairing_sheet import pairings
from regence.tournament.reports.player_columns import OPTIONAL, PLAYER_COLUMNS, player_cells
from regence.tournament.reports.schedule_sheet import schedule
from regence.tournament.reports.standings_sheets import (
    crosstables,
    rounds_counted,
    standings_tables,
)
from regence.tournament.reports.tables import Column, Table

Sheet: TypeAlias = Literal[
    "players", "pairings", "schedule", "standings", "crosstable", "ratings", "norms", "record"
]  # fmt: skip


def _players(tournament: Tournament, _round: int | None) -> list[Table]:
    rows = [[*player_cells(player), _notes_on_player(player)] for player in tournament.players]
    note = "" if rows else "Nobody has entered."
    table = Table("Players", [*PLAYER_COLUMNS, Column("Notes", id="notes")], rows, note)
    return [table.without_empty(*OPTIONAL, "notes")]


def _notes_on_player(player: Player) -> str:
    notes = [f"round {round}: {bye_label(bye)}" for round, bye in sorted(player.byes.items())]
    if player.left:
        notes.append(f"withdrawn from round {player.left}")
    return "; ".join(notes)


def _ratings(tournament: Tournament, round: int | None, club: Club | None = None) -> list[Table]:
    elsewhere = club.changes_elsewhere(tournament) if club else None
    return rating_sheets.rating_changes(tournament, rounds_counted(tournament, round), elsewhere)


def _norms(tournament: Tournament, round: int | None) -> list[Table]:
    return rating_sheets.norms(tournament, rounds_counted(tournament, round))


def _audit_log(tournament: Tournament, _round: int | None) -> list[Table]:
    rows = [
        [time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.at)), entry.by, str(entry)]
        for entry in reversed(tournament.audit_log)
    ]
    columns = [
        Column("When", id="time"),
        Column("Who", id="official"),
        Column("What", "name", id="entry"),
    ]
    return [Table("The record", columns, rows).without_empty("official")]


SHEETS: dict[Sheet, Callable[[Tournament, int | None], list[Table]]] = {
    "players": _players,
    "pairings": pairings,
    "schedule": schedule,
    "standings": standings_tables,
    "crosstable": crosstables,
    "ratings": _ratings,
    "norms": _norms,
    "record": _audit_log,
}


def tables_of(
    tournament: Tournament, sheet: Sheet, round: int | None, club: Club | None
) -> list[Table]:
    """With the `club`, the new ratings also include changes from its other tournaments."""
    if sheet == "ratings":
        return _ratings(tournament, round, club)
    return SHEETS[sheet](tournament, round)
