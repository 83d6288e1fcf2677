"""What clients may send. These classes are the API's description too."""

import re
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from regence.support.blanks import looks_blank
from regence.support.text import one_line

MAX_BOARDS = 24


def _line(text: str) -> str:
    """One line of visible text."""
    if looks_blank(text):
        raise ValueError("cannot be blank")
    return one_line(text)


def _email(text: str) -> str:
    if text.strip() and not re.fullmatch(r"[\w.+'-]+@[\w-]+(\.[\w-]+)*", text.strip(), re.ASCII):
        raise ValueError("must be an address such as name@example.org")
    return text.strip()


Name: TypeAlias = Annotated[str, Field(max_length=40), AfterValidator(_line)]
Remark: TypeAlias = Annotated[str, Field(max_length=400), AfterValidator(_line)]
Password: TypeAlias = Annotated[str, Field(min_length=8, max_length=200)]
Token: TypeAlias = Annotated[str, Field(max_length=100)]
Short: TypeAlias = Annotated[str, Field(max_length=200)]
MoveText: TypeAlias = Annotated[str, Field(max_length=64, description="In UCI or SAN.")]
Side: TypeAlias = Literal["white", "black"]
Verb: TypeAlias = Literal[
    "resign", "abort", "offer_draw", "accept_draw", "decline_draw", "claim_draw", "ask_takeback",
    "accept_takeback", "decline_takeback", "appeal", "ask_increment", "pause", "resume",
    "give_time", "claim_absence", "touch", "adjust", "peek", "call_check", "demand_mate",
    "choose_penalty", "take_leave", "plan", "rematch", "decline_rematch", "retry", "chat",
    "ask_any", "signal", "seat_computer", "call_arbiter", "show_spectator_chat",
    "hide_spectator_chat", "decline_pause", "end_leave",
]  # fmt: skip


# In bughouse, as a player sees them. "other" is his partner's opponent.
Place: TypeAlias = Literal["opponent", "partner", "other"]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewGame(Request):
    opponent: Literal["friend", "anyone", "computer", "shared"] = "friend"
    variant: Short = "standard"
    color: Side | Literal["random"] = "random"
    time: Short | None = Field(None, examples=["5+3", "3days,leave14"])
    their_time: Short | None = Field(None, description="The opponent's, for time odds.")
    level: int = Field(2, ge=1, le=12)
    fen: Short | None = None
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


class Joining(Request):
    invite: Token | None = Field(None, description="A seek needs none.")
    name: Name | None = None


class Recovering(Request):
    token: Token


class Once(Request):
    id: Annotated[str, Field(max_length=64)] | int | None = Field(
        None, description="A request that repeats an earlier one, with its id, changes nothing."
    )


class Moving(Once):
    move: MoveText
    notation: Short = Field("algebraic", description="Another that the move may be in.")
    ply: int = Field(ge=0, strict=True, description="The half-moves already played.")
    thought: float | None = Field(None, ge=0, description="Seconds, to measure lag by.")


class Acting(Once):
    action: Verb
    move: MoveText | None = Field(None, description="Declared with claim_draw.")
    square: Annotated[str, Field(max_length=2)] | None = None
    choice: Short | None = None
    seat: Place = "opponent"
    days: int = Field(1, ge=1, le=10_000)
    text: Remark | None = None
    lines: list[Annotated[list[MoveText], Field(max_length=40)]] = Field([], max_length=30)
    ply: int | None = Field(None, description="If given, the game must still be there.")


class Hello(Request):
    token: Token | None = None
    after: int = Field(0, ge=0)


class Line(Request):
    fen: Short | None = None
    variant: Short = "standard"
    moves: list[MoveText] = Field([], max_length=1500)


class Typed(Line):
    notation: Short | None = Field(None, description="Another that the last move may be in.")


class Record(Request):
    text: str = Field(description="PGN or BPGN.")
    game: int = Field(1, ge=1, le=10**6, description="Which, if it has several.")


class Guest(Request):
    name: Name | None = None


class Profile(Guest):
    email: Annotated[str, Field(max_length=200), AfterValidator(_email)] | None = None


class Credentials(Request):
    name: Name
    password: Short


class NewAccount(Request):
    name: Name
    password: Password


class Deletion(Request):
    password: Short = Field("", description="An account's. A guest needs none.")


class OwnerKey(Request):
    key: Token = Field(description="From the link that `regence serve` or `regence owner` prints.")


class NewPassword(Request):
    old: Short
    password: Password
