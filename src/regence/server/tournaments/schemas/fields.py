"""The fields that both requests and replies have."""

from typing import Annotated, Literal, TypeAlias

from regence.server.schemas import describe

RulingName: TypeAlias = Literal[
    "pause", "resume", "add_time", "answer", "draw", "postpone", "reject", "increment",
    "wind_back", "penalise",
]  # fmt: skip

TournamentName: TypeAlias = Annotated[str, describe("The name of the tournament.")]
PlayerId: TypeAlias = Annotated[int, describe("A player's id, which is not their start number.")]
RoundNumber: TypeAlias = Annotated[int, describe("The number of the round, from 1.")]
BoardNumber: TypeAlias = Annotated[int, describe("The number of the board in its round, from 1.")]
