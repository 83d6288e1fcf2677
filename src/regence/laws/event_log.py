"""`EventLog`: the events of one board, and the state that they add up to.

It is the only thing that changes a game. It records what a judge yields, or replays what was
stored. In bughouse it passes the effects of each event on to the other board.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from numbers import Real

from regence.board.board import Board
from regence.board.errors import ChessError, type_name
from regence.board.move import Move
from regence.laws.clock import milliseconds
from regence.laws.errors import InvalidRecordError, RefusedError
from regence.laws.events import Event, Events
from regence.laws.judges import partners
from regence.laws.judges.appeals import Evaluate
from regence.laws.judges.common import check_not_over, require
from regence.laws.records import damage
from regence.laws.rules import Rules
from regence.laws.state import State
from regence.support.messages import Message

Judge = Callable[[State], Iterable[Event]]

_LATEST_TIME = 10**12  # seconds


class EventLog:
    def __init__(self, board: Board, rules: Rules, evaluate: Evaluate | None) -> None:
        # It is built from the FEN, so that the game is exactly what its stored form will give.
        self.start = Board(board.root().fen(), variant=board.variant)
        earlier = board.move_stack
        for move in earlier:
            self.start.push(move)
        self.state = State(rules, self.start.copy(), earlier_plies=len(earlier), evaluate=evaluate)
        self.state.reset_clock()
        self.events: list[Event] = []
        self.other: EventLog | None = None  # the other board of bughouse
        self.letter = ""  # of this board, in bughouse

    def join(self, other: "EventLog", letter: str) -> None:
        """Make this one board of a bughouse match."""
        self.other = other
        self.state.other = other.state
        self.letter = letter

    def last_event_ms(self) -> int:
        """The time of the last event on any board."""
        if self.other:
            return max(self.state.now, self.other.state.now)
        return self.state.now

    def judge(self, action: str, at: float | None, judge: Judge) -> Events:
        """Record and return the events that `judge` yields at the time `at`.

        `action` says what is being done, for a refusal.
        """
        state = self.state
        require(action, check_not_over(state))
        if at is None and state.clock:
            raise TypeError("a timed game needs the time of each action, as at=SECONDS")
        now = self.last_event_ms() if at is None else checked_ms(at)
        if now < self.last_event_ms():
            reason = Message(
                "time_goes_back", "its time, {time}, is before that of the last event", time=at
            )
            raise RefusedError(action, reason)
        count = len(self.events)
        state.now = now
        try:
            for event in judge(state):
                self.record(event)
        finally:
            state.now = self.events[-1].at_ms if self.events else 0
        return tuple(self.events[count:])

    @contextmanager
    def forgiving(self, seconds: float) -> Iterator[None]:
        """Leave some seconds of the turn uncharged.

        A move's event holds what it was charged, so they need not be stored.
        """
        state = self.state
        plies = len(state.plies)
        credit = checked_ms(seconds)
        if state.clock:
            state.clock.used -= credit
        try:
            yield
        finally:
            if state.clock and len(state.plies) == plies:
                state.clock.used += credit

    def record(self, event: Event) -> None:
        """Add an event that happens at the state's present time."""
        if self.other:
            self._record_in_match(event, self.other)
        else:
            self._append(event, self.state.now)

    def _record_in_match(self, event: Event, other: "EventLog") -> None:
        now = self.state.now
        if event.kind == "move":
            event = replace(event, order=len(self.state.plies) + len(other.state.plies) + 1)
        if event.ending and event.ending.winner is not None:
            event = replace(event, ending=replace(event.ending, board=self.letter))
        effects = partners.effects_on_other_board(self.state, event, other.state)
        self._append(event, now)
        for effect in effects:
            other._append(effect, now)
        if event.kind != "move":
            return
        for here, there in ((self, other), (other, self)):
            if ruling := partners.standstill_ruling(here.state, there.state):
                here.state.now = now
                here.record(ruling)

    def _append(self, event: Event, at_ms: int) -> None:
        # This is `dataclasses.replace`, which would take a sixth of the time of a whole move.
        numbered = Event.__new__(Event)
        vars(numbered).update(vars(event), number=len(self.events) + 1, at_ms=at_ms)
        self.state.apply(numbered)
        self.events.append(numbered)

    def replay(self, event: Event) -> None:
        """Add a stored event, by its stored verdict."""
        number = len(self.events) + 1
        if event.number != number or event.at_ms < self.state.now or self.state.ending:
            reason = Message("event_out_of_order", "it is out of order, or comes after the end")
            raise InvalidRecordError(f"event {number}", reason)
        try:
            _check_ranges(event)
            self.state.apply(event)
            _check_allowed_moves(self.state)
        except (ValueError, IndexError) as error:
            raise InvalidRecordError(f"event {number}", damage(error)) from None
        self.events.append(event)


def checked_ms(seconds: float) -> int:
    """A caller's time, in milliseconds."""
    if type(seconds) is not float and not issubclass(type(seconds), Real):
        raise TypeError(f"a time must be a number of seconds, not {type_name(seconds)}")
    if not 0 <= seconds <= _LATEST_TIME:
        reason = Message("time_out_of_range", "a time is from 0 to 10**12 seconds")
        raise ChessError(str(seconds), reason)
    return milliseconds(seconds)


def _check_ranges(event: Event) -> None:
    times = [event.at_ms, event.charged_ms, event.increment_ms, event.days]
    times += event.clocks_ms or ()
    squares = list(event.squares)
    if event.heard and event.heard.capture is not None:
        squares.append(event.heard.capture)
    is_on_board = all(0 <= square < 64 for square in squares)
    if max(map(abs, times)) > 1000 * _LATEST_TIME or not is_on_board:
        raise ValueError("it has an impossible time or square")


def _check_allowed_moves(state: State) -> None:
    """A damaged record must be refused now, and not leave a player with no move later."""
    allowed = state.turn.allowed
    if allowed is None:
        return
    if not allowed or not all(state.board.is_legal(Move.from_uci(uci)) for uci in allowed):
        raise ValueError("it binds the mover to moves that are not legal")
