"""The requests and replies of tournaments."""

from typing import Annotated, Literal, NotRequired, Self, TypeAlias

from pydantic import Field, model_validator
from typing_extensions import TypedDict

from regence.server.games.schemas import GameState, Speed
from regence.server.schemas import (
    MessageParams,
    Name,
    Remark,
    RequestModel,
    ShortText,
    Side,
    Token,
    describe,
)
from regence.tournament.entries.columns import MAX_COLUMNS, ColumnKind
from regence.tournament.regulations import Order, Ratings, Regulations, System
from regence.tournament.reports.tables import CellKind
from regence.tournament.results import Absence, Bye, Result, Scoring

OfficialRole: TypeAlias = Literal["organiser", "arbiter"]
Fact: TypeAlias = Literal[
    "name", "rating", "title", "federation", "fide_id", "born", "sex", "team", "k", "games"
]  # fmt: skip
RulingName: TypeAlias = Literal[
    "pause", "resume", "add_time", "answer", "draw", "postpone", "reject", "increment",
    "wind_back", "penalise",
]  # fmt: skip
MatterCode: TypeAlias = Literal["appeal", "flag", "increment_request", "call"]

PlayerId: TypeAlias = Annotated[int, describe("A player's id, which is not their start number.")]
RoundNumber: TypeAlias = Annotated[int, describe("The number of the round, from 1.")]
BoardNumber: TypeAlias = Annotated[int, describe("The number of the board in its round, from 1.")]
EntryListText: TypeAlias = Annotated[str, describe("The list: CSV, or a player on each line.")]
ColumnKinds: TypeAlias = Annotated[
    list[ColumnKind] | None,
    Field(
        max_length=MAX_COLUMNS,
        description="What each column holds, as POST /tournaments/entry-lists shows them."
        " Without this, a list that can be read in two ways is refused.",
    ),
]
MissedBye: TypeAlias = Annotated[
    Literal["zero", "half"], describe("The bye that a late entry gets for each missed round.")
]

# Requests and replies have the same regulations, but only a request may leave some out.
_Win: TypeAlias = Annotated[float, describe("The points for a win.")]
_Draw: TypeAlias = Annotated[float, describe("The points for a draw.")]
_Loss: TypeAlias = Annotated[float, describe("The points for a loss.")]
_ByePoints: TypeAlias = Annotated[float, describe("The points for the bye that the pairing gives.")]
_Absence: TypeAlias = Annotated[float, describe("The points for a forfeit or a zero-point bye.")]
_Title: TypeAlias = Annotated[str, describe("The name of the tournament.")]
_System: TypeAlias = Annotated[System, describe("How the rounds are paired.")]
_Rounds: TypeAlias = Annotated[
    int | None, describe("The rounds of a Swiss or a match. A Swiss with null has no fixed end.")
]
_Cycles: TypeAlias = Annotated[int, describe("How often players or teams meet in a round robin.")]
_Boards: TypeAlias = Annotated[int, describe("The number of boards in a team match.")]
_Variant: TypeAlias = Annotated[str, describe("A variant for two players, from `GET /variants`.")]
_Time: TypeAlias = Annotated[str, describe("The time control. Over the board it may be any text.")]
_Order: TypeAlias = Annotated[
    Order | None, describe("How start numbers are given. null is the system's usual way.")
]
_FirstColor: TypeAlias = Annotated[Side, describe("The colour of number 1 in round 1.")]
_SCORING = "How wins, draws, losses and byes are scored."
_Tiebreaks: TypeAlias = Annotated[
    tuple[str, ...] | None,
    describe("Codes from `GET /tiebreaks`, in order. null is the system's usual list."),
]
_Ratings: TypeAlias = Annotated[Ratings, describe("Whose ratings the tournament uses and changes.")]
_MixedFederations: TypeAlias = Annotated[
    bool, describe("Whether a norm needs opponents from several federations.")
]
_Place: TypeAlias = Annotated[str, describe("Where it is held.")]
_Federation: TypeAlias = Annotated[str, describe("The federation of that place, such as ENG.")]
_Date: TypeAlias = Annotated[str, describe("The date of the start, such as 2026-03-01, or empty.")]
_ChiefArbiter: TypeAlias = Annotated[str, describe("The chief arbiter's name, for the report.")]
_Online: TypeAlias = Annotated[bool, describe("Whether the games are played on this server.")]
_Interval: TypeAlias = Annotated[
    int | None, describe("Seconds between online rounds. With null, an official starts each one.")
]
_DefaultTime: TypeAlias = Annotated[
    int, describe("Seconds for a first move online, after which the game is forfeited.")
]


