"""Judges the appeal of a player who is short of time in a drawn position, and rules on it."""

from collections.abc import Callable, Iterator

from regence.board.board import Board
from regence.board.outcome import Termination
from regence.board.piece import BISHOP, BLACK, KNIGHT, PAWN, QUEEN, ROOK, WHITE, Color, side_name
from regence.board.variants import ORTHODOX
from regence.laws.clock import with_time_added
from regence.laws.errors import RefusedError
from regence.laws.events import Ending, Event
from regence.laws.helpmate.can_mate import can_mate
from regence.laws.judges.common import NO_CLOCK
from regence.laws.judges.endings import loss_on_time
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message, Series
from regence.tablebase.result import Probe

# A function that judges a position for the side to move. It gives centipawns, the outcome by the
# endgame tables, or None if it cannot tell.
Evaluate = Callable[[Board], float | Probe | None]

POSTPONED_LAW = "FIDE Guidelines III.5.2"
NOTHING_TO_RULE_ON = Message("no_appeal_pending", "none awaits a ruling")

_TWO_MINUTES_MS = 120_000
_INCREMENT_MS = 5000
_DECISIONS = {
    "appeal": ("draw", "postpone", "reject"),
    "flag": ("draw", "reject"),
    "increment request": ("increment", "reject"),
}
_OUT_OF_TURN = Message("appeal_out_of_turn", "only the player to move may appeal")
_HAS_TIME = tuple(
    Message("appeal_with_time_left", "{player} has two minutes or more", player=side_name(color))
    for color in (BLACK, WHITE)
)
_NO_APPEALS = Message("appeals_not_allowed", "appeals are not allowed in this game")

# The automatic arbiter's limits. Scores are the appellant's, in centipawns.
_LOWEST_DRAWN_SCORE = -300  # Many endings a pawn down are drawn, and a score cannot tell which.
_WINNING_SCORE = 500
_IDLE_PLIES = 20  # So many with no capture or pawn move show that the opponent is not trying.
_ELEMENTARY_PIECES = 4
_IDLE_PLIES_AT_FLAG = 10
_PIECE_VALUES = {PAWN: 100, KNIGHT: 300, BISHOP: 300, ROOK: 500, QUEEN: 900}


def _check_request(state: State, color: Color, kind: str) -> Message | None:
    if not state.clock:
        return NO_CLOCK
    if not state.rules.appeals or state.is_irrevocable:
        return _NO_APPEALS
    if color != state.board.turn:
        return _OUT_OF_TURN
    if state.clock.left[color] - state.clock.cost(state.now) >= _TWO_MINUTES_MS:
        return _HAS_TIME[color]
    if state.clock.granted:
        return Message("appeal_after_increment", "an increment was granted in its place")
    if kind in state.turn.appeal_kinds:
        return Message("appeal_repeated", "one appeal has been made on this move")
    return None


def check_appeal(state: State, color: Color) -> Message | None:
    return _check_request(state, color, "appeal")


def appeal(state: State, color: Color) -> Iterator[Event]:
    made = message("appeal_made", player=side_name(color), opponent=side_name(not color))
    yield from submit(state, Event("appeal", color, made, "FIDE Guidelines III.5"))


def check_increment_request(state: State, color: Color) -> Message | None:
    if refusal := _check_request(state, color, "increment request"):
        return refusal
    if state.clock and (state.clock.increment(color) or state.clock.period(color).delay):
        return Message("increment_already_given", "each move already earns time")
    return None


def request_increment(state: State, color: Color) -> Iterator[Event]:
    requested = message("increment_requested", player=side_name(color))
    yield from submit(state, Event("increment request", color, requested, "FIDE Guidelines III.4"))


def submit(state: State, event: Event) -> Iterator[Event]:
    """Put an appeal, a request or a fallen flag before the arbiter."""
    if state.rules.human_arbiter:
        yield event
        return
    # The decision comes first, so that an evaluation which fails leaves no appeal hanging.
    decision, reason = automatic_ruling(state, event)
    yield event
    yield from rule(state, decision, None, reason)


def automatic_ruling(state: State, event: Event) -> tuple[str, Message | None]:
    """The automatic arbiter's decision on the mover's case, and its reason."""
    if event.kind == "increment request":
        return "increment", None
    board = state.board
    opponent = side_name(not board.turn)
    is_final = event.kind == "flag"
    if can_mate(board, not board.turn) is False:
        return "draw", message("opponent_cannot_mate", opponent=opponent)
    advice = state.evaluate(board.copy()) if state.evaluate else None
    if isinstance(advice, Probe):
        return _ruling_by_tables(state, advice, is_final)
    if advice is None and board.variant not in ORTHODOX:
        return "reject", message("variant_cannot_be_judged")
    score = _count_material(board) if advice is None else advice
    if score < _LOWEST_DRAWN_SCORE:
        return "reject", message("opponent_stands_better", opponent=opponent)
    if advice and advice >= _WINNING_SCORE:  # A mere count may catch an exchange half done.
        return "draw", message("opponent_too_far_behind", opponent=opponent)
    if board.halfmove_clock >= (_IDLE_PLIES_AT_FLAG if is_final else _IDLE_PLIES):
        return "draw", message("opponent_makes_no_progress", opponent=opponent)
    if is_final:
        return "reject", message("game_still_fought")
    return "postpone", message("arbiter_will_watch")


