"""The request and the reply of an entry list's preview."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from regence.server.schemas import RequestModel, describe
from regence.server.tournaments.schemas.replies import CodedMessage, ReportTable
from regence.server.tournaments.schemas.requests import EntryListText
from regence.tournament.entries.columns import MAX_COLUMNS, ColumnKind, Visibility


class EntryListRequest(RequestModel):
    """An entry list to preview."""

    text: EntryListText
    columns: list[ColumnKind | None] | None = Field(
        None,
        max_length=MAX_COLUMNS,
        description="What each column holds. null leaves a column as it was read.",
    )


class EntryListColumn(TypedDict):
    """How one column of the list was read."""

    kind: Annotated[ColumnKind | None, describe("What it holds. null if the caller must choose.")]
    heading: Annotated[str, describe("Its heading in the list, or empty.")]
    examples: Annotated[list[str], describe("Its first few different cells.")]
    remark: Annotated[str, describe("Why it has no kind or is left out, or empty.")]
    remark_code: Annotated[str | None, describe("A fixed name for that reason.")]


class ColumnKindInfo(TypedDict):
    """Something that a column can hold."""

    id: Annotated[ColumnKind, describe("The value to send in `columns`.")]
    name: Annotated[str, describe("Its label, such as FIDE ID.")]
    visibility: Annotated[Visibility, describe("Who can see such a column once it is entered.")]


class EntryListPreview(TypedDict):
    """How a list would be entered."""

    columns: Annotated[list[EntryListColumn], describe("The list's columns, from left to right.")]
    kinds: Annotated[list[ColumnKindInfo], describe("Every kind that a column can be given.")]
    players: Annotated[int, describe("The number of players that could be read.")]
    table: Annotated[ReportTable, describe("The first players, as they would be entered.")]
    faults: Annotated[list[str], describe("What must be fixed before anybody can be entered.")]
    fault_messages: Annotated[list[CodedMessage], describe("The faults, as codes.")]
    notes: Annotated[list[str], describe("What was left out or guessed.")]
    note_messages: Annotated[list[CodedMessage], describe("The notes, as codes.")]
