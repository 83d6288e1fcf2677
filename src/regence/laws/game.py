"""`Game`: everything that players can do, each action judged by the laws."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import inf

from regence.board.board import Board
from regence.board.core.arguments import as_color, as_int, as_square
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.piece import Color, side_name
from regence.board.squares import Square
from regence.laws import appeals, draws, moving, teams, timekeeping
from regence.laws.arbiter import Arbiter
from regence.laws.errors import RefusedError
from regence.laws.events import Event
from regence.laws.journal import Journal
from regence.laws.kriegspiel import referee
from regence.laws.state import State

Events = tuple[Event, ...]


class Game(Journal):
    """A game from the position on `board`, under `rules`. `evaluate` advises the automatic arbiter.

    Moves already on the board are part of its score and count for repetition, but stand for good.

    An action takes the colour of the player and, in a timed game, the time `at` which it happens,
    in seconds from any fixed moment. It returns the events that it caused, or raises a
    `ChessError` with the reason and changes nothing.
    """

    @property
    def arbiter(self) -> Arbiter:
        # Until a flag is observed, an arbiter may still put the clock right.
        return Arbiter(partial(self._act, in_time=False))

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
        with self._forgiving(lag):
            return self._act(
                "move", at, lambda state: moving.move(state, _side(color), move, conditional)
            )

    def touch(
        self, color: Color, square: Square, *, tried: Iterable[Square] = (), at: float | None = None
    ) -> Events:
        """Touch the man on `square`. `tried` are the squares that he was then held on."""
        man, held = as_square(square), frozenset(map(as_square, tried))
        return self._act(
            "touch a man", at, lambda state: moving.touch(state, _side(color), man, held)
        )

    def adjust(self, color: Color, *, at: float | None = None) -> Events:
        """Say j'adoube: the next touch binds nothing."""
        return self._act("adjust a man", at, lambda state: moving.adjust(state, _side(color)))

    def call_check(self, color: Color, *, at: float | None = None) -> Events:
        return self._act("call check", at, lambda state: moving.call_check(state, _side(color)))

    def choose_penalty(self, color: Color, choice: str, *, at: float | None = None) -> Events:
        """Enforce one of the `choices` of the Victorian `view().penalty`."""
        return self._act(
            "enforce a penalty",
            at,
            lambda state: moving.choose_penalty(state, _side(color), choice),
        )

    def peek(self, color: Color, *, at: float | None = None) -> Board:
        """Show the board to a blindfold player, and count it."""

        def judge(state: State) -> Iterator[Event]:
            if _side(color) not in state.rules.blindfold:
                raise RefusedError("peek", f"{side_name(color)} is not blindfold")
            yield Event("peek", _side(color), f"{side_name(color)} peeks at the board.")

        self._act("peek", at, judge)
        return self.board

    def ask_any(self, color: Color, *, at: float | None = None) -> Events:
        """Ask the referee of Kriegspiel whether a pawn can capture."""

        def judge(state: State) -> Iterator[Event]:
            moving.require_play(state, _side(color), "ask “Any?”")
            return referee.ask_any(state, _side(color))

        return self._act("ask “Any?”", at, judge)

    def signal(self, color: Color, request: str | None, *, at: float | None = None) -> Events:
        """In bughouse, ask the partner for a "knight" or another man, to "wait", or to "go".

        None withdraws the request.
        """
        return self._act(
            "ask your partner", at, lambda state: teams.signal(state, _side(color), request)
        )

    # Draws, takebacks and giving up

    def offer_draw(self, color: Color, *, at: float | None = None) -> Events:
        """If the opponent's offer stands, this accepts it."""
        return self._act("offer a draw", at, lambda state: draws.offer(state, _side(color)))

    def accept_draw(self, color: Color, *, at: float | None = None) -> Events:
        return self._act("accept a draw", at, lambda state: draws.accept(state, _side(color)))

    def decline_draw(self, color: Color, *, at: float | None = None) -> Events:
        return self._act("decline a draw", at, lambda state: draws.decline(state, _side(color)))

    def claim_draw(
        self, color: Color, move: Move | str | None = None, *, at: float | None = None
    ) -> Events:
        """Claim a repetition or fifty moves, now or with a declared `move`; if wrongly, pay."""
        return self._act("claim a draw", at, lambda state: draws.claim(state, _side(color), move))

    def demand_mate(self, color: Color, *, at: float | None = None) -> Events:
        """Start the Victorian count of fifty moves."""
        return self._act("demand mate", at, lambda state: draws.demand_mate(state, _side(color)))

    def ask_takeback(self, color: Color, *, at: float | None = None) -> Events:
        """Ask to undo one's last move, and any reply to it."""
        return self._act(
            "take back a move", at, lambda state: draws.ask_takeback(state, _side(color))
        )

    def accept_takeback(self, color: Color, *, at: float | None = None) -> Events:
        return self._act(
            "answer a takeback", at, lambda state: draws.answer_takeback(state, _side(color), True)
        )

    def decline_takeback(self, color: Color, *, at: float | None = None) -> Events:
        return self._act(
            "answer a takeback", at, lambda state: draws.answer_takeback(state, _side(color), False)
        )

    def resign(self, color: Color, *, at: float | None = None) -> Events:
        return self._act("resign", at, lambda state: draws.resign(state, _side(color)))

    def abort(self, color: Color, *, at: float | None = None) -> Events:
        """End the game with no result, before both sides have moved."""
        return self._act(
            "abort", at, lambda state: draws.abort(state, _side(color), self._may_abort)
        )

    # The clock

    def start_clock(self, *, at: float) -> Events:
        """Without this, the clock starts with the first move."""
        return self._act("start the clock", at, timekeeping.start)

    def pause(self, *, at: float) -> Events:
        return self._act("pause", at, lambda state: timekeeping.pause(state, True))

    def resume(self, *, at: float) -> Events:
        return self._act("resume", at, lambda state: timekeeping.pause(state, False))

    def take_leave(self, color: Color, days: int, *, at: float) -> Events:
        """Stop one's own clock for some days, in a correspondence game."""
        count = as_int(days, 1, 10_000, "the days of leave")
        return self._act(
            "take leave", at, lambda state: timekeeping.take_leave(state, _side(color), count)
        )

    def end_leave(self, color: Color, *, at: float) -> Events:
        """Come back from leave. Days of it that have not begun are given back."""
        last = self._state.now
        return self._act(
            "end leave",
            at,
            lambda state: timekeeping.end_leave(state, _side(color), last),
            in_time=False,
        )

    def check_flag(self, *, at: float) -> Events:
        """Observe the clock. It returns no event unless a flag has fallen in a game still on."""
        first = min(self._boards, key=lambda game: game.deadline() or inf)  # in bughouse, of two
        if at < (first.deadline() or inf):
            return ()
        return first._act(
            "check the flag",
            at,
            lambda state: timekeeping.flag(state, self._evaluate),
            in_time=False,
        )

    def appeal(self, color: Color, *, at: float) -> Events:
        """Claim that the opponent is only trying to win on the clock."""
        return self._act(
            "appeal", at, lambda state: appeals.appeal(state, _side(color), False, self._evaluate)
        )

    def ask_increment(self, color: Color, *, at: float) -> Events:
        """Ask, in place of an appeal, that each move earn five seconds."""
        return self._act(
            "ask for an increment",
            at,
            lambda state: appeals.appeal(state, _side(color), True, None),
        )

    # Bystanders

    def bystander_may_speak(
        self, about: str, *, ply: int | None = None, asked: bool = False
    ) -> bool:
        """Whether a bystander may tell the players of a "set-up", an "illegal move" or "anything".

        `ply` counts the half-moves before the illegal one; `asked` is true if they appealed to him.
        """
        if about not in ("set-up", "illegal move", "anything"):
            raise ChessError(
                str(about), "a bystander speaks about a set-up, an illegal move or anything"
            )
        if not self.rules.is_victorian:
            return False
        answered = ply is not None and len(self._state.plies) >= ply + 2
        return bool(asked) or about == "set-up" or (about == "illegal move" and answered)


def _side(color: Color) -> Color:
    return bool(as_color(color))
