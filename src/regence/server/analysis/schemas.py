"""What the analysis board sends and is sent. web/src/analysis/replies.ts has the same types."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from regence.server.lobby.schemas import Line, Step
from regence.server.schemas import MoveText, RequestModel, ShortText, Token

MAX_NODES = 10_000  # moves in a tree

Tags: TypeAlias = Annotated[
    dict[ShortText, Annotated[str, Field(max_length=2000)]], Field(max_length=200)
]


class Question(Line):
    """On the analysis socket. It takes the place of the one before."""

    id: int = 0
    token: Token | None = None
    ask: Literal["lines", "review", "verdict", "nothing"] = "lines"
    lines: int = Field(3, ge=1, le=5)
    headers: Tags = Field({}, description="For the heading of a review's page.")


class Pasted(RequestModel):
    text: str = Field(description="A FEN, PGN, bare moves, or a game in old notation.")
    game: int | None = Field(None, ge=1, le=10**6, description="Which, if it has several.")
    variant: ShortText = Field("standard", description="Of a FEN.")


class Branch(RequestModel):
    parent: int = Field(ge=-1, description="The place of an earlier move; -1 is the start.")
    uci: MoveText
    comment: str = ""
    before: str = ""
    nags: list[Annotated[int, Field(ge=0, le=255)]] = Field([], max_length=256)


class Draft(RequestModel):
    """The tags give the start. Of the moves from one position, the first is the main line."""

    headers: Tags = Field({})
    comment: str = ""
    nodes: list[Branch] = Field([], max_length=MAX_NODES)


class Revision(Draft):
    revision: int = Field(description="That of the study as it was opened.")


class Search(RequestModel):
    """As the options of `regence games find`."""

    fen: ShortText | None = None
    variant: ShortText = "standard"
    player: ShortText | None = None
    opponent: ShortText | None = None
    event: ShortText | None = None
    opening: ShortText | None = Field(None, description="Words of its name, or ECO codes.")
    since: ShortText | None = None
    until: ShortText | None = None
    result: ShortText | None = None
    material: ShortText | None = None
    min_rating: int | None = Field(None, ge=0, le=9999)
    order: Literal["added", "date", "rating"] = "rating"
    offset: int = Field(0, ge=0, le=10**6)


class Node(Step):
    parent: int
    comment: str
    before: str
    nags: list[int]


class Tree(TypedDict):
    variant: str
    fen: str
    headers: dict[str, str]
    comment: str
    nodes: list[Node]
    issues: list[str]


class Titles(TypedDict):
    titles: list[str]


class Export(TypedDict):
    pgn: str


class Saved(TypedDict):
    id: str
    title: str
    revision: int
    updated: float


class Study(Saved):
    tree: Tree
    yours: bool


class Holding(TypedDict):
    games: int
    may_import: bool


class ReadAs(TypedDict):
    encoding: str
    example: str  # a name as it was read


class Imported(TypedDict):
    added: int
    duplicates: int
    damaged: int
    corrected: int  # games that an earlier import had read in another encoding
    read_as: ReadAs | None  # if the file is not Unicode and no encoding was named
    issues: list[str]


class Explored(TypedDict):
    uci: str | None  # None for the games that ended here
    san: str | None
    games: int
    white: int
    draws: int
    black: int
    rating: int | None


class Listed(TypedDict):
    id: int
    ply: int
    headers: dict[str, str]


class Page(TypedDict):
    games: list[Listed]
    more: bool