class ScoringInput(RequestModel):
    """The points for each kind of result: from 0 to 9, in tenths."""

    win: _Win = Scoring.win
    draw: _Draw = Scoring.draw
    loss: _Loss = Scoring.loss
    bye: _ByePoints = Scoring.bye
    absence: _Absence = Scoring.absence

    def to_scoring(self) -> Scoring:
        return Scoring(**dict(self))

    @model_validator(mode="after")
    def _check_points(self) -> Self:
        self.to_scoring()
        return self


class RegulationsInput(RequestModel):
    """The regulations of a tournament. Only the name is required."""

    name: _Title
    system: _System = Regulations.system
    rounds: _Rounds = Regulations.rounds
    cycles: _Cycles = Regulations.cycles
    boards: _Boards = Regulations.boards
    variant: _Variant = Regulations.variant
    time: _Time = Regulations.time
    order: _Order = Regulations.order
    first_color: _FirstColor = Regulations.first_color
    scoring: ScoringInput = Field(default_factory=ScoringInput, description=_SCORING)
    tiebreaks: _Tiebreaks = Regulations.tiebreaks
    ratings: _Ratings = Regulations.ratings
    mixed_federations: _MixedFederations = Regulations.mixed_federations
    place: _Place = Regulations.place
    federation: _Federation = Regulations.federation
    date: _Date = Regulations.date
    chief_arbiter: _ChiefArbiter = Regulations.chief_arbiter
    online: _Online = Regulations.online
    interval: _Interval = Regulations.interval
    default_time: _DefaultTime = Regulations.default_time

    def to_regulations(self) -> Regulations:
        fields = dict(self)
        fields["scoring"] = self.scoring.to_scoring()
        return Regulations(**fields)


class NewTournament(RequestModel):
    """A tournament to create."""

    regulations: RegulationsInput = Field(description="Its regulations.")
    club: ShortText | None = Field(None, description="The id of one of the caller's clubs.")


class TournamentImport(RequestModel):
    """A tournament to import."""

    text: str = Field(description="TRF, or the file of `regence tournament`.")


class EnterPlayers(RequestModel):
    """Enters the players of a list."""

    change: Literal["enter"] = Field(description="The kind of change.")
    text: EntryListText
    columns: ColumnKinds = None
    missed: MissedBye = "zero"


class EnterMembers(RequestModel):
    """Enters members of the club. Only the organiser may."""

    change: Literal["enter_members"] = Field(description="The kind of change.")
    members: list[int] = Field(min_length=1, description="Their ids on the club's roster.")
    missed: MissedBye = "zero"
    team: ShortText = Field("", description="Their team, if not the one that the roster has.")


class FactCorrection(RequestModel):
    """What the corrections of an entry and of a club's member have in common."""

    facts: dict[Fact, ShortText] = Field(
        description="The new values. An empty one removes the fact."
    )
    before: dict[Fact, ShortText] = Field(
        {},
        description="The values that the caller saw. The request is refused if someone else has"
        " since changed a fact that it changes.",
    )
    only_spelling: bool = Field(
        False, description="If true, a name that is nothing like the old one is refused."
    )


