"""The state of a game, as a fold over its events. Nothing here judges, searches or evaluates."""

from dataclasses import dataclass, field
from typing import NamedTuple

from regence.board.board import Board
from regence.board.piece import PIECE_NAMES, Color
from regence.board.squares import Square
from regence.board.variants.bughouse import receive
from regence.laws.clock import DAY_MS, Clock, Times
from regence.laws.errors import RefusedError
from regence.laws.events import Ending, Event, Penalty
from regence.laws.rules import Rules

_IMPERSONAL = {
    "start", "pause", "resume", "postponement", "rejection", "increment", "wind back", "restart",
    "clock", "ruling",
}  # fmt: skip
_MOVERS_ONLY = {
    "move",
    "touch",
    "adjust",
    "illegal move",
    "appeal",
    "increment request",
    "flag",
    "try",
    "any",
}


class Ply(NamedTuple):
    """What a move did to the clocks, so that it can be wound back."""

    change_ms: Times
    charged_ms: int


@dataclass
class Turn:
    """All that binds the mover, and is forgotten when he has moved."""

    touched: tuple[Square, ...] = ()
    allowed: tuple[str, ...] | None = None
    bound_by: str = ""  # the law behind `allowed`
    adjusting: bool = False
    check_called: bool = False
    penalised: bool = False
    appeals: tuple[str, ...] = ()  # their kinds
    # Kriegspiel.
    tries: tuple[str, ...] = ()  # that have failed, and were not futile
    refusals: int = 0
    any: bool | None = None  # the answer, once he has asked
    has_tried_capture: bool = False  # since then