def _ruling_by_tables(state: State, outcome: Probe, is_final: bool) -> tuple[str, Message]:
    """A ruling that lets the game go on must not quote the tables, or it would be a hint."""
    board = state.board
    opponent = side_name(not board.turn)
    # The Victorian laws count the fifty moves only from a demand for mate.
    if outcome.result < 0 or (outcome.wdl < 0 and state.rules.is_victorian):
        code = "opponent_has_forced_win" if is_final else "opponent_stands_better"
        return "reject", message(code, opponent=opponent)
    if outcome.wdl < 0 and is_final:
        return "draw", message("opponent_cannot_win_in_fifty", opponent=opponent)
    # Many drawn endings are won by normal means, so the player must first show that they can hold.
    is_settled = is_final or board.halfmove_clock >= _IDLE_PLIES or _is_elementary(board)
    if outcome.wdl > 0 or (outcome.wdl == 0 and is_settled):
        return "draw", message("opponent_has_no_forced_win", opponent=opponent)
    return "postpone", message("arbiter_will_watch")


def _is_elementary(board: Board) -> bool:
    has_major_piece = board.pieces(ROOK, not board.turn) or board.pieces(QUEEN, not board.turn)
    return board.occupied.bit_count() <= _ELEMENTARY_PIECES and not has_major_piece


def _count_material(board: Board) -> float:
    return sum(
        value * (len(board.pieces(kind, board.turn)) - len(board.pieces(kind, not board.turn)))
        for kind, value in _PIECE_VALUES.items()
    )


def open_decisions(state: State) -> tuple[str, ...]:
    """The decisions that an arbiter could give now."""
    if state.ending:
        return ()
    if state.appeal:
        return _DECISIONS[state.appeal.kind]
    return ("draw",) if state.postponed else ()


def rule(
    state: State, decision: str, penalty: bool | None, reason: Message | None
) -> Iterator[Event]:
    """`penalty` gives the opponent two minutes. None leaves that to the law."""
    pending = state.appeal
    decisions = open_decisions(state)
    if decision not in decisions:
        refusal = NOTHING_TO_RULE_ON
        if pending:
            refusal = Message(
                "ruling_not_open",
                "the ruling must be {decisions}",
                decisions=Series(decisions, "or"),
            )
        raise RefusedError("rule on an appeal", refusal)
    if decision == "draw":
        is_on_the_spot = pending is not None and pending.kind == "appeal"
        law = "FIDE Guidelines III.5.1" if is_on_the_spot else POSTPONED_LAW
        ending = Ending(Termination.APPEAL, None, message("draw_on_appeal", reason=reason), law)
        yield Event("ruling", None, message("appeal_upheld"), law, ending=ending)
        return
    assert pending is not None
    if pending.kind == "flag":
        loser = bool(pending.by)
        code = "appeal_rejected" if loser in state.postponed else "no_draw_at_flag"
        ending = loss_on_time(state, loser)
        yield Event("rejection", None, message(code, reason=reason), POSTPONED_LAW, ending=ending)
    else:
        yield _play_on(state, pending, decision, penalty, reason)


def _play_on(
    state: State, pending: Event, decision: str, penalty: bool | None, reason: Message | None
) -> Event:
    """The event of a decision that lets the game go on."""
    if penalty is None:
        penalty = decision == ("reject" if pending.kind == "appeal" else "increment")
    clocks = None
    remarks: tuple[Message, ...] = ()
    if penalty and state.clock:
        opponent = not pending.by
        clocks = with_time_added(state.clock.left, opponent, _TWO_MINUTES_MS)
        remarks = (message("gains_two_minutes", player=side_name(opponent)),)
    if decision == "postpone":
        postponed = message("appeal_postponed", reason=reason)
        return Event("postponement", None, postponed, POSTPONED_LAW, remarks, clocks_ms=clocks)
    if decision == "increment":
        return Event(
            "increment",
            None,
            message("increment_granted", reason=reason),
            pending.law,
            remarks,
            clocks_ms=clocks,
            increment_ms=_INCREMENT_MS,
        )
    law = "FIDE Guidelines III.5.3" if pending.kind == "appeal" else pending.law
    rejected = message("appeal_rejected", reason=reason)
    return Event("rejection", None, rejected, law, remarks, clocks_ms=clocks)
