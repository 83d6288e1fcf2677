"""`Bughouse`: two games that pass captured pieces to each other, and end together."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from regence.board.board import Board
from regence.board.errors import ChessError, type_name
from regence.board.variants.bughouse import MAX_MATCH_PIECES
from regence.laws import records
from regence.laws.errors import InvalidRecordError
from regence.laws.events import Ending, Event, Events
from regence.laws.game import Game
from regence.laws.records import GameRecord
from regence.laws.rules import Rules
from regence.support.messages import Message

_NEEDS_TWO_BOARDS = Message(
    "bughouse_needs_two_boards", "it needs two boards of the variant bughouse"
)


@dataclass(frozen=True)
class BughouseRecord:
    """A match as it is stored."""

    a: GameRecord
    b: GameRecord


class Bughouse:
    """A match on boards A and B, which are `games[0]` and `games[1]`. Play on those.

    White on A and Black on B are partners. A result is theirs, as in BPGN: 1-0 if they win.
    """

    def __init__(self, boards: Iterable[Board] | None = None, rules: Rules | None = None) -> None:
        if rules is not None and not isinstance(rules, Rules):
            raise TypeError(f"expected Regence's Rules, not {type_name(rules)}")
        starts = [Board(variant="bughouse")] * 2 if boards is None else list(boards)
        _check_starts(starts)
        if rules and (rules.time.speed == "correspondence" or rules.blindfold or rules.black_time):
            reason = Message(
                "bughouse_conditions",
                "it is not played by correspondence, blindfold or at time odds",
            )
            raise ChessError("bughouse", reason)
        self._join(*(Game(board.copy(stack=False), rules) for board in starts))

    def _join(self, a: Game, b: Game) -> None:
        a._log.join(b._log, "A")
        b._log.join(a._log, "B")
        self._games = (a, b)

    @classmethod
    def from_games(cls, a: Game, b: Game) -> Self:
        """The match of two games that were stored apart, and have been replayed."""
        if {a.status.variant, b.status.variant} != {"bughouse"}:
            raise InvalidRecordError("variant", _NEEDS_TWO_BOARDS)
        match = cls.__new__(cls)
        match._join(a, b)
        return match

    @property
    def games(self) -> tuple[Game, Game]:
        """The games on boards A and B."""
        return self._games

    def moves(self) -> list[tuple[int, Event]]:
        """The moves of both boards in the order of time, each after its board's number."""
        played = (
            (number, event)
            for number, game in enumerate(self._games)
            for event in game.status.events_of("move")
        )
        return sorted(played, key=lambda pair: pair[1].order)

    def outcome(self) -> Ending | None:
        """How the match ended. Its `winner` is the winning team's colour on board A."""
        return self._games[0].outcome()

    def result(self) -> str:
        """The result for White on board A and their partner."""
        return self._games[0].result()

    def deadline(self) -> float | None:
        """When the first flag will fall. None while no clock runs."""
        deadlines = (game.deadline() for game in self._games)
        return min((deadline for deadline in deadlines if deadline is not None), default=None)

    def check_flag(self, *, at: float) -> Events:
        """Look at all four clocks. The flag that fell first decides."""
        return self._games[0].check_flag(at=at)

    def to_json(self) -> str:
        """The whole match, in a versioned format that every later release reads."""
        return records.dump("bughouse", self.to_record())

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """The match that `to_json` stored. It raises InvalidRecordError if the text is damaged."""
        return cls.from_record(records.load("bughouse", BughouseRecord, text))

    def to_record(self) -> BughouseRecord:
        """What `to_json` stores, for a format that holds a match among other things."""
        return BughouseRecord(*(game.to_record() for game in self._games))

    @classmethod
    def from_record(cls, record: BughouseRecord) -> Self:
        """The opposite of `to_record`."""
        return cls.from_games(Game.from_record(record.a), Game.from_record(record.b))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).from_json, (self.to_json(),)


def _check_starts(boards: list[Board]) -> None:
    for board in boards:
        if not isinstance(board, Board):
            raise TypeError(f"expected a regence.Board, not {type_name(board)}")
        if len(boards) != 2 or board.variant != "bughouse":
            raise ChessError(board.fen(), _NEEDS_TWO_BOARDS)
        if board.is_game_over():
            reason = Message("bughouse_over_at_start", "this game is over as it begins")
            raise ChessError(board.fen(), reason)
    fens = " | ".join(board.fen() for board in boards)
    if not any(board.legal_moves for board in boards):
        reason = Message("bughouse_without_moves", "the side to move has no move on either board")
        raise ChessError(fens, reason)
    pieces = sum(board.occupied.bit_count() - 2 + sum(map(len, board.pockets)) for board in boards)
    if pieces > MAX_MATCH_PIECES:
        reason = Message(
            "bughouse_too_many_pieces",
            "a match has at most {limit} pieces besides the kings",
            limit=MAX_MATCH_PIECES,
        )
        raise ChessError(fens, reason)