class EditPlayer(FactCorrection):
    """Corrects a player's name, rating or other facts."""

    change: Literal["edit"] = Field(description="The kind of change.")
    player: PlayerId


class SubstitutePlayer(RequestModel):
    """Puts somebody else in the place of a player who has played no game."""

    change: Literal["substitute"] = Field(description="The kind of change.")
    player: PlayerId
    by: int | dict[Fact, ShortText] = Field(
        description="The substitute: an id on the club's roster, or their facts."
    )
    before: ShortText | None = Field(
        None, description="If given, the player must still have this name."
    )


class PlayerChange(RequestModel):
    """A change that needs only a player."""

    change: Literal["withdraw", "reinstate", "remove", "new_link"] = Field(
        description="`remove` is for a player who has not been paired."
        " `new_link` replaces their personal link."
    )
    player: PlayerId


class SetBye(RequestModel):
    """Gives a player a bye, or cancels one."""

    change: Literal["bye"] = Field(description="The kind of change.")
    player: PlayerId
    round: RoundNumber
    bye: Absence | None = Field(description="What the bye scores. null cancels it.")
    before: Bye | Literal["none"] | None = Field(
        None, description="If given, the player must still have this bye in that round."
    )


class PairRound(RequestModel):
    """Pairs the next round, or starts its online games."""

    change: Literal["pair", "start"] = Field(description="`start` also pairs, if that is needed.")
    round: int = Field(description="The round, so that a repeated request does not pair another.")
    by_hand: bool = Field(False, description="Open a Swiss round empty, to pair it with `meet`.")
    postponed: bool = Field(False, description="Pair although earlier games have no result.")


class AtRevision(RequestModel):
    """A change that is refused if any other has come first."""

    revision: int | None = Field(
        None, description="If given, the tournament must still have this revision."
    )


class PairByHand(AtRevision):
    """Pairs two players, or exchanges their colours. Their old opponents meet each other."""

    change: Literal["meet"] = Field(description="The kind of change.")
    round: RoundNumber
    white: int = Field(description="The id of the player with White.")
    black: int | None = Field(description="The id of the player with Black, or null for the bye.")


class SetLineUp(RequestModel):
    """Chooses who plays for a team in a round that is paired."""

    change: Literal["line_up"] = Field(description="The kind of change.")
    round: RoundNumber
    team: ShortText = Field(description="The name of the team.")
    players: list[int | None] = Field(
        description="The players' ids from board 1 down. null defaults a board."
    )
    before: list[int | None] | None = Field(
        None, description="If given, this must still be the team's line-up."
    )


class OnBoard(RequestModel):
    """A change to one board."""

    round: RoundNumber
    board: BoardNumber
    players: list[int] | None = Field(
        None, description="If given, the players with these ids must still be on the board."
    )
    before: Result | Literal["*"] | None = Field(
        None, description="If given, the board must still have this result. * is none."
    )
    game: ShortText | None = Field(
        None, description="If given, the board must still have this game."
    )
    reason: Remark | None = Field(None, description="A reason, for the record.")


class SetResult(OnBoard):
    """Enters, corrects or clears a result. An online game that is in play is ended."""

    change: Literal["result"] = Field(description="The kind of change.")
    result: Result | None = Field(description="+ and - are forfeits. null clears the result.")


class ReplayGame(OnBoard):
    """Annuls an online game, so that it is played again."""

    change: Literal["replay"] = Field(description="The kind of change.")


class SetRoundDate(RequestModel):
    """Sets the date of a round."""

    change: Literal["date"] = Field(description="The kind of change.")
    round: RoundNumber
    date: ShortText = Field(description="Such as 2026-03-01. An empty text removes the date.")
    before: ShortText | None = Field(
        None, description="If given, the round must still have this date."
    )


class AddGames(RequestModel):
    """Adds the moves of games that were played over the board."""

    change: Literal["games"] = Field(description="The kind of change.")
    text: str = Field(description="The games, as PGN.")


