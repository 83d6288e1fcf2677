"""What the server sends. web/src/replies.ts has the same types."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regence.server.requests import Side
from regence.server.storage.people import EmailStatus


class Problem(TypedDict):
    detail: str
    field: NotRequired[str]  # the part of the request that is wrong


class About(TypedDict):
    version: str
    address: str | None
    mail: bool


class Health(TypedDict):
    status: Literal["ok"]


class Me(TypedDict):
    name: str
    account: bool
    email: str | None
    email_status: EmailStatus
    rating: int | None
    provisional: bool
    owner: bool  # this session is that of the server's owner


class Session(TypedDict):
    token: str
    me: Me


class OpenSession(TypedDict):
    id: str
    created: float | None
    user_agent: str | None
    current: bool
    owner: bool


class GameLink(TypedDict):
    id: str
    kind: Literal["link", "invitation"]
    created: float | None
    game: str  # the latest that it opens, since a link goes on to a rematch
    title: str
    used_by: list[str]


class Seated(TypedDict):
    id: str
    token: str
    color: Side | Literal["both"]
    invite: str | None


class Secret(TypedDict):
    token: str


class Invitation(Secret):
    game: str  # which the invited player is to join


class Player(TypedDict):
    name: str | None
    level: int | None
    rating: int | None
    gain: int | None
    score: float


class Summary(TypedDict):
    """It is stored for lists, so a field that is added later must be `NotRequired`."""

    id: str
    status: Literal["seeking", "inviting", "playing", "over"]
    variant: str
    time: str | None
    speed: str
    rated: bool
    laws: str
    odds: str | None
    conditions: list[str]
    white: Player
    black: Player
    turn: Side
    ply: int
    fen: str | None
    last_move: str | None
    result: str
    termination: str | None
    reason: str | None
    board: int | None
    other: NotRequired[str]  # in bughouse, the game on the other board
    letter: NotRequired[str]  # and this board's, A or B
    tournament: NotRequired[str]  # only its players are told
    mover_on_leave: NotRequired[bool]  # given only while it is true
    updated: NotRequired[float]
    you: NotRequired[Side | Literal["both"] | None]


class Lobby(TypedDict):
    seeks: list[Summary]
    playing: list[Summary]


class Clocks(TypedDict):
    """Seconds. The mover's shows no more than `deadline`, which falls while it is `running`."""

    white: float
    black: float
    deadline: float | None
    held: float
    sandglass: bool


class State(Summary):
    """A game as one seat may know it. `may` lists the actions that are open to it."""

    start: str | None
    check: bool
    legal: list[str]
    clocks: Clocks | None
    opening: str | None
    opening_class: str | None  # "regular gambit"
    advanced: bool
    law: str | None
    may: list[str]
    touch_move: bool
    penalties: bool
    choices: list[str]
    leave: int
    on_leave: dict[Side, float]
    first_move_within: float | None  # seconds, until the mover forfeits or the game is aborted
    plan: list[list[str]]
    offers: dict[str, Side]
    paused: bool
    awaits_arbiter: bool
    absent: dict[Side, float]
    patience: float
    spectators: int
    hidden: bool  # Kriegspiel: `fen` has only this seat's men, and `legal` what it may try
    signal: str | None  # bughouse: this seat's signal to its partner
    partners_signal: str | None
    own_moves: list[str]  # the mover's, where two play Kriegspiel on one screen
    next: str | None
    edition: int  # when it rises, a name or a line has been deleted: read the events again


class GameReply(State):
    moves: list[str]


class Happening(TypedDict):
    """`n` counts from 1 among those that this seat is told of."""

    n: int
    kind: str
    by: Side | None
    text: str
    law: NotRequired[str]
    name: NotRequired[str]
    line: NotRequired[str]  # the id of a line of chat
    san: NotRequired[str]
    uci: NotRequired[str]
    fen: NotRequired[str]
    plies: NotRequired[int]
    capture: NotRequired[str]  # its square, in Kriegspiel


class Update(TypedDict):
    events: list[Happening]
    state: State


class Done(TypedDict):
    ply: int
    result: str
    fen: NotRequired[str]
    next: NotRequired[str]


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


class Frame(TypedDict):
    """The first has no move. There is a FEN and a pair of clocks for each board."""

    fens: list[str]
    clocks: list[dict[Side, float | None]]
    board: int
    by: Side | None
    uci: str | None
    label: str
    said: str
    tries: list[str]


class Replay(TypedDict):
    variant: str
    title: str
    players: list[dict[Side, str]]
    result: str
    frames: list[Frame]
    games: int  # in the text that it came from
    issues: list[str]


class Notation(TypedDict):
    name: str
    example: str


class SquareNames(TypedDict):
    """From a1 to h8, as each player calls them."""

    white: list[str]
    black: list[str]


class PrintedMove(TypedDict):
    id: int
    printed: str
    row: int  # in the book's lines, from 0
    step: Step | None  # None where the reading has stopped
    doubt: str
    others: list[Step]


class BookGame(TypedDict):
    line: int
    title: str
    variant: str
    fen: str  # before its first printed move
    moves: list[PrintedMove]
    issues: list[str]
    pgn: str


class Skipped(TypedDict):
    line: int
    last_line: int
    text: str
    reason: str


class Book(TypedDict):
    lines: list[str]
    games: list[BookGame]
    skipped: list[Skipped]
