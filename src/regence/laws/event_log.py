"""The half of `Game` that keeps its events: recording, replaying, storing and viewing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from numbers import Real
from typing import Self

from regence.board.board import Board
from regence.board.core.arguments import as_color
from regence.board.errors import ChessError, type_name
from regence.board.move import Move
from regence.board.piece import Color, side_name
from regence.laws import records, teams, timekeeping
from regence.laws.appeals import Evaluate
from regence.laws.arbiter import Judge
from regence.laws.clock import milliseconds
from regence.laws.endings import automatic_ending
from regence.laws.errors import InvalidRecordError, RefusedError
from regence.laws.events import Ending, Event
from regence.laws.records import GameRecord
from regence.laws.rules import Rules
from regence.laws.state import State
from regence.laws.view import View, view_of
from regence.laws.visibility import Ear

_LATEST = 10**12  # seconds


class Journal:
    def __init__(
        self,
        board: Board | None = None,
        rules: Rules | None = None,
        *,
        evaluate: Evaluate | None = None,
    ) -> None:
        self._open(board, rules, evaluate)
        if ending := automatic_ending(self._state.board, self.rules):
            self._record(
                Event("ruling", None, "The game is over as it begins.", ending.law, ending=ending)
            )

    def _open(self, board: Board | None, rules: Rules | None, evaluate: Evaluate | None) -> None:
        for given, kind in ((board, Board), (rules, Rules)):
            if given is not None and not isinstance(given, kind):
                raise TypeError(f"expected Regence's {kind.__name__}, not {type_name(given)}")
        # From its FEN, so that the game is exactly what its stored form will give.
        board = Board() if board is None else board
        self._start = Board(board.root().fen(), variant=board.variant)
        for move in board.move_stack:
            self._start.push(move)
        self._state = State(rules or Rules(), self._start.copy())
        self._state.set_clock()
        self._events: list[Event] = []
        self._evaluate = evaluate
        self._other: Journal | None = None  # the other board, in bughouse
        self._letter = ""  # of this one
        self._ears: dict[Color | None, Ear] = {}
        if self.rules.kriegspiel and board.variant != "standard":
            raise ChessError(
                board.variant, "Kriegspiel is played with the standard rules of movement"
            )
        if board.variant == "bughouse" and not self.rules._is_plain:
            raise ChessError("bughouse", "it has no touch-move, penalties or Victorian laws")

    @classmethod
    def replay(
        cls,
        board: Board,
        rules: Rules,
        events: Iterable[Event],
        *,
        evaluate: Evaluate | None = None,
    ) -> Self:
        """The game after `events`, by their stored verdicts. Nothing is judged again."""
        game = cls.__new__(cls)
        game._open(board, rules, evaluate)
        for event in events:
            game._replay(event)
        return game

    def _replay(self, event: Event) -> None:
        number = len(self._events) + 1
        place = f"event {number}"
        if event.number != number or event.at_ms < self._state.now or self.outcome():
            raise InvalidRecordError(place, "it is out of order, or comes after the end")
        try:
            _check_numbers(event)
            self._state.apply(event)
            _check_verdict(self._state)
        except (ValueError, IndexError) as error:
            raise InvalidRecordError(place, str(error)) from None
        self._events.append(event)

    def to_json(self) -> str:
        """The whole game, in a versioned format that every later release reads."""
        return records.dump("game", self._as_record())

    @classmethod
    def from_json(cls, text: str | bytes, *, evaluate: Evaluate | None = None) -> Self:
        return cls._from_record(records.load("game", GameRecord, text), evaluate)

    def _as_record(self) -> GameRecord:
        start = self._start
        earlier = tuple(map(Move.uci, start.move_stack))
        return GameRecord(start.variant, start.root().fen(), self.rules, self.events, earlier)

    @classmethod
    def _from_record(cls, record: GameRecord, evaluate: Evaluate | None) -> Self:
        try:
            board = Board(record.fen, variant=record.variant)
            for uci in record.earlier:
                board.push_uci(uci)
        except ChessError as error:
            raise InvalidRecordError("fen", str(error)) from None
        return cls.replay(board, record.rules, record.events, evaluate=evaluate)

    def __reduce__(self) -> tuple[object, ...]:
        if self._other:
            raise TypeError("one board of bughouse cannot be copied alone: copy its match")
        return type(self).from_json, (self.to_json(),), {"_evaluate": self._evaluate}

    @property
    def _boards(self) -> tuple["Journal", ...]:
        return (self, self._other) if self._other else (self,)

    @property
    def _may_abort(self) -> bool:
        return all(len(board._state.plies) < 2 for board in self._boards)

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    @property
    def start_board(self) -> Board:
        """The position that `replay` needs: the one before the first event."""
        return self._start.copy()

    @property
    def board(self) -> Board:
        """A copy, for whoever runs the game. Give a player only his `view`."""
        return self._state.board.copy()

    @property
    def turn(self) -> Color:
        return self._state.board.turn

    def outcome(self) -> Ending | None:
        return self._state.ending

    def result(self) -> str:
        """1-0, 0-1, 1/2-1/2, or *."""
        return self._state.ending.result() if self._state.ending else "*"

    def deadline(self) -> float | None:
        """When the mover's flag will fall, and `check_flag` is due. None while no clock runs."""
        deadline = self._state.clock.deadline() if self._state.clock else None
        return None if deadline is None else deadline / 1000

    def view(self, seat: Color | None = None, *, at: float | None = None) -> View:
        """What a player, or with None a spectator, may know; by default as of the last event."""
        side = None if seat is None else bool(as_color(seat))
        events = self.events
        if self._state.is_irrevocable and not self._state.ending:
            events = self._ears.setdefault(side, Ear(side, self.rules)).catch_up(self._events)
        now = max(events[-1].at_ms if events else 0, 0 if at is None else _moment(at))
        state = State(**vars(self._state))
        state.now = now
        return view_of(state, side, events, self._other._state if self._other else None)

    def _act(
        self, action: str, at: float | None, judge: Judge, *, in_time: bool = True
    ) -> tuple[Event, ...]:
        state, before = self._state, len(self._events)
        if state.ending:
            raise RefusedError(action, f"the game is over. {state.ending.reason.removesuffix('.')}")
        if at is None and state.clock:
            raise TypeError("a timed game needs the time of each action, as at=SECONDS")
        now = state.now if at is None else _moment(at)
        other = self._other._state if self._other else state
        now = max(now, other.now) if at is None else now
        if now < max(state.now, other.now):
            raise RefusedError(action, f"its time, {at}, is before that of the last event")
        state.now = now
        try:
            if in_time and timekeeping.is_too_late(state):
                raise RefusedError(
                    action, f"it is too late, for {side_name(self.turn)}'s flag has fallen"
                )
            if (
                in_time
                and (other.clock and now >= (other.clock.deadline() or now + 1))
                and self._other
            ):
                raise RefusedError(
                    action, "it is too late, for a flag has fallen on the other board"
                )
            for event in judge(state):
                self._record(event)
        finally:
            state.now = self._events[-1].at_ms if self._events else 0
        return tuple(self._events[before:])

    @contextmanager
    def _forgiving(self, lag: float) -> Iterator[None]:
        """A move's event holds what it was charged, so the lag need not be stored."""
        state, plies, credit = self._state, len(self._state.plies), _moment(lag)
        if state.clock:
            state.clock.used -= credit
        try:
            yield
        finally:
            if state.clock and len(state.plies) == plies:
                state.clock.used += credit

    def _record(self, event: Event) -> None:
        if (other := self._other) is None:
            self._append(event, self._state.now)
            return
        if event.kind == "move":
            event = replace(event, order=len(self._state.plies) + len(other._state.plies) + 1)
        if event.ending and event.ending.winner is not None:
            reason = f"On board {self._letter}, {event.ending.reason}"
            event = replace(event, ending=replace(event.ending, reason=reason))
        echoes, now = teams.echoes(self._state, event, other._state), self._state.now
        self._append(event, now)
        for echo in echoes:
            other._append(echo, now)
        for here, there in ((self, other), (other, self)) if event.kind == "move" else ():
            if ruling := teams.deadlock(here._state, there._state):
                here._state.now = now
                here._record(ruling)

    def _append(self, event: Event, at_ms: int) -> None:
        event = replace(event, number=len(self._events) + 1, at_ms=at_ms)
        self._state.apply(event)
        self._events.append(event)


def _moment(at: float) -> int:
    if not issubclass(type(at), Real):
        raise TypeError(f"a time must be a number of seconds, not {type_name(at)}")
    if not 0 <= at <= _LATEST:
        raise ChessError(str(at), "a time is from 0 to 10**12 seconds")
    return milliseconds(at)


def _check_numbers(event: Event) -> None:
    times = (
        event.at_ms,
        event.charged_ms,
        event.increment_ms,
        event.days,
        *(event.clocks_ms or ()),
    )
    squares = (*event.squares, (event.heard and event.heard.capture) or 0)
    if max(map(abs, times)) > 1000 * _LATEST or not all(0 <= it < 64 for it in squares):
        raise ValueError("it has a time or a square that cannot be")


def _check_verdict(state: State) -> None:
    """A damaged record must be refused now, and not leave a player with no move later."""
    if state.turn.allowed is not None and not (
        state.turn.allowed
        and all(state.board.is_legal(Move.from_uci(uci)) for uci in state.turn.allowed)
    ):
        raise ValueError("it binds the mover to moves that are not legal")
