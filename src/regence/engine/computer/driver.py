"""`Driver`: decides when the computer acts at one board, and what that costs on its clock.

It does no I/O, starts no thread and reads no clock, so the terminal and the server share it. While
`must_act()` is true, a front goes through these steps:

1. `respond(computer, at)` answers offers and requests.
2. `plan(at)` says to `Wait`, or gives the `Turn` to think about.
3. `computer.think(turn.view)` takes the time. It does not touch the game, so it needs no lock.
4. `play(computer, turn, move, seconds, at)` makes the move, unless the game has moved on.
"""

from collections.abc import Sequence
from typing import NamedTuple

from regence.board.move import Move
from regence.board.piece import Color
from regence.engine.computer.bughouse import must_wait, seconds_for_move
from regence.engine.computer.player import Computer
from regence.laws import Session, View

_REPLY_SECONDS = 0.45  # An instant reply is hard to follow.
_POLL_SECONDS = 0.25  # While it waits, it looks so often for a signal from its partner.


class Wait(NamedTuple):
    """It is the computer's move, but not yet. Ask again after `seconds`."""

    seconds: float


class Turn(NamedTuple):
    """A move to think about. To someone watching, it should take at least `min_seconds`."""

    view: View
    min_seconds: float


class Driver:
    """It plays `colors` at one `board` of a session, and keeps no state of its own.

    Play is `live` when people act in real time. Otherwise, as through a pipe, the computer never
    waits for time to pass.
    """

    def __init__(
        self, session: Session, board: int, colors: Sequence[Color], *, live: bool = True
    ) -> None:
        self._game = session.games[board]
        self._has_partner = session.has_teams
        self._colors = tuple(colors)
        self._is_alone = len(self._colors) == 2
        self._is_live = live

    def must_act(self) -> bool:
        """Whether the computer has anything to do. This is cheap enough to ask after each event."""
        game = self._game
        if not self._is_in_play():
            return False
        if any(self._owes_answer(color) for color in self._colors):
            return True
        if game.turn not in self._colors or not game.status.has_legal_move:
            return False
        if not self._has_partner:
            return True
        if self._is_live and game.deadline() is not None:
            return True  # While its clock runs, it must keep looking whether it can afford to wait.
        return not self._must_wait(game.status.last_event_at)

    def respond(self, computer: Computer, at: float) -> None:
        """Answer what the opponent has proposed. It may evaluate, which takes milliseconds."""
        with self._game.forgiving(self._uncharged_seconds(at, thought=0)):
            if self._game.check_flag(at=at):
                return
            for color in self._colors:
                if self._is_in_play():
                    computer.respond(self._game, color, at)

    def plan(self, at: float) -> Wait | Turn | None:
        """What to do about its move, or None if it is not to move."""
        game = self._game
        if not self._is_in_play() or game.turn not in self._colors:
            return None
        if not self._has_partner:
            # The clocks are as at the last event, since it is not charged for the wait since then.
            return Turn(game.view(game.turn), 0 if game.status.failed_tries else _REPLY_SECONDS)
        if self._must_wait(at):
            return Wait(_POLL_SECONDS)
        view = game.view(game.turn, at=at)
        if self._is_live and view.running:
            seconds = seconds_for_move(view, alone=self._is_alone) - game.status.thinking_time(at)
            if seconds > 0:
                return Wait(min(seconds, _POLL_SECONDS))
        return Turn(view, 0 if view.clocks else _REPLY_SECONDS)

    def play(self, computer: Computer, turn: Turn, move: Move, seconds: float, at: float) -> bool:
        """Make the move that took `seconds` to find. False if the game has moved on meanwhile."""
        game = self._game
        if not self._is_current(turn.view):
            return False
        with game.forgiving(self._uncharged_seconds(at, thought=seconds)):
            if not game.check_flag(at=at):
                computer.play(game, move, at)
        return True

    def _is_in_play(self) -> bool:
        status = self._game.status
        return not (self._game.outcome() or status.paused or status.appeal)

    def _owes_answer(self, color: Color) -> bool:
        status = self._game.status
        if (not color) in (status.takeback_request, status.draw_offer):
            return True
        penalty = status.penalty
        return penalty is not None and penalty.holder == color and penalty.ply == status.plies

    def _must_wait(self, at: float) -> bool:
        return must_wait(self._game, at, alone=self._is_alone, live=self._is_live)

    def _is_current(self, earlier: View) -> bool:
        if not self._is_in_play() or self._game.status.takeback_request is not None:
            return False
        view = self._game.view(earlier.seat)
        if self._has_partner:  # A pocket may have grown, which spoils no move.
            is_told_to_wait = view.partners_signal == "wait" and earlier.partners_signal != "wait"
            return view.plies == earlier.plies and not is_told_to_wait
        return (view.board, view.own, view.allowed) == (earlier.board, earlier.own, earlier.allowed)

    def _uncharged_seconds(self, at: float, thought: float) -> float:
        """It pays for its thinking, but not for the time that it spent waiting for a processor.

        In bughouse time is a weapon, so there it pays for everything.
        """
        game = self._game
        clock = game.status.clock(game.turn, game.status.last_event_at)
        if self._has_partner or clock is None or game.turn not in self._colors:
            return 0
        # On a crowded machine even its own search can overrun, through no fault of its own.
        charged = min(thought, clock / 2)
        return max(0, game.status.thinking_time(at) - charged)
