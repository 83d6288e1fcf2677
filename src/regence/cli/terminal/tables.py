"""One board of a sitting: a match, its current game, and the time that has passed at it."""

import getpass
import time
from dataclasses import dataclass
from random import Random

from regence import Board, Color, Piece, Square, pgn
from regence.laws import Event, Game, Match, RefusedError, Rules
from regence.laws.appeals import Evaluate
from regence.laws.game_kinds import kind_named
from regence.laws.records import GameRecord
from regence.pgn.score_sheet import score_sheet

# The players of a match. The computer gives the odds, and so it is player 0.
OPPONENT, PERSON = 0, 1


@dataclass(frozen=True)
class Terms:
    """What was asked for on the command line. It is stored, so its field names must stay."""

    level: int | None  # None for two players
    rules: Rules
    variant: str = "standard"
    fen: str | None = None
    odds: str | None = None
    black_first: bool = False
    earlier: tuple[str, ...] = ()  # moves from `fen`, in UCI
    number: int | None = None  # of a start in Chess960
    notation: str = "algebraic"


@dataclass(frozen=True)
class TableRecord:
    games: tuple[GameRecord, ...]
    whites: tuple[int, ...]  # the player who had White in each
    seconds: float
    dates: tuple[str, ...] = ()  # on which each began, as PGN writes them


class Table:
    """Time passes here only while the player sits at this board, and while the program runs."""

    def __init__(self, terms: Terms, evaluate: Evaluate, first: int | None = None) -> None:
        self._terms, self._evaluate, self._first = terms, evaluate, first
        self._seconds = 0.0
        self._seated: float | None = None
        self._dates: list[str] = []
        self._go_on_from([])
        self.flipped = False
        self.guesses: tuple[dict[Square, Piece], ...] = ({}, {})  # each side's, in Kriegspiel

    def _go_on_from(self, played: list[tuple[Game, int]]) -> None:
        terms = self._terms
        self.match = Match(
            terms.rules,
            first=None if terms.odds else self._first,
            odds=terms.odds,
            played=played,
            evaluate=self._evaluate,
        )
        self._told = len(played[-1][0].events) if played else 0

    def restore(self, record: TableRecord) -> None:
        games = [Game.from_record(game, evaluate=self._evaluate) for game in record.games]
        self._go_on_from(list(zip(games, record.whites, strict=True)))
        self._set_time(record.seconds)
        self._dates = [*record.dates, *["????.??.??"] * len(games)][: len(games)]

    def record(self) -> TableRecord:
        games = self.match.games
        return TableRecord(
            tuple(game.to_record() for game, _ in games),
            tuple(white for _, white in games),
            self.now(),
            tuple(self._dates),
        )

    def score_sheets(self, board: int | None) -> list[pgn.Game]:
        """Its games, but for one that is still secret. `board` is its number among several."""
        level = self._terms.level
        names = ("Second player", "First player")
        if level is not None:
            names = (f"Regence, level {level}", user_name())
        return [
            score_sheet(
                game,
                {
                    "Event": "Casual game",
                    "Date": date,
                    "Round": str(number),
                    "White": names[white],
                    "Black": names[1 - white],
                }
                | ({} if board is None else {"Board": str(board)}),
            )
            for number, ((game, white), date) in enumerate(
                zip(self.match.games, self._dates, strict=True), 1
            )
            if game.outcome() or not game.rules.kriegspiel
        ]

    def begin_game(self, chance: Random) -> None:
        terms, board, kind = self._terms, None, kind_named(self._terms.variant)
        if terms.fen is not None:
            board = Board(terms.fen, variant=kind.variant)
            for uci in terms.earlier:
                board.push_uci(uci)
        elif kind.variant != "standard":
            board = kind.start(chance, terms.number)
        self.match.next_game(board, men=not terms.black_first)
        self._dates.append(time.strftime("%Y.%m.%d"))
        self._told, self.flipped, self.guesses = 0, False, ({}, {})
        self._set_time(0)

    def reopen(self) -> None:
        """Undo the end of a friendly game: if a move brought it, from the person's last move."""
        *earlier, (game, white) = self.match.games
        game._state.require_revocable("take back a move")
        moves = [event for event in game.events if event.kind == "move"]
        own = [event.number - 1 for event in moves if self.person in (None, event.by)]
        kept = (
            own[-1:] if game.events[-1].kind == "move" else [0, *(event.number for event in moves)]
        )
        if not kept or game.events[0].kind == "ruling":
            raise RefusedError("take back a move", "you have made none")
        events = game.events[: kept[-1]]
        reopened = Game.replay(game.start_board, game.rules, events, evaluate=self._evaluate)
        self._go_on_from([*earlier, (reopened, white)])
        self._set_time(0)

    @property
    def game(self) -> Game:
        return self.match.games[-1].game

    @property
    def person(self) -> Color | None:
        """The colour that plays the computer, or None for two players."""
        return None if self._terms.level is None else self.match.games[-1].color_of(PERSON)

    @property
    def actor(self) -> Color:
        """Whose hands are on the keyboard."""
        return self.game.turn if self.person is None else self.person

    def news(self) -> tuple[Event, ...]:
        """The events since this was last asked."""
        events, told = self.game.events, self._told
        self._told = len(events)
        return events[told:]

    def now(self) -> float:
        return self._seconds + (0 if self._seated is None else time.monotonic() - self._seated)

    def sit(self) -> None:
        self._seconds, self._seated = self.now(), time.monotonic()

    def rise(self) -> None:
        self._seconds, self._seated = self.now(), None

    def _set_time(self, seconds: float) -> None:
        self._seconds = max([seconds, *(event.at_ms / 1000 for event in self.game.events[-1:])])
        self._seated = None if self._seated is None else time.monotonic()


def user_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "?"
