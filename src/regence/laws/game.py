"""`Game`: one board under the laws. Each method of a player is a row of the table of actions."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import Any, Self

from regence.board.board import Board
from regence.board.core.arguments import as_color
from regence.board.errors import ChessError, type_name
from regence.board.move import Move
from regence.board.piece import Color
from regence.board.squares import Square
from regence.laws import records
from regence.laws.actions import ACTIONS, Action, find_refusal, open_actions
from regence.laws.arbiter import Arbiter
from regence.laws.errors import InvalidRecordError
from regence.laws.event_log import EventLog, checked_ms
from regence.laws.events import Ending, Event, Events
from regence.laws.judges import flag_fall
from regence.laws.judges.appeals import Evaluate
from regence.laws.judges.common import require
from regence.laws.judges.endings import automatic_ending
from regence.laws.records import GameRecord
from regence.laws.rules import Rules
from regence.laws.seats.visibility import Visibility, policy_for
from regence.laws.state import State
from regence.laws.status import Status
from regence.laws.view import View, build_view
from regence.laws.wording import message
from regence.support import notebooks
from regence.support.messages import Message


class Game:
    """A game from the position on `board`, under `rules`. `evaluate` advises the automatic arbiter.

    `evaluate` gives centipawns for the side to move, a `Probe` from the endgame tables, or None.

    Moves already on the board are part of the score and count for repetition, but cannot be taken
    back.

    An action takes the colour of the player and, in a timed game, the time `at` which it happens,
    in seconds from any fixed moment. It returns the events that it caused, or raises a
    `ChessError` with the reason and changes nothing.
    """

    def __init__(
        self,
        board: Board | None = None,
        rules: Rules | None = None,
        *,
        evaluate: Evaluate | None = None,
    ) -> None:
        self._set_up(board, rules, evaluate)
        if ending := automatic_ending(self._state.board, self.rules):
            over = message("over_at_start")
            self._log.record(Event("ruling", None, over, ending.law, ending=ending))

    def _set_up(self, board: Board | None, rules: Rules | None, evaluate: Evaluate | None) -> None:
        for given, kind in ((board, Board), (rules, Rules)):
            if given is not None and not isinstance(given, kind):
                raise TypeError(f"expected Regence's {kind.__name__}, not {type_name(given)}")
        board = Board() if board is None else board
        rules = rules or Rules()
        rules.check_variant(board.variant)
        self._log = EventLog(board, rules, evaluate)
        self._state = self._log.state
        self._status = Status(self._log)
        self._policies: dict[tuple[Color | None, bool], Visibility] = {}

    # Reading the game

    @property
    def rules(self) -> Rules:
        """The conditions that the game is played under."""
        return self._state.rules

    @property
    def events(self) -> Events:
        """Everything that has happened, in order. It hides nothing."""
        return tuple(self._log.events)

    @property
    def start_board(self) -> Board:
        """A copy of the board before the first event, as `replay` needs it."""
        return self._log.start.copy()

    @property
    def board(self) -> Board:
        """A copy of the board, for whoever runs the game. Give a player only their `view`."""
        return self._state.board.copy()

    @property
    def turn(self) -> Color:
        """The side to move."""
        return self._state.board.turn

    @property
    def status(self) -> Status:
        """The game's present facts, read-only and without any copying."""
        return self._status

    def outcome(self) -> Ending | None:
        """How the game ended, or None while it goes on."""
        return self._state.ending

    def result(self) -> str:
        """The result: 1-0, 0-1, 1/2-1/2, or * for a game that is unfinished or aborted."""
        return self._state.ending.result() if self._state.ending else "*"

    def deadline(self) -> float | None:
        """When the mover's flag will fall, and `check_flag` is due. None while no clock runs."""
        deadline = self._state.clock.deadline() if self._state.clock else None
        return None if deadline is None else deadline / 1000

    def visibility(self, seat: Color | None = None) -> Visibility:
        """The policy for what a player, or with None a spectator, may now see and hear."""
        color = None if seat is None else _as_color(seat)
        return self._policy(color, is_revealed=self._state.ending is not None)

    def _policy(self, color: Color | None, *, is_revealed: bool) -> Visibility:
        key = (color, is_revealed)
        if key not in self._policies:
            policy = Visibility if is_revealed else policy_for(self.rules, color)
            self._policies[key] = policy(self._log, color)
        return self._policies[key]

    def view(self, seat: Color | None = None, *, at: float | None = None) -> View:
        """What a player, or with None a spectator, knows at the time `at`, or at the last event."""
        visibility = self.visibility(seat)
        return build_view(self._state_for(visibility, at), visibility)

    def _state_for(self, visibility: Visibility, at: float | None) -> State:
        """The state at a seat's time, which must not betray an event that it has not heard."""
        now = visibility.last_heard_ms()
        if at is not None:
            now = max(now, checked_ms(at))
        return self._state.at(now)

    # Actions by name

    def may(self, color: Color, *, at: float | None = None) -> list[str]:
        """The names of the actions that a player could take now without being refused.

        Most are the names of this class's methods. "declare" is a claim with a declared move.
        """
        state = self._state_for(self.visibility(color), at)
        return open_actions(state, _as_color(color), useful_only=False)

    def refusal(self, action: str, color: Color, *, at: float | None = None) -> Message | None:
        """Why a player may not take the named action now, or None if they may."""
        state = self._state_for(self.visibility(color), at)
        return find_refusal(_action_named(action), state, _as_color(color))

    def act(self, action: str, color: Color, *arguments: object, at: float | None = None) -> Events:
        """Take the named action, with the arguments that its method takes after the colour."""
        row = _action_named(action)
        player = _as_color(color)

        def judge(state: State) -> Iterator[Event]:
            require(row.description, find_refusal(row, state, player))
            return row.effect(state, player, *arguments)

        return self._log.judge(row.description, at, judge)

    # At the board

    def move(
        self,
        color: Color,
        move: Move | str,
        *,
        at: float | None = None,
        lag: float = 0,
        conditional: bool = False,
    ) -> Events:
        """Play a `Move`, or one in SAN or UCI. `lag` seconds of the turn are charged to nobody.

        A `conditional` move was sent in advance, so it is played even while its player is on leave.
        In Kriegspiel this is a try, and its event is of the kind "try" if the referee says no.
        """
        if _as_color(color) != self.turn:
            action = "move_out_of_turn"
        elif conditional:
            action = "conditional_move"
        else:
            action = "move"
        with self.forgiving(lag):
            return self.act(action, color, move, at=at)

    def touch(
        self, color: Color, square: Square, *, tried: Iterable[Square] = (), at: float | None = None
    ) -> Events:
        """Touch the piece on `square`. `tried` are the squares that it was then held on."""
        return self.act("touch", color, square, tried, at=at)

    def adjust(self, color: Color, *, at: float | None = None) -> Events:
        """Say j'adoube, so that the next touch does not bind the player."""
        return self.act("adjust", color, at=at)

    def call_check(self, color: Color, *, at: float | None = None) -> Events:
        """Say "check" after giving it, as the Victorian laws ask."""
        return self.act("call_check", color, at=at)

    def choose_penalty(self, color: Color, choice: str, *, at: float | None = None) -> Events:
        """Enforce one of the `choices` of the Victorian `view().penalty`."""
        return self.act("choose_penalty", color, choice, at=at)

    def peek(self, color: Color, *, at: float | None = None) -> Board:
        """Show the board to a blindfold player, and count the peek."""
        self.act("peek", color, at=at)
        return self.board

    def ask_any(self, color: Color, *, at: float | None = None) -> Events:
        """Ask the referee of Kriegspiel whether a pawn can capture."""
        return self.act("ask_any", color, at=at)

    def signal(self, color: Color, request: str | None, *, at: float | None = None) -> Events:
        """In bughouse, ask the partner for a "knight" or another piece, to "wait", or to "go".

        None withdraws the request.
        """
        return self.act("signal", color, request, at=at)

    # Draws, takebacks and giving up

    def offer_draw(self, color: Color, *, at: float | None = None) -> Events:
        """Offer a draw. If the opponent's offer stands, this accepts it."""
        return self.act("offer_draw", color, at=at)

    def accept_draw(self, color: Color, *, at: float | None = None) -> Events:
        """Accept the opponent's offer of a draw."""
        return self.act("accept_draw", color, at=at)

    def decline_draw(self, color: Color, *, at: float | None = None) -> Events:
        """Decline the opponent's offer of a draw."""
        return self.act("decline_draw", color, at=at)

    def claim_draw(
        self, color: Color, move: Move | str | None = None, *, at: float | None = None
    ) -> Events:
        """Claim a draw by repetition or fifty moves, now or with a declared `move`.

        Under FIDE's laws a wrong claim is penalised, and not refused.
        """
        if move is None:
            return self.act("claim_draw", color, at=at)
        return self.act("declare", color, move, at=at)

    def demand_mate(self, color: Color, *, at: float | None = None) -> Events:
        """Start the Victorian count of fifty moves."""
        return self.act("demand_mate", color, at=at)

    def ask_takeback(self, color: Color, *, at: float | None = None) -> Events:
        """Ask to undo the player's last move, and any reply to it."""
        return self.act("ask_takeback", color, at=at)

    def accept_takeback(self, color: Color, *, at: float | None = None) -> Events:
        """Grant the opponent's request for a takeback."""
        return self.act("accept_takeback", color, at=at)

    def decline_takeback(self, color: Color, *, at: float | None = None) -> Events:
        """Refuse the opponent's request for a takeback."""
        return self.act("decline_takeback", color, at=at)

    def resign(self, color: Color, *, at: float | None = None) -> Events:
        """Give up. The game is drawn if the opponent could never mate."""
        return self.act("resign", color, at=at)

    def abort(self, color: Color, *, at: float | None = None) -> Events:
        """End the game with no result, before both sides have moved."""
        return self.act("abort", color, at=at)

    # The clock

    def start_clock(self, *, at: float) -> Events:
        """Start the mover's clock. Without this, the clock starts with the first move."""
        return self.act("start_clock", self.turn, at=at)

    def pause(self, *, at: float) -> Events:
        """Stop the clocks. Nobody can move until `resume`."""
        return self.act("pause", self.turn, at=at)

    def resume(self, *, at: float) -> Events:
        """Go on after a pause."""
        return self.act("resume", self.turn, at=at)

    def take_leave(self, color: Color, days: int, *, at: float) -> Events:
        """Stop the player's own clock for some days, in a correspondence game."""
        return self.act("take_leave", color, days, at=at)

    def end_leave(self, color: Color, *, at: float) -> Events:
        """Come back from leave. Days of it that have not begun are given back."""
        return self.act("end_leave", color, at=at)

    def appeal(self, color: Color, *, at: float) -> Events:
        """Claim that the opponent is only trying to win on the clock."""
        return self.act("appeal", color, at=at)

    def ask_increment(self, color: Color, *, at: float) -> Events:
        """Ask, in place of an appeal, that each move earn five seconds."""
        return self.act("ask_increment", color, at=at)

    def check_flag(self, *, at: float) -> Events:
        """Look at the clock. It returns no event unless a flag has fallen in a game still on."""
        first, earliest = None, None
        for log in (self._log, self._log.other):  # In bughouse the first flag to fall decides.
            deadline = log.state.clock.deadline() if log and log.state.clock else None
            if deadline is not None and (earliest is None or deadline < earliest):
                first, earliest = log, deadline
        if first is None or earliest is None or at < earliest / 1000:
            return ()
        return first.judge("check the flag", at, flag_fall.observe)

    def forgiving(self, seconds: float) -> AbstractContextManager[None]:
        """Inside this `with` block, some seconds of the mover's turn are charged to nobody."""
        return self._log.forgiving(seconds)

    # The arbiter and bystanders

    @property
    def arbiter(self) -> Arbiter:
        """The rulings that an arbiter can give in this game."""
        return Arbiter(self._log)

    def bystander_may_speak(
        self, about: str, *, ply: int | None = None, asked: bool = False
    ) -> bool:
        """Whether a bystander may tell the players of a "set-up", an "illegal move" or "anything".

        `ply` counts the half-moves before the illegal one. `asked` is true if the players asked.
        """
        if about not in ("set-up", "illegal move", "anything"):
            reason = Message(
                "unknown_bystander_topic",
                "a bystander speaks about a set-up, an illegal move or anything",
            )
            raise ChessError(str(about), reason)
        if not self.rules.is_victorian:
            return False
        is_answered = ply is not None and len(self._state.plies) >= ply + 2
        return bool(asked) or about == "set-up" or (about == "illegal move" and is_answered)

    # Storing and replaying

    @classmethod
    def replay(
        cls,
        board: Board,
        rules: Rules,
        events: Iterable[Event],
        *,
        evaluate: Evaluate | None = None,
    ) -> Self:
        """Rebuild a game from its events, by applying their decisions. Nothing is judged again."""
        game = cls.__new__(cls)
        game._set_up(board, rules, evaluate)
        for event in events:
            game.replay_event(event)
        return game

    def replay_event(self, event: Event) -> None:
        """Add the next stored event. It raises InvalidRecordError if the event does not fit."""
        self._log.replay(event)

    def to_json(self) -> str:
        """The whole game, in a versioned format that every later release reads."""
        return records.dump("game", self.to_record())

    @classmethod
    def from_json(cls, text: str | bytes, *, evaluate: Evaluate | None = None) -> Self:
        """The game that `to_json` stored. It raises InvalidRecordError if the text is damaged."""
        return cls.from_record(records.load("game", GameRecord, text), evaluate=evaluate)

    def to_record(self) -> GameRecord:
        """What `to_json` stores, for a format that holds games among other things."""
        start = self._log.start
        earlier = tuple(map(Move.uci, start.move_stack))
        return GameRecord(start.variant, start.root().fen(), self.rules, self.events, earlier)

    @classmethod
    def from_record(cls, record: GameRecord, *, evaluate: Evaluate | None = None) -> Self:
        """The opposite of `to_record`."""
        try:
            board = Board(record.fen, variant=record.variant)
            for uci in record.earlier:
                board.push_uci(uci)
        except ChessError as error:
            raise InvalidRecordError("fen", records.damage(error)) from None
        return cls.replay(board, record.rules, record.events, evaluate=evaluate)

    def _repr_svg_(self) -> str:
        return notebooks.as_svg(self.view())

    def _repr_html_(self) -> str:
        return notebooks.as_html(self.view())

    def __reduce__(self) -> tuple[object, ...]:
        if self._log.other:
            raise TypeError("one board of bughouse cannot be copied alone: copy its match")
        return type(self).from_json, (self.to_json(),), {"_evaluate": self._state.evaluate}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self._state.evaluate = fields["_evaluate"]


def _as_color(color: Color) -> Color:
    return bool(as_color(color))


def _action_named(name: str) -> Action:
    if name not in ACTIONS:
        raise ChessError(str(name), Message("unknown_action", "the laws have no such action"))
    return ACTIONS[name]
