"""The requests and replies of tournaments. web/src/tournaments/replies.ts has the replies too."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from regence.server.games.schemas import GameState
from regence.server.schemas import Name, Remark, RequestModel, ShortText, Side, Token
from regence.tournament.entrants import Entrant
from regence.tournament.entries.columns import MAX_COLUMNS, ColumnKind
from regence.tournament.regulations import Regulations
from regence.tournament.results import Absence, Bye, Result

Role: TypeAlias = Literal["organiser", "arbiter"]
Fact: TypeAlias = Literal[
    "name", "rating", "title", "federation", "fide_id", "born", "sex", "team", "k", "games"
]  # fmt: skip
PlayerId: TypeAlias = Annotated[int, Field(description="A player's id, not his start number.")]
Columns: TypeAlias = Annotated[
    list[ColumnKind] | None,
    Field(
        max_length=MAX_COLUMNS,
        description="What each column holds, as POST /tournaments/entry-lists shows them."
        " Without it, a list that can be read in two ways is refused.",
    ),
]


class NewTournament(RequestModel):
    regulations: Regulations
    club: ShortText | None = Field(None, description="The id of a roster of yours.")


class Import(RequestModel):
    text: str = Field(description="TRF, or the file of `regence tournament`.")


class Enter(RequestModel):
    change: Literal["enter"]
    text: str = Field(description="CSV, or a player on each line.")
    columns: Columns = None
    missed: Literal["zero", "half"] = "zero"


class EnterMembers(RequestModel):
    change: Literal["enter_members"]
    members: list[int] = Field(min_length=1, description="Their ids on the club's roster.")
    missed: Literal["zero", "half"] = "zero"
    team: ShortText = Field("", description="In place of the one that the roster has.")


class Correction(RequestModel):
    facts: dict[Fact, ShortText]
    before: dict[Fact, ShortText] = Field(
        {},
        description="The facts that you saw. The request is refused if someone else has changed"
        " one that it changes.",
    )
    only_spelling: bool = Field(
        False, description="If true, a name that is nothing like the old one is refused."
    )


class Edit(Correction):
    change: Literal["edit"]
    player: PlayerId


class Substitute(RequestModel):
    change: Literal["substitute"] = Field(description="For a player who has played no game.")
    player: PlayerId
    by: int | dict[Fact, ShortText] = Field(description="An id on the club's roster, or the facts.")
    before: ShortText | None = Field(
        None, description="If given, the player must still have this name."
    )


class OfPlayer(RequestModel):
    change: Literal["withdraw", "reinstate", "remove", "new_link"]
    player: PlayerId


class GiveBye(RequestModel):
    change: Literal["bye"]
    player: PlayerId
    round: int
    bye: Absence | None
    before: Bye | Literal["none"] | None = Field(
        None, description="If given, the player must still have this bye in that round."
    )


class Pair(RequestModel):
    change: Literal["pair", "start"] = Field(description="start also pairs, if that is needed.")
    round: int = Field(description="So that a repeated request does not go on to the next.")
    by_hand: bool = False
    postponed: bool = False


class AtRevision(RequestModel):
    revision: int | None = Field(None, description="If given, the tournament must still have it.")


class Meet(AtRevision):
    change: Literal["meet"]
    round: int
    white: PlayerId
    black: PlayerId | None


class LineUp(RequestModel):
    change: Literal["line_up"]
    round: int
    team: ShortText
    players: list[PlayerId | None]
    before: list[PlayerId | None] | None = Field(
        None, description="If given, this must still be the team's line-up."
    )


class OnBoard(RequestModel):
    round: int
    board: int
    players: list[PlayerId] | None = Field(None, description="If given, they must still be there.")
    before: Result | Literal["*"] | None = Field(
        None, description="If given, the board must still have this result. * is none."
    )
    game: ShortText | None = Field(
        None, description="If given, the board must still have this game."
    )
    reason: Remark | None = None


class Score(OnBoard):
    change: Literal["result"]
    result: Result | None


class Replay(OnBoard):
    change: Literal["replay"] = Field(description="It drops an online game.")


class SetDate(RequestModel):
    change: Literal["date"]
    round: int
    date: ShortText = Field(description="As 2026-03-01. An empty text takes the date away.")
    before: ShortText | None = Field(
        None, description="If given, the round must still have this date."
    )


class AddGames(RequestModel):
    change: Literal["games"]
    text: str = Field(description="PGN.")


class Regulate(RequestModel):
    change: Literal["regulate"]
    regulations: Regulations
    before: Regulations | None = Field(
        None,
        description="The regulations that you edited. If given, only what differs from them is"
        " changed, and the request is refused if someone else has changed the same thing.",
    )


class Appoint(RequestModel):
    change: Literal["appoint", "dismiss"]
    account: Name


class Plain(AtRevision):
    change: Literal["unpair", "finish", "reopen", "list", "unlist", "new_links"] = Field(
        description="list has the lobby show its games while they are played."
        " new_links replaces every player's link."
    )


Wish: TypeAlias = (
    Enter | Edit | OfPlayer | GiveBye | Pair | Meet | LineUp | Score | Replay | AddGames
    | EnterMembers | Substitute | SetDate | Regulate | Appoint | Plain
)  # fmt: skip


class Ruling(RequestModel):
    game: ShortText
    ruling: Literal[
        "pause", "resume", "add_time", "answer", "draw", "postpone", "reject", "increment",
        "wind_back", "penalise",
    ]  # fmt: skip
    side: Side = "white"
    seconds: int = Field(120, ge=-(10**7), le=10**7)
    plies: int = Field(1, ge=1, le=1000)
    ply: int | None = Field(None, description="If given, the game must still be at this ply.")
    incidents: int | None = Field(None, description="If given, the board must still have as many.")
    reason: Remark | None = None


class Pass(RequestModel):
    token: Token


class NewClub(RequestModel):
    name: Name


class Members(RequestModel):
    text: str = Field(description="CSV, or a player on each line.")
    columns: Columns = None


class Named(TypedDict):
    id: str
    name: str


class Tiebreak(Named):
    usual: dict[str, int]  # its place among the usual ones, for each system that has it


class Listing(Named):
    """It is stored for lists, so a field that is added later must be `NotRequired`."""

    system: str
    players: int
    standing: str


class Done(TypedDict):
    id: str
    said: str


class PlayerRow(TypedDict):
    id: int
    number: int
    entrant: Entrant  # the public is not told of birth or sex
    points: float  # before the round that is shown
    byes: dict[int, Bye]
    left: int | None
    member: int | None  # on the club's roster; the public is not told
    has_namesake: bool
    is_paired: bool  # in any round, and so cannot be removed
    has_played: bool  # or is playing, and so cannot be given a substitute
    is_playing: bool  # on this server


class PairingRow(TypedDict):
    white: int | None
    black: int | None
    result: Result | None
    game: str | None


class FixtureRow(TypedDict):
    teams: tuple[str, str]
    score: tuple[float, float]


class Bulletin(Listing):
    regulations: Regulations
    club: str | None
    finished: bool
    planned: int | None
    paired: int
    current: int  # the round that is being played, or was last
    unfinished: int  # games with no result
    to_start: int | None  # the next round that has games to start, online
    held: bool  # the next round waits for the staff
    obstacle: str  # that kept it from starting by itself
    entries: list[PlayerRow]
    dates: dict[int, str]  # by round, of those that have one
    round: int
    pairings: list[PairingRow]
    matches: list[FixtureRow]


class Overview(TypedDict):
    revision: int
    role: Role | None
    player: int | None  # who the caller is
    game: str | None  # that he has to play
    starts_in: float | None  # seconds
    arbiters: list[str]
    listed: bool  # the lobby shows its games
    bulletin: NotRequired[Bulletin]  # unless the caller has this revision


class TableColumn(TypedDict):
    heading: str
    kind: str
    meaning: str


class TableReply(TypedDict):
    title: str
    columns: list[TableColumn]
    rows: list[list[str]]
    note: str


class LiveBoard(TypedDict):
    round: int
    board: int
    game: GameState
    matter: str | None  # that awaits the arbiter
    rulings: list[str]  # that are open on it
    claims: list[str]  # of a draw, with the laws' answers
    incidents: int  # calls, appeals and rulings so far; 0 to the public


class OwnGame(TypedDict):
    id: str
    speed: str
    has_moved: bool


class OwnEntry(Named):
    """An unfinished tournament in which the person plays."""

    game: OwnGame | None  # that is being played
    is_dormant: bool  # nothing has happened in it for a day


class Holder(TypedDict):
    """Whose personal link it is."""

    player: int
    name: str


class Link(TypedDict):
    player: int
    name: str
    token: str
    is_used: bool
    users: int  # the guests and accounts that have followed it


class Roster(Named):
    members: list[int]  # the id for each row
    table: TableReply
    said: str
