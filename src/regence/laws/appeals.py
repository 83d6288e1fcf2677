"""The appeal of a player who is short of time in a drawn position, and the rulings on it."""

from collections.abc import Callable, Iterator

from regence.board.board import Board
from regence.board.outcome import Termination
from regence.board.piece import BISHOP, KNIGHT, PAWN, QUEEN, ROOK, Color, side_name
from regence.board.variants import ORTHODOX
from regence.laws import moving
from regence.laws.clock import plus
from regence.laws.endings import cite, forfeit
from regence.laws.errors import RefusedError
from regence.laws.events import Ending, Event
from regence.laws.helpmate.can_mate import can_mate
from regence.laws.state import State

# Centipawns for the side to move.
Evaluate = Callable[[Board], float]

POSTPONED = "FIDE Guidelines III.5.2"
_TWO_MINUTES_MS = 120_000
_INCREMENT_MS = 5000

# The automatic arbiter's measures. Scores are the appellant's.
_SAFE = -300  # many endings a pawn down are drawn, and an evaluation cannot tell which
_WINNING = 500
_IDLE_PLIES = 20  # with no capture or pawn move, show that the opponent is not trying
_IDLE_PLIES_AT_FLAG = 10
_MATERIAL = {PAWN: 100, KNIGHT: 300, BISHOP: 300, ROOK: 500, QUEEN: 900}


def bar_to_appealing(state: State, color: Color, kind: str = "appeal") -> str:
    if not state.rules.appeals or not state.clock or state.is_irrevocable:
        return "appeals are not allowed in this game" if state.clock else "this game has no clock"
    if color != state.board.turn:
        return "only the player to move may appeal"
    if state.clock.showing(state.now)[color] >= _TWO_MINUTES_MS:
        return f"{side_name(color)} has two minutes or more"
    if state.clock.granted:
        return "an increment was granted in its place"
    return "one appeal has been made on this move" if kind in state.turn.appeals else ""


def appeal(
    state: State, color: Color, for_increment: bool, evaluate: Evaluate | None
) -> Iterator[Event]:
    action, who = "ask for an increment" if for_increment else "appeal", side_name(color)
    moving.require_play(state, color, action)
    if bar := bar_to_appealing(state, color, "increment request" if for_increment else "appeal"):
        raise RefusedError(action, bar)
    if not for_increment:
        text = (
            f"{who} appeals: {side_name(not color)} cannot win by normal means, or is not trying."
        )
        event = Event("appeal", color, text, "FIDE Guidelines III.5")
    elif state.clock and (state.clock.increment(color) or state.clock.period(color).delay):
        raise RefusedError(action, "each move already earns time")
    else:
        event = Event(
            "increment request",
            color,
            f"{who} asks for an increment, which also offers a draw.",
            "FIDE Guidelines III.4",
        )
    yield from submit(state, event, evaluate)


def submit(state: State, event: Event, evaluate: Evaluate | None) -> Iterator[Event]:
    """Put an appeal, a request or a fallen flag before the arbiter."""
    if state.rules.human_arbiter:
        yield event
        return
    # Decided first, so that an evaluation which fails leaves no appeal hanging.
    decision, why = automatic_ruling(state, event, evaluate)
    yield event
    yield from rule(state, decision, None, why)


def automatic_ruling(state: State, event: Event, evaluate: Evaluate | None) -> tuple[str, str]:
    """The decision, and its reason."""
    if event.kind == "increment request":
        return "increment", ""
    return _decide(state, state.board.turn, evaluate, final=event.kind == "flag")


def _decide(
    state: State, color: Color, evaluate: Evaluate | None, *, final: bool
) -> tuple[str, str]:
    board, opponent = state.board, side_name(not color)
    if can_mate(board, not color) is False:
        return "draw", f"{opponent} could never mate"
    if not evaluate and board.variant not in ORTHODOX:
        return "reject", "a count of material cannot judge this variant"
    score = (evaluate or _count_material)(board.copy())
    if score < _SAFE:
        return "reject", f"{opponent} stands much better and may play for a win"
    if evaluate and score >= _WINNING:  # a count may catch an exchange half done
        return "draw", f"{opponent} is too far behind to win by normal means"
    if board.halfmove_clock >= (_IDLE_PLIES_AT_FLAG if final else _IDLE_PLIES):
        return "draw", f"{opponent} has no clear win and is making no progress"
    return (
        ("reject", "the game was still being fought")
        if final
        else ("postpone", "the arbiter will watch the play")
    )


def _count_material(board: Board) -> float:
    return sum(
        worth * (len(board.pieces(kind, board.turn)) - len(board.pieces(kind, not board.turn)))
        for kind, worth in _MATERIAL.items()
    )


def loss_on_time(state: State, color: Color) -> Ending:
    return forfeit(
        state,
        color,
        Termination.FLAG_FALL,
        "ran out of time",
        cite(state.rules, "6.9", "time limit"),
    )


def rule(state: State, decision: str, penalty: bool | None, why: str) -> Iterator[Event]:
    """`penalty` gives the opponent two minutes; None means as the law has it."""
    action, pending = "rule on an appeal", state.appeal
    why = f": {why}." if why else "."
    if pending is None or pending.by is None or not state.clock:
        if decision != "draw" or not state.postponed:
            raise RefusedError(action, "none awaits a ruling")
        yield _drawn(why, POSTPONED)
        return
    open_to = {"appeal": ("draw", "postpone", "reject"), "flag": ("draw", "reject")}.get(
        pending.kind, ("increment", "reject")
    )
    if decision not in open_to:
        raise RefusedError(action, f"the ruling must be {' or '.join(open_to)}")
    if decision == "draw":
        yield _drawn(why, POSTPONED if pending.kind == "flag" else "FIDE Guidelines III.5.1")
        return
    if pending.kind == "flag":
        verdict = "The appeal is rejected" if pending.by in state.postponed else "It is no draw"
        ending = loss_on_time(state, pending.by)
        yield Event("rejection", None, f"{verdict}{why}", POSTPONED, ending=ending)
        return

    if penalty is None:
        penalty = decision == ("reject" if pending.kind == "appeal" else "increment")
    clocks = plus(state.clock.left, not pending.by, _TWO_MINUTES_MS) if penalty else None
    why += f" {side_name(not pending.by)} gains two minutes." * penalty
    if decision == "postpone":
        yield Event(
            "postponement", None, f"The ruling is postponed{why}", POSTPONED, clocks_ms=clocks
        )
    elif decision == "increment":
        yield Event(
            "increment",
            None,
            f"Each move now earns five seconds{why}",
            pending.law,
            clocks_ms=clocks,
            increment_ms=_INCREMENT_MS,
        )
    else:
        law = "FIDE Guidelines III.5.3" if pending.kind == "appeal" else pending.law
        yield Event("rejection", None, f"The appeal is rejected{why}", law, clocks_ms=clocks)


def _drawn(why: str, law: str) -> Event:
    ending = Ending(Termination.APPEAL, None, f"Draw on appeal{why}", law)
    return Event("ruling", None, "The appeal is upheld.", law, ending=ending)
