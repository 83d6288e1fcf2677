"""The lobby's requests and replies."""

from typing import Literal

from pydantic import Field
from typing_extensions import TypedDict

from regence.server.games.schemas import GameSummary
from regence.server.schemas import MoveText, RequestModel, ShortText


class Line(RequestModel):
    fen: ShortText | None = None
    variant: ShortText = "standard"
    moves: list[MoveText] = Field([], max_length=1500)


class About(TypedDict):
    version: str
    address: str | None
    mail: bool


class Health(TypedDict):
    status: Literal["ok"]


class Lobby(TypedDict):
    seeks: list[GameSummary]
    playing: list[GameSummary]


class Step(TypedDict):
    san: str
    uci: str
    fen: str


class Position(TypedDict):
    steps: list[Step]
    fen: str
    legal: list[str]
    check: bool
    ending: str | None
    opening: str | None
    opening_class: str | None


class Variant(TypedDict):
    name: str
    title: str
    summary: str
    rules: list[str]
    fen: str


class Level(TypedDict):
    level: int
    rating: int