class ChangeRegulations(RequestModel):
    """Changes the regulations."""

    change: Literal["regulate"] = Field(description="The kind of change.")
    regulations: RegulationsInput = Field(description="The new regulations.")
    before: RegulationsInput | None = Field(
        None,
        description="The regulations that the caller edited. If given, only what differs from them"
        " is changed, and the request is refused if someone else has changed the same thing.",
    )


class ChangeArbiter(RequestModel):
    """Appoints or dismisses an arbiter. Only the organiser may."""

    change: Literal["appoint", "dismiss"] = Field(description="The kind of change.")
    account: Name = Field(description="The name of the arbiter's account.")


class SimpleChange(AtRevision):
    """A change that needs no details."""

    change: Literal["unpair", "finish", "reopen", "list", "unlist", "new_links"] = Field(
        description="`list` makes the lobby show the games while they are played."
        " `new_links` replaces every player's personal link."
    )


TournamentChange: TypeAlias = (
    EnterPlayers | EditPlayer | PlayerChange | SetBye | PairRound | PairByHand | SetLineUp
    | SetResult | ReplayGame | AddGames | EnterMembers | SubstitutePlayer | SetRoundDate
    | ChangeRegulations | ChangeArbiter | SimpleChange
)  # fmt: skip


class ArbiterRuling(RequestModel):
    """An arbiter's ruling on an online game that is in play."""

    game: ShortText = Field(description="The id of the game.")
    ruling: RulingName = Field(
        description="`answer` replies to a player's call. `draw`, `postpone`, `reject` and"
        " `increment` decide an appeal. `wind_back` takes moves back."
    )
    side: Side = Field("white", description="The player, for `add_time` and `penalise`.")
    seconds: int = Field(120, ge=-(10**7), le=10**7, description="The time to add, for `add_time`.")
    plies: int = Field(
        1, ge=1, le=1000, description="The half-moves to take back, for `wind_back`."
    )
    ply: int | None = Field(None, description="If given, the game must still be at this ply.")
    incidents: int | None = Field(
        None, description="If given, the board must still have this many incidents."
    )
    reason: Remark | None = Field(None, description="The arbiter's words to the players.")


class LinkToken(RequestModel):
    """The secret of a player's personal link."""

    token: Token = Field(description="The token in the link.")


class CodedMessage(TypedDict):
    """One sentence of a reply, in a form for programs."""

    code: Annotated[str, describe("A fixed name for what the sentence says.")]
    params: MessageParams


class TiebreakInfo(TypedDict):
    """A tie-break that a tournament can use."""

    id: Annotated[str, describe("FIDE's code, such as BH/C1.")]
    name: Annotated[str, describe("Its name, such as Buchholz cut 1.")]
    usual: Annotated[
        dict[System, int],
        describe("Its place, from 0, in the usual list of each system that has it."),
    ]


# This is stored for the lists, so a field that is added later must be `NotRequired`.
class TournamentSummary(TypedDict):
    """A tournament as a list shows it."""

    id: Annotated[str, describe("The tournament's id.")]
    name: _Title
    system: Annotated[str, describe("The name of its system, such as Double round robin.")]
    players: Annotated[int, describe("The number of players.")]
    standing: Annotated[str, describe("How far it has come, such as Round 2 of 5.")]


class ChangeResult(TypedDict):
    """What a request has done to a tournament."""

    id: Annotated[str, describe("The tournament's id.")]
    said: Annotated[str, describe("What was added to the record, in words.")]
    messages: Annotated[list[CodedMessage], describe("The sentences of `said`, as codes.")]


class TournamentScoring(TypedDict):
    """The points for each kind of result."""

    win: _Win
    draw: _Draw
    loss: _Loss
    bye: _ByePoints
    absence: _Absence