@dataclass
class State:
    rules: Rules
    board: Board
    clock: Clock | None = None
    now: int = 0
    plies: list[Ply] = field(default_factory=list)
    turn: Turn = field(default_factory=Turn)
    ending: Ending | None = None

    started: bool = False
    paused: bool = False
    draw_offer: Color | None = None
    takeback_request: Color | None = None
    penalty: Penalty | None = None
    owed: Square | None = None  # the man that the waiting side must play next
    demands: dict[Color, int] = field(default_factory=dict)  # for mate in fifty, with the ply
    appeal: Event | None = None  # that awaits the arbiter
    postponed: set[Color] = field(default_factory=set)
    offences: list[int] = field(default_factory=lambda: [0, 0])
    peeks: list[int] = field(default_factory=lambda: [0, 0])
    signals: dict[Color, str] = field(default_factory=dict)  # to the partner, while they stand

    def apply(self, event: Event) -> None:
        """Raises ValueError or IndexError if a stored event does not fit."""
        if (event.by is None) != (event.kind in _IMPERSONAL) or (
            event.kind in _MOVERS_ONLY and event.by != self.board.turn
        ):
            raise ValueError(f"this {event.kind} is by the wrong side")
        if (
            min(
                event.plies,
                event.days,
                event.charged_ms,
                event.increment_ms,
                *event.clocks_ms or (),
            )
            < 0
        ):
            raise ValueError("it holds a negative number")
        self.now = event.at_ms
        if event.kind in ("try", "signal"):  # not everyone hears these, so the clock must not
            self._apply_aside(event, bool(event.by))
            return
        if self.clock:
            self.clock.stop(self.now)
        if event.by is None:
            self._apply_impersonal(event)
        else:
            self._apply_personal(event, event.by)
        self.ending = event.ending
        if self.ending:
            self.appeal = self.draw_offer = self.takeback_request = self.penalty = None
        if self.clock:
            self.clock.left = event.clocks_ms or self.clock.left
            if self.started and not (self.paused or self.appeal or self.ending):
                self.clock.since = self.now

    def _apply_aside(self, event: Event, by: Color) -> None:
        if event.kind == "signal":
            self.signals[by] = event.request
            return
        if not self.rules.kriegspiel:
            raise ValueError("only Kriegspiel has tries")
        self.turn.refusals += 1
        if not event.futile:
            self.turn.tries += (event.move or "",)
            self.turn.has_tried_capture = bool(self.turn.any)

    def _apply_personal(self, event: Event, by: Color) -> None:
        match event.kind:
            case "move":
                before = self.clock.left if self.clock else (0, 0)
                black, white = event.clocks_ms or before
                self.plies.append(Ply((black - before[0], white - before[1]), event.charged_ms))
                if not self.board.push_uci(event.move or ""):
                    raise ValueError("a player cannot pass")
                self.started = True
                self._begin_turn()
                self._handle(event, by)
                if self.signals.get(by) == "go":
                    del self.signals[by]
            case "any":
                self.turn.any = bool(event.heard and event.heard.any)
            case "gift":
                if self.board.variant != "bughouse":
                    raise ValueError("only bughouse has gifts")
                receive(self.board, by, PIECE_NAMES.index(event.man))
                if self.signals.get(by) == event.man:
                    del self.signals[by]
            case "touch" | "illegal move":
                self.turn.touched += event.squares
                self.turn.adjusting = False
                self.offences[by] += event.kind == "illegal move"
                self._handle(event, by)
            case "adjust":
                self.turn.adjusting = not event.squares
            case "out of turn":
                self.penalty = event.penalty
            case "check":
                self.turn.check_called = True
            case "penalty":
                self._enforce(event)
            case "peek":
                self.peeks[by] += 1
            case "offer" | "wrong claim":
                self.draw_offer = by
            case "decline":
                self.draw_offer = None
            case "demand":
                self.demands[by] = len(self.plies)
            case "takeback request":
                self.takeback_request = by
            case "takeback refusal":
                self.takeback_request = None
            case "takeback":
                self._wind_back(event.plies)
            case "leave" if self.clock:
                self.clock.away_until[by] = self.now + event.days * DAY_MS
                self.clock.leave_taken[by] += event.days
            case "return" if self.clock:
                self.clock.away_until[by] = min(self.clock.away_until[by], self.now)
                self.clock.leave_taken[by] -= event.days
            case "appeal" | "increment request" | "flag":
                # A flag that ends nothing has fallen after a postponement, and awaits a ruling.
                self.appeal = event
                self.turn.appeals += (event.kind,)
                if event.kind == "increment request" and self.draw_offer is None:
                    self.draw_offer = by
            case "offence":
                self.offences[by] += 1

    def _apply_impersonal(self, event: Event) -> None:
        appellant = self.appeal.by if self.appeal else None
        match event.kind:
            case "start":
                self.started = True
            case "pause" | "resume":
                self.paused = event.kind == "pause"
            case "postponement" if appellant is not None:
                self.postponed.add(appellant)
            case "rejection" if appellant is not None:
                self.postponed.discard(appellant)
            case "increment" if self.clock:
                self.clock.granted = event.increment_ms
                self.postponed.clear()
            case "wind back":
                self._wind_back(event.plies)
            case "restart":
                self._wind_back(len(self.plies))
                self.board = Board(event.fen or "", variant=self.board.variant)
                self.started, self.offences, self.demands, self.postponed = False, [0, 0], {}, set()
                self.set_clock()
        if event.kind in ("postponement", "rejection", "increment"):
            self.appeal = None

    def _handle(self, event: Event, by: Color) -> None:
        """Putting a hand to a man declines all that the opponent has proposed."""
        self.turn.allowed, self.turn.bound_by = event.allowed, event.law
        self.penalty = event.penalty
        if self.draw_offer != by:
            self.draw_offer = None
        if self.takeback_request != by:
            self.takeback_request = None

    def _enforce(self, event: Event) -> None:
        if event.plies:
            self._wind_back(event.plies)
        if event.squares:
            self.owed = event.squares[0]
        else:
            self.turn.allowed, self.turn.bound_by, self.turn.penalised = (
                event.allowed,
                event.law,
                True,
            )
        self.penalty = None

    def _begin_turn(self) -> None:
        self.turn, self.takeback_request, self.owed = Turn(), None, None
        if self.clock:
            waiting, mover = (len(self.plies) + 1) // 2, len(self.plies) // 2
            self.clock.begin_turn(
                self.board.turn, (waiting, mover) if self.board.turn else (mover, waiting)
            )

    def _wind_back(self, plies: int) -> None:
        for _ in range(plies):
            self.board.pop()
            self.plies.pop()
        self.draw_offer = self.penalty = self.appeal = None
        self.demands = {side: min(ply, len(self.plies)) for side, ply in self.demands.items()}
        self._begin_turn()

    def set_clock(self) -> None:
        if self.rules.is_timed:
            self.clock = Clock(self.rules.controls, self.board.turn, self.rules.increment_first)
            self.clock.set_up()

    def clocks_without(self, plies: int) -> Times | None:
        """The times with the last moves undone. Penalties and corrections since then stand."""
        if not self.clock:
            return None
        black, white = (
            max(0, self.clock.left[side] - sum(ply.change_ms[side] for ply in self.plies[-plies:]))
            for side in (0, 1)
        )
        return black, white

    def moves_by_each(self) -> int:
        """The moves that both sides have made, counting those before a set-up position."""
        board = self.board
        return (board.ply() if board.root().fullmove_number > 1 else len(board.move_stack)) // 2

    def start(self) -> Board:
        """The position before the first move that was played under these laws."""
        return self.board.copy(stack=len(self.plies)).root()

    @property
    def is_irrevocable(self) -> bool:
        """What a move has shown, or sent to another board, cannot be taken back."""
        return bool(self.rules.kriegspiel) or self.board.variant == "bughouse"

    def require_revocable(self, action: str) -> None:
        if self.is_irrevocable:
            name = "Kriegspiel" if self.rules.kriegspiel else "bughouse"
            raise RefusedError(action, f"{name} does not allow that")
