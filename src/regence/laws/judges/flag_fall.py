"""Judges a flag fall: when an action comes too late, and how the game then ends."""

from collections.abc import Iterator

from regence.board.piece import side_name
from regence.laws.events import Event
from regence.laws.judges import appeals
from regence.laws.judges.endings import loss_on_time
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message


def _has_fallen(state: State, now: int) -> bool:
    deadline = state.clock.deadline() if state.clock else None
    return deadline is not None and now >= deadline


def check_in_time(state: State) -> Message | None:
    """Once a flag has fallen the players can do nothing, even if nobody has observed it yet."""
    awaits_ruling = state.appeal is not None and state.appeal.kind == "flag"
    if awaits_ruling or _has_fallen(state, state.now):
        return Message(
            "flag_has_fallen",
            "it is too late, for {player}'s flag has fallen",
            player=side_name(state.board.turn),
        )
    if state.other and _has_fallen(state.other, state.now):
        return Message(
            "flag_has_fallen_on_other_board",
            "it is too late, for a flag has fallen on the other board",
        )
    return None


def observe(state: State) -> Iterator[Event]:
    """End the game if the mover's flag has fallen. It is a draw if the opponent cannot mate."""
    if not _has_fallen(state, state.now):
        return
    color = state.board.turn
    falls = message("flag_falls", player=side_name(color))
    if not state.postponed:
        ending = loss_on_time(state, color)
        yield Event("flag", color, falls, ending.law, ending=ending)
        return
    # Whoever appealed, the question is now whether the other side could win by normal means.
    remarks = (message("postponed_appeal_due"),)
    yield from appeals.submit(state, Event("flag", color, falls, appeals.POSTPONED_LAW, remarks))
