"""What an illegal move or a wrong claim costs under FIDE's laws."""

from typing import NamedTuple

from regence.board.outcome import Termination
from regence.board.piece import Color, side_name
from regence.laws.clock import Times, with_time_added
from regence.laws.events import Ending
from regence.laws.judges.endings import forfeit
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message

_MINUTE_MS = 60_000


class Cost(NamedTuple):
    """The part of an event that says what an offence has cost."""

    remarks: tuple[Message, ...] = ()
    clocks_ms: Times | None = None
    ending: Ending | None = None


def time_penalty(state: State, offender: Color) -> Cost:
    """The opponent gains two minutes, or one in rapid and blitz."""
    if not state.clock:
        return Cost()
    opponent = not offender
    if state.rules.controls[opponent].speed in ("blitz", "rapid"):
        code, gain = "gains_one_minute", _MINUTE_MS
    else:
        code, gain = "gains_two_minutes", 2 * _MINUTE_MS
    remark = message(code, player=side_name(opponent))
    return Cost((remark,), with_time_added(state.clock.left, opponent, gain))


def illegal_move_cost(state: State, offender: Color) -> Cost:
    """The first illegal move costs time, and the second costs the game."""
    if state.offences[offender]:
        return Cost(ending=forfeit(state, offender, Termination.ILLEGAL_MOVES, "FIDE 7.5.5"))
    cost = time_penalty(state, offender)
    return cost._replace(remarks=(*cost.remarks, message("second_offence_loses")))
