"""Shows an organiser how an entry list would be read, before anybody is entered."""

from functools import partial

from regence.server.entry_lists.schemas import EntryListColumn, EntryListPreview, EntryListRequest
from regence.server.errors import as_sentence
from regence.server.services import Services
from regence.server.storage.people import Person
from regence.server.tournaments.views import coded, report_table
from regence.tournament.entries import preview, reader
from regence.tournament.entries.columns import LABELS, Layout, visibility
from regence.tournament.entries.players import players_of

_PLAYERS_SHOWN = 100
_FAULTS_SHOWN = 20
_CHARACTERS_PER_UNIT = 2500  # of the rate limit


async def preview_list(
    server: Services, person: Person, request: EntryListRequest
) -> EntryListPreview:
    server.rate_limiter.spend(
        "tournaments", person.id, 1 + len(request.text) // _CHARACTERS_PER_UNIT
    )
    return await server.pools.run(partial(_build_preview, request))


def _build_preview(request: EntryListRequest) -> EntryListPreview:
    layout = reader.layout_of(request.text)
    if request.columns is not None:
        layout = reader.with_kinds(layout, request.columns)
    players = players_of(layout)
    faults = preview.faults(layout, players, _FAULTS_SHOWN)
    notes = reader.notes_on_titles(layout) + players.notes
    return {
        "columns": [_column(layout, index) for index in range(len(layout.columns))],
        "kinds": [
            {"id": kind, "name": label, "visibility": visibility(kind)}
            for kind, label in LABELS.items()
        ],
        "players": len(players.entrants),
        "table": report_table(preview.players_table(players, _PLAYERS_SHOWN)),
        "faults": [as_sentence(str(fault)) for fault in faults],
        "fault_messages": coded(faults),
        "notes": list(map(str, notes)),
        "note_messages": coded(notes),
    }


def _column(layout: Layout, index: int) -> EntryListColumn:
    column = layout.columns[index]
    return {
        "kind": column.kind,
        "heading": column.heading[:100],
        "examples": preview.examples(layout, index),
        "remark": f"This column {column.remark}." if column.remark else "",
        "remark_code": column.remark.code if column.remark else None,
    }
