"""Shows an organiser how an entry list would be read, before anybody is entered."""

from functools import partial

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from regence.server.access.enforcement import CurrentPerson
from regence.server.errors import as_sentence
from regence.server.schemas import RequestModel
from regence.server.services import Server
from regence.server.tournaments.schemas import TableReply
from regence.server.tournaments.views import table_reply
from regence.tournament.entries import preview
from regence.tournament.entries import reader as entry_lists
from regence.tournament.entries.columns import (
    LABELS,
    MAX_COLUMNS,
    ColumnKind,
    Layout,
    Visibility,
    visibility,
)
from regence.tournament.entries.players import players_of

_PLAYERS_SHOWN = 100
_FAULTS_SHOWN = 20
_CHARACTERS_PER_UNIT = 2500  # of the rate

router = APIRouter(tags=["Tournaments"])


class ListToRead(RequestModel):
    text: str = Field(description="CSV, or a player on each line.")
    columns: list[ColumnKind | None] | None = Field(
        None,
        max_length=MAX_COLUMNS,
        description="What each column holds. null leaves one as it was read.",
    )


class ListColumn(TypedDict):
    kind: ColumnKind | None  # None until the organiser has said
    heading: str
    examples: list[str]
    remark: str  # why it has no kind, or is left out


class KindOfColumn(TypedDict):
    id: ColumnKind
    name: str
    visibility: Visibility


class ListReading(TypedDict):
    columns: list[ListColumn]
    kinds: list[KindOfColumn]  # that a column can be given
    players: int
    table: TableReply  # the first players, as they would be entered
    faults: list[str]  # nobody can be entered until these are mended
    notes: list[str]


@router.post("/tournaments/entry-lists")
async def read_list(given: ListToRead, server: Server, person: CurrentPerson) -> ListReading:
    """It stores nothing. To enter the players, send the same text and each column's kind."""
    server.rate_limiter.spend("tournaments", person.id, 1 + len(given.text) // _CHARACTERS_PER_UNIT)
    return await server.pools.run(partial(_reading, given))


def _reading(given: ListToRead) -> ListReading:
    layout = entry_lists.layout_of(given.text)
    if given.columns is not None:
        layout = entry_lists.with_kinds(layout, given.columns)
    players = players_of(layout)
    return {
        "columns": [_column(layout, at) for at in range(len(layout.columns))],
        "kinds": [
            {"id": kind, "name": label, "visibility": visibility(kind)}
            for kind, label in LABELS.items()
        ],
        "players": len(players.entrants),
        "table": table_reply(preview.players_table(players, _PLAYERS_SHOWN)),
        "faults": list(map(as_sentence, preview.faults(layout, players, _FAULTS_SHOWN))),
        "notes": entry_lists.notes_on_titles(layout) + players.notes,
    }


def _column(layout: Layout, at: int) -> ListColumn:
    kind, heading, remark, _ = layout.columns[at]
    return {
        "kind": kind,
        "heading": heading[:100],
        "examples": preview.examples(layout, at),
        "remark": remark and f"This column {remark}.",
    }
