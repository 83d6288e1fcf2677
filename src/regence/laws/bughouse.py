"""`Bughouse`: two games that pass men to each other, and end together."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from regence.board.board import Board
from regence.board.errors import ChessError, type_name
from regence.board.variants.bughouse import MOST_MEN
from regence.laws import records
from regence.laws.errors import InvalidRecordError
from regence.laws.events import Ending, Event
from regence.laws.game import Game
from regence.laws.records import GameRecord
from regence.laws.rules import Rules


@dataclass(frozen=True)
class BughouseRecord:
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
        for board in starts:
            if not isinstance(board, Board):
                raise TypeError(f"expected a regence.Board, not {type_name(board)}")
            if len(starts) != 2 or board.variant != "bughouse":
                raise ChessError(board.fen(), "it needs two boards of the variant bughouse")
            if board.is_game_over():
                raise ChessError(board.fen(), "this game is over as it begins")
        fens = " | ".join(board.fen() for board in starts)
        if not any(board.legal_moves for board in starts):
            raise ChessError(fens, "the side to move has no move on either board")
        men = sum(board.occupied.bit_count() - 2 + sum(map(len, board.pockets)) for board in starts)
        if men > MOST_MEN:
            raise ChessError(fens, f"a match has at most {MOST_MEN} men besides the kings")
        if rules and (rules.time.speed == "correspondence" or rules.blindfold or rules.black_time):
            raise ChessError(
                "bughouse", "it is not played by correspondence, blindfold or at time odds"
            )
        self._join(*(Game(board.copy(stack=False), rules) for board in starts))

    def _join(self, a: Game, b: Game) -> None:
        a._other, b._other = b, a
        a._letter, b._letter = "A", "B"
        self._games = (a, b)

    @classmethod
    def _of(cls, a: Game, b: Game) -> Self:
        """From games that were stored apart."""
        match = cls.__new__(cls)
        match._join(a, b)
        return match

    @property
    def games(self) -> tuple[Game, Game]:
        return self._games

    def moves(self) -> list[tuple[int, Event]]:
        """The moves of both boards in the order of time, each after its board's number."""
        played = (
            (number, event)
            for number, game in enumerate(self._games)
            for event in game.events
            if event.kind == "move"
        )
        return sorted(played, key=lambda pair: pair[1].order)

    def outcome(self) -> Ending | None:
        """As board A has it."""
        return self._games[0].outcome()

    def result(self) -> str:
        return self._games[0].result()

    def deadline(self) -> float | None:
        """When the first flag will fall."""
        return min(
            (at for game in self._games if (at := game.deadline()) is not None), default=None
        )

    def check_flag(self, *, at: float) -> tuple[Event, ...]:
        """Observe all four clocks. The flag that fell first decides."""
        return self._games[0].check_flag(at=at)

    def to_json(self) -> str:
        return records.dump("bughouse", self._as_record())

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._from_record(records.load("bughouse", BughouseRecord, text))

    def _as_record(self) -> BughouseRecord:
        return BughouseRecord(*(game._as_record() for game in self._games))

    @classmethod
    def _from_record(cls, record: BughouseRecord) -> Self:
        if {record.a.variant, record.b.variant} != {"bughouse"}:
            raise InvalidRecordError("variant", "both boards must be bughouse")
        return cls._of(Game._from_record(record.a, None), Game._from_record(record.b, None))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).from_json, (self.to_json(),)
