"""The requests and replies of games."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from regence.server.schemas import (
    MoveText,
    Name,
    Remark,
    RequestModel,
    ShortText,
    Side,
    Token,
    TokenReply,
)

MAX_BOARDS = 24
ActionName: TypeAlias = Literal[
    "resign", "abort", "offer_draw", "accept_draw", "decline_draw", "claim_draw", "ask_takeback",
    "accept_takeback", "decline_takeback", "appeal", "ask_increment", "pause", "resume",
    "give_time", "claim_absence", "touch", "adjust", "peek", "call_check", "demand_mate",
    "choose_penalty", "take_leave", "plan", "rematch", "decline_rematch", "retry", "chat",
    "ask_any", "signal", "seat_computer", "call_arbiter", "show_spectator_chat",
    "hide_spectator_chat", "decline_pause", "end_leave",
]  # fmt: skip


# In bughouse, as a player sees them. "other" is his partner's opponent.
RelativeSeat: TypeAlias = Literal["opponent", "partner", "other"]


class NewGame(RequestModel):
    opponent: Literal["friend", "anyone", "computer", "shared"] = "friend"
    variant: ShortText = "standard"
    color: Side | Literal["random"] = "random"
    time: ShortText | None = Field(None, examples=["5+3", "3days,leave14"])
    their_time: ShortText | None = Field(None, description="The opponent's, for time odds.")
    level: int = Field(2, ge=1, le=12)
    fen: ShortText | None = None
    number: int | None = Field(None, ge=0, le=959, description="Of a start in Chess960.")
    odds: Literal["pawn-and-move", "knight", "rook", "queen"] | None = None
    odds_to: Literal["me", "opponent"] = "me"
    laws: Literal["fide", "victorian"] = "fide"
    black_first: bool = False
    touch_move: bool = False
    penalties: bool = False
    blindfold: Literal["me", "both"] | None = None
    rated: bool = False
    advanced: bool = Field(False, description="Both players may consult the engine.")
    boards: int = Field(1, ge=1, le=MAX_BOARDS, description="More than one gives a simul.")
    listed: bool | None = Field(
        None, description="Whether the lobby shows it while it is played. By default, a seek's."
    )
    name: Name | None = Field(None, description="For a caller who has no session.")


class JoinRequest(RequestModel):
    invite: Token | None = Field(None, description="A seek needs none.")
    name: Name | None = None


class ClaimSeatRequest(RequestModel):
    token: Token


class IdempotentRequest(RequestModel):
    id: Annotated[str, Field(max_length=64)] | int | None = Field(
        None, description="A request that repeats an earlier one, with its id, changes nothing."
    )


class MoveRequest(IdempotentRequest):
    move: MoveText
    notation: ShortText = Field("algebraic", description="Another that the move may be in.")
    ply: int = Field(ge=0, strict=True, description="The half-moves already played.")
    thought: float | None = Field(None, ge=0, description="Seconds, to measure lag by.")


class ActionRequest(IdempotentRequest):
    action: ActionName
    move: MoveText | None = Field(None, description="Declared with claim_draw.")
    square: Annotated[str, Field(max_length=2)] | None = None
    choice: ShortText | None = None
    seat: RelativeSeat = "opponent"
    days: int = Field(1, ge=1, le=10_000)
    text: Remark | None = None
    lines: list[Annotated[list[MoveText], Field(max_length=40)]] = Field([], max_length=30)
    ply: int | None = Field(None, description="If given, the game must still be there.")


class SocketGreeting(RequestModel):
    token: Token | None = None
    after: int = Field(0, ge=0)


class SeatReply(TypedDict):
    id: str
    token: str
    color: Side | Literal["both"]
    invite: str | None


class Invitation(TokenReply):
    game: str  # which the invited player is to join


class GamePlayer(TypedDict):
    name: str | None
    level: int | None
    rating: int | None
    gain: int | None
    score: float


class GameSummary(TypedDict):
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
    white: GamePlayer
    black: GamePlayer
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


class Clocks(TypedDict):
    """Seconds. The mover's shows no more than `deadline`, which falls while it is `running`."""

    white: float
    black: float
    deadline: float | None
    held: float
    sandglass: bool


class GameState(GameSummary):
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


class GameWithMoves(GameState):
    moves: list[str]


class GameEvent(TypedDict):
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


class GameUpdate(TypedDict):
    events: list[GameEvent]
    state: GameState


class ActionResult(TypedDict):
    ply: int
    result: str
    fen: NotRequired[str]
    next: NotRequired[str]


class ReplayFrame(TypedDict):
    """The first has no move. There is a FEN and a pair of clocks for each board."""

    fens: list[str]
    clocks: list[dict[Side, float | None]]
    board: int
    by: Side | None
    uci: str | None
    label: str
    said: str
    tries: list[str]


class GameReplay(TypedDict):
    variant: str
    title: str
    players: list[dict[Side, str]]
    result: str
    frames: list[ReplayFrame]
    games: int  # in the text that it came from
    issues: list[str]
