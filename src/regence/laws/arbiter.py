"""An arbiter's rulings, for all that happens at a real board and that no program can see."""

from collections.abc import Callable, Iterator
from numbers import Real

from regence.board.board import Board
from regence.board.core.arguments import as_color, as_int
from regence.board.errors import ChessError, type_name
from regence.board.outcome import Termination
from regence.board.piece import Color, side_name
from regence.laws import appeals
from regence.laws.clock import milliseconds, plus
from regence.laws.endings import automatic_ending, cite, offence
from regence.laws.errors import RefusedError
from regence.laws.events import Ending, Event
from regence.laws.state import State
from regence.laws.timekeeping import clock_for

Judge = Callable[[State], Iterator[Event]]
Act = Callable[[str, float | None, Judge], tuple[Event, ...]]

LONGEST_NOTE = 1000
_VICTORIAN_SETUP_MOVES = 4  # by each side
_WINNERS = {"1-0": True, "0-1": False, "1/2-1/2": None}


class Arbiter:
    """`game.arbiter`. Each ruling is an event that names its law; `law` cites another."""

    def __init__(self, act: Act) -> None:
        self._act = act

    def rule_on_appeal(
        self,
        decision: str,
        *,
        penalty: bool | None = None,
        reason: str = "",
        at: float | None = None,
    ) -> tuple[Event, ...]:
        """Decide "draw", "postpone" or "reject"; on a request for one, "increment" or "reject".

        `penalty` gives the opponent two minutes. By default a rejected appeal and an increment do.
        """
        why, costs = _note(reason), None if penalty is None else bool(penalty)
        return self._act(
            "rule on an appeal", at, lambda state: appeals.rule(state, decision, costs, why)
        )

    def restart(
        self, board: Board | None = None, *, law: str = "", at: float | None = None
    ) -> tuple[Event, ...]:
        """Annul the game for a wrong set-up, and begin again from `board` or the same start."""
        if board is not None and not isinstance(board, Board):
            raise TypeError(f"expected a regence.Board, not {type_name(board)}")

        def judge(state: State) -> Iterator[Event]:
            state.require_revocable("restart")
            start = state.start() if board is None else board.copy(stack=False)
            if start.variant != state.board.variant:
                raise RefusedError("restart", f"the game is {state.board.variant} chess")
            if state.rules.is_victorian and len(state.plies) >= 2 * _VICTORIAN_SETUP_MOVES:
                raise RefusedError(
                    "restart", "a wrong set-up stands once four moves have been made"
                )
            cited = _note(law) or cite(state.rules, "7.2.1", "wrong set-up")
            text = "The men were wrongly set up, and the game begins again."
            yield Event(
                "restart",
                None,
                text,
                cited,
                fen=start.fen(),
                ending=automatic_ending(start, state.rules),
            )

        return self._act("restart", at, judge)

    def wind_back(self, plies: int, *, law: str = "", at: float | None = None) -> tuple[Event, ...]:
        """Revoke the last half-moves and their time, as for an illegal move noticed late."""
        count = as_int(plies, 1, 10**9, "the half-moves to wind back")

        def judge(state: State) -> Iterator[Event]:
            state.require_revocable("wind back")
            if count > len(state.plies):
                raise RefusedError(
                    "wind back", f"only {len(state.plies)} half-moves have been played"
                )
            tail = state.board.copy(stack=count)
            text = (
                f"The game is wound back to before {tail.root().variation_san(tail.move_stack[:1])}"
            )
            cited = _note(law) or cite(state.rules, "7.5.1", "illegal moves")
            clocks = state.clocks_without(count)
            yield Event("wind back", None, text, cited, plies=count, clocks_ms=clocks)

        return self._act("wind back", at, judge)

    def penalise(
        self, color: Color, *, law: str = "", at: float | None = None
    ) -> tuple[Event, ...]:
        """Count an illegal move that the program did not see, such as one made with two hands."""
        offender = bool(as_color(color))

        def judge(state: State) -> Iterator[Event]:
            if state.rules.is_victorian:
                raise RefusedError(
                    "penalise", "under the Victorian laws a penalty is the opponent's to enforce"
                )
            words, clocks, ending = offence(state, offender)
            text = f"{side_name(offender)} is penalised for an illegal move.{words}"
            yield Event(
                "offence",
                offender,
                text,
                _note(law) or "FIDE 7.5.5",
                clocks_ms=clocks,
                ending=ending,
            )

        return self._act("penalise", at, judge)

    def add_time(
        self, color: Color, seconds: float, *, law: str = "", at: float | None = None
    ) -> tuple[Event, ...]:
        """Correct a clock; `seconds` may be negative."""
        side = bool(as_color(color))
        if not issubclass(type(seconds), Real):
            raise TypeError(f"seconds must be a number, not {type_name(seconds)}")
        if not abs(seconds) < 10**9:
            raise ChessError(str(seconds), "a clock is corrected by less than a billion seconds")

        def judge(state: State) -> Iterator[Event]:
            clock, more = clock_for(state, "correct the clock"), milliseconds(seconds)
            if more < 0 and min(clock.showing(state.now)[side], clock.left[side]) + more <= 0:
                raise RefusedError(
                    "correct the clock", f"{side_name(side)} would have no time left"
                )
            text = f"{side_name(side)}'s clock is corrected by {more / 1000:+.10g} seconds."
            cited = _note(law) or cite(state.rules, "6.10", "time limit")
            yield Event("clock", None, text, cited, clocks_ms=plus(clock.left, side, more))

        return self._act("correct the clock", at, judge)

    def abort(self, reason: str, *, at: float | None = None) -> tuple[Event, ...]:
        """End the game with no result."""
        ending = Ending(Termination.ABORTED, None, f"The game was aborted: {_note(reason)}.")
        event = Event("ruling", None, "The arbiter aborts the game.", ending=ending)
        return self._act("abort", at, lambda _: iter([event]))

    def adjudicate(
        self, result: str, reason: str, *, law: str = "", at: float | None = None
    ) -> tuple[Event, ...]:
        """End the game with 1-0, 0-1 or 1/2-1/2."""
        if result not in _WINNERS:
            raise ChessError(str(result), "a result is 1-0, 0-1 or 1/2-1/2")
        winner = _WINNERS[result]
        verdict = "Draw" if winner is None else f"{side_name(winner)} wins"
        words = f"{verdict} by the arbiter's ruling: {_note(reason)}"

        def judge(state: State) -> Iterator[Event]:
            ending = Ending(
                Termination.ADJUDICATION,
                winner,
                words,
                _note(law) or cite(state.rules, "12.9", "endings"),
            )
            yield Event("ruling", None, f"The arbiter rules {result}.", ending.law, ending=ending)

        return self._act("adjudicate", at, judge)


def _note(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"a reason or a law must be a str, not {type_name(text)}")
    if len(text) > LONGEST_NOTE:
        raise ChessError(text, f"a reason or a law has at most {LONGEST_NOTE:,} characters")
    return text.encode(errors="replace").decode()