class TournamentRegulations(TypedDict):
    """The regulations of a tournament."""

    name: _Title
    system: _System
    rounds: _Rounds
    cycles: _Cycles
    boards: _Boards
    variant: _Variant
    time: _Time
    order: _Order
    first_color: _FirstColor
    scoring: Annotated[TournamentScoring, describe(_SCORING)]
    tiebreaks: _Tiebreaks
    ratings: _Ratings
    mixed_federations: _MixedFederations
    place: _Place
    federation: _Federation
    date: _Date
    chief_arbiter: _ChiefArbiter
    online: _Online
    interval: _Interval
    default_time: _DefaultTime


class PlayerDetails(TypedDict):
    """The facts of a player's entry. One that is not known is empty or null."""

    name: Annotated[str, describe("The player's name.")]
    rating: Annotated[int | None, describe("The rating that the tournament uses.")]
    title: Annotated[str, describe("A title, such as GM.")]
    federation: Annotated[str, describe("FIDE's code, such as ENG.")]
    fide_id: Annotated[str, describe("The FIDE ID.")]
    born: Annotated[str, describe("A year, or a date such as 1990/11/30. Only officials see it.")]
    sex: Annotated[str, describe("m, w or empty. Only officials see it.")]
    team: Annotated[str, describe("The team, club or school.")]
    k: Annotated[int | None, describe("The K factor, if it was given.")]
    games: Annotated[int | None, describe("The number of games behind the rating.")]


class TournamentPlayer(TypedDict):
    """A player in a tournament."""

    id: PlayerId
    number: Annotated[int, describe("The start number, which a late entry may change.")]
    entrant: Annotated[PlayerDetails, describe("The name, the rating and other facts.")]
    points: Annotated[float, describe("The points before the round that is shown.")]
    byes: Annotated[dict[int, Bye], describe("The byes by round, past and to come.")]
    left: Annotated[int | None, describe("The round from which the player is withdrawn.")]
    member: Annotated[int | None, describe("The id on the club's roster. Only officials see it.")]
    has_namesake: Annotated[bool, describe("Whether another player has the same name.")]
    is_paired: Annotated[bool, describe("Whether they have been paired, and so cannot be removed.")]
    has_played: Annotated[
        bool, describe("Whether they have begun a game, and so cannot be substituted.")
    ]
    is_playing: Annotated[bool, describe("Whether they are playing a game on this server now.")]


class BoardPairing(TypedDict):
    """One board of a round."""

    white: Annotated[int | None, describe("White's id, or null if a team has nobody there.")]
    black: Annotated[int | None, describe("Black's id, or null if a team has nobody there.")]
    result: Annotated[Result | None, describe("The result so far. + and - are forfeits.")]
    game: Annotated[str | None, describe("The id of the game on this server.")]


class TeamMatch(TypedDict):
    """A match between two teams. Its boards follow each other in the round's pairings."""

    teams: Annotated[tuple[str, str], describe("The home team and the away team.")]
    score: Annotated[tuple[float, float], describe("Their game points so far.")]


class TournamentState(TournamentSummary):
    """A tournament with its players and the pairings of one round."""

    regulations: Annotated[TournamentRegulations, describe("Its regulations.")]
    club: Annotated[str | None, describe("The id of its club. Only officials see it.")]
    finished: Annotated[bool, describe("Whether it is finished.")]
    planned: Annotated[int | None, describe("The number of rounds, if it is known.")]
    paired: Annotated[int, describe("The number of rounds that are paired.")]
    current: Annotated[int, describe("The round in play, or the last one. 0 before the first.")]
    unfinished: Annotated[int, describe("The number of games with no result.")]
    to_start: Annotated[int | None, describe("The round whose online games can be started now.")]
    held: Annotated[bool, describe("Whether the next online round waits for an official.")]
    obstacle: Annotated[str, describe("Why that round did not start automatically, or empty.")]
    obstacle_code: Annotated[str | None, describe("A fixed name for that reason, if it has one.")]
    entries: Annotated[list[TournamentPlayer], describe("The players, in the order of seeding.")]
    dates: Annotated[dict[int, str], describe("The date of each round that has one.")]
    round: Annotated[int, describe("The round that `pairings` and `matches` show, or 0.")]
    pairings: Annotated[list[BoardPairing], describe("That round's boards, in order.")]
    matches: Annotated[list[TeamMatch], describe("That round's team matches, if any.")]


class TournamentOverview(TypedDict):
    """A tournament as one caller sees it."""

    revision: Annotated[int, describe("It rises with every change.")]
    role: Annotated[OfficialRole | None, describe("The caller's role, if they are an official.")]
    player: Annotated[int | None, describe("The caller's id as a player, if they are one.")]
    game: Annotated[str | None, describe("The id of the game that the caller is to play now.")]
    starts_in: Annotated[float | None, describe("Seconds until the next round starts by itself.")]
    arbiters: Annotated[list[str], describe("The names of the arbiters.")]
    listed: Annotated[bool, describe("Whether the lobby shows its games.")]
    bulletin: NotRequired[
        Annotated[TournamentState, describe("Left out if the caller already has this revision.")]
    ]


class ReportColumn(TypedDict):
    """A column of a table."""

    id: Annotated[str, describe("A fixed name for programs, such as rating. It may be empty.")]
    heading: Annotated[str, describe("The heading to show.")]
    kind: Annotated[CellKind, describe("What the cells hold, which decides their alignment.")]
    meaning: Annotated[str, describe("The meaning of an abbreviated heading, or empty.")]


class ReportTable(TypedDict):
    """A table that is ready to show."""

    title: Annotated[str, describe("The title, such as Standings after round 3.")]
    columns: Annotated[list[ReportColumn], describe("The columns, from left to right.")]
    rows: Annotated[list[list[str]], describe("The text of each cell, row by row.")]
    unmet: NotRequired[
        Annotated[
            list[list[bool]],
            describe(
                "For each cell, whether it shows a norm's requirement that is not met. "
                "It is left out if no cell does."
            ),
        ]
    ]
    note: Annotated[str, describe("A note to show below the table, or empty.")]


class LiveBoard(TypedDict):
    """An online game in play. Only officials see what waits for an arbiter."""

    round: RoundNumber
    board: BoardNumber
    game: Annotated[GameState, describe("The game, as a spectator sees it.")]
    matter: Annotated[str | None, describe("The appeal or call that waits for an arbiter.")]
    matter_code: Annotated[MatterCode | None, describe("What kind of matter that is.")]
    rulings: Annotated[list[RulingName], describe("The rulings that can settle the matter.")]
    claims: Annotated[list[str], describe("The claims of a draw so far, with their outcomes.")]
    incidents: Annotated[int, describe("The number of calls, appeals and rulings so far.")]


class MyGame(TypedDict):
    """A tournament game that waits for the caller, or that they are playing."""

    id: Annotated[str, describe("The id of the game.")]
    speed: Annotated[Speed, describe("The speed of its time control.")]
    has_moved: Annotated[bool, describe("Whether the caller has made a move in it.")]


class MyEntry(TypedDict):
    """An unfinished tournament in which the caller plays."""

    id: Annotated[str, describe("The tournament's id.")]
    name: _Title
    game: Annotated[MyGame | None, describe("The caller's game, if one is in play.")]
    is_dormant: Annotated[bool, describe("Whether nothing has changed in it for a day.")]


class LinkOwner(TypedDict):
    """The player to whom a personal link belongs."""

    player: PlayerId
    name: Annotated[str, describe("The player's name.")]


class PlayerLink(LinkOwner):
    """A player's personal link to an online tournament."""

    token: Annotated[str, describe("The link's secret. It also opens the player's seats.")]
    is_used: Annotated[bool, describe("Whether anybody has followed the link.")]
    users: Annotated[int, describe("The number of guests and accounts that have followed it.")]
