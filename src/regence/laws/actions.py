"""The table of everything that a player can do, each action with its checks and its effect.

This is the only place that decides whether an action is allowed. Doing one runs its checks, and
the list of what a player may do is the list of those whose checks pass. No check looks at anything
that is hidden from the player, so the list betrays nothing in Kriegspiel.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from regence.board.piece import COLORS, Color
from regence.laws.events import Event
from regence.laws.judges import (
    appeals,
    blindfold,
    draws,
    flag_fall,
    leave,
    moves,
    partners,
    pauses,
    resignation,
    takebacks,
    touch_move,
    victorian,
)
from regence.laws.judges.common import (
    check_clock,
    check_in_play,
    check_not_over,
    check_not_stopped,
    check_revocable,
    check_turn,
)
from regence.laws.kriegspiel import referee
from regence.laws.state import State
from regence.support.messages import Message

Check = Callable[[State, Color], Message | None]


# Whose action it is, when two players share one screen.


def _mover(state: State) -> Color:
    return state.board.turn


def _waiting_player(state: State) -> Color:
    return not state.board.turn


def _offered_a_draw(state: State) -> Color:
    return state.board.turn if state.draw_offer is None else not state.draw_offer


def _asked_for_a_takeback(state: State) -> Color:
    return state.board.turn if state.takeback_request is None else not state.takeback_request


def _penalty_holder(state: State) -> Color:
    return state.penalty.holder if state.penalty else state.board.turn


def _player_on_leave(state: State) -> Color:
    return next((color for color in COLORS if leave.unrecorded_end(state, color)), state.board.turn)


def _never(state: State, color: Color) -> bool:
    return False


class Action(NamedTuple):
    description: str  # It completes "cannot ..." in a refusal.
    checks: tuple[Check, ...]  # The first that fails gives the reason.
    effect: Callable[..., Iterator[Event]]  # It takes the state, the colour and any arguments.
    actor: Callable[[State], Color] = _mover  # on a shared screen
    # An action can be allowed and yet be pointless or penalised. It is then left off the menu.
    is_useful: Callable[[State, Color], bool] | None = None
    outlasts_flag: bool = False  # It is allowed between a flag's fall and its being observed.


ACTIONS = {
    # At the board
    "move": Action("move", (check_in_play, check_turn), moves.play),
    "conditional_move": Action(
        "move", (check_not_stopped, check_turn), moves.play, is_useful=_never
    ),
    "move_out_of_turn": Action(
        "move",
        (check_in_play, victorian.check_out_of_turn),
        victorian.move_out_of_turn,
        actor=_waiting_player,
        is_useful=_never,
    ),
    "touch": Action(
        "touch a piece", (touch_move.check_in_force, check_in_play, check_turn), touch_move.touch
    ),
    "adjust": Action(
        "adjust a piece", (touch_move.check_in_force, check_in_play, check_turn), touch_move.adjust
    ),
    "call_check": Action(
        "call check",
        (victorian.check_call,),
        victorian.call_check,
        actor=_waiting_player,
        is_useful=victorian.is_in_force,
    ),
    "choose_penalty": Action(
        "enforce a penalty",
        (check_in_play, victorian.check_penalty),
        victorian.enforce_penalty,
        actor=_penalty_holder,
        is_useful=victorian.is_in_force,
    ),
    "peek": Action("peek", (blindfold.check_peek,), blindfold.peek),
    "ask_any": Action(
        "ask “Any?”",
        (check_in_play, referee.check_any_in_force, check_turn, referee.check_any),
        referee.answer_any,
    ),
    "signal": Action("ask your partner", (partners.check_partner,), partners.signal),
    # Draws
    "offer_draw": Action(
        "offer a draw",
        (draws.check_offer, draws.check_enough_moves),
        draws.offer,
        is_useful=draws.is_new_offer,
    ),
    "accept_draw": Action(
        "accept a draw",
        (draws.check_answer, draws.check_enough_moves),
        draws.accept,
        actor=_offered_a_draw,
    ),
    "decline_draw": Action(
        "decline a draw", (draws.check_answer,), draws.decline, actor=_offered_a_draw
    ),
    "claim_draw": Action(
        "claim a draw",
        (check_revocable, check_in_play, draws.check_right_to_claim, draws.check_claim),
        draws.claim,
        is_useful=draws.is_claim_correct,
    ),
    "declare": Action(
        "claim a draw",
        (
            check_revocable,
            check_in_play,
            draws.check_right_to_claim,
            check_turn,
            draws.check_declaration,
        ),
        draws.declare,
        is_useful=draws.could_declaration_draw,
    ),
    "demand_mate": Action(
        "demand mate", (draws.check_demand,), draws.demand_mate, is_useful=victorian.is_in_force
    ),
    # Takebacks
    "ask_takeback": Action(
        "take back a move",
        (check_revocable, check_in_play, takebacks.check_request),
        takebacks.request,
        actor=_waiting_player,
    ),
    "accept_takeback": Action(
        "answer a takeback",
        (takebacks.check_answer, check_in_play),
        takebacks.accept,
        actor=_asked_for_a_takeback,
    ),
    "decline_takeback": Action(
        "answer a takeback",
        (takebacks.check_answer,),
        takebacks.decline,
        actor=_asked_for_a_takeback,
    ),
    # Giving up
    "resign": Action("resign", (), resignation.resign),
    "abort": Action("abort", (resignation.check_abort,), resignation.abort),
    # The clock
    "start_clock": Action(
        "start the clock", (check_clock, pauses.check_start), pauses.start, is_useful=_never
    ),
    "pause": Action(
        "pause", (check_clock, pauses.check_pause), pauses.pause, is_useful=pauses.is_clock_running
    ),
    "resume": Action("resume", (check_clock, pauses.check_resume), pauses.resume),
    "take_leave": Action(
        "take leave", (check_clock, leave.check_take), leave.take, is_useful=leave.is_in_force
    ),
    "end_leave": Action(
        "end leave",
        (check_clock, leave.check_end),
        leave.end,
        actor=_player_on_leave,
        is_useful=State.is_on_leave,
        outlasts_flag=True,
    ),
    "appeal": Action("appeal", (check_in_play, appeals.check_appeal), appeals.appeal),
    "ask_increment": Action(
        "ask for an increment",
        (check_in_play, appeals.check_increment_request),
        appeals.request_increment,
    ),
}


def find_refusal(action: Action, state: State, color: Color) -> Message | None:
    """Why the player may not take this action now, or None if they may."""
    refusal = check_not_over(state)
    if refusal is None and not action.outlasts_flag:
        refusal = flag_fall.check_in_time(state)
    return refusal or _run_checks(action, state, color)


# The rules of a game alone decide these checks and tests, so their answers never change.
_FIXED_CHECKS = {
    check_clock,
    check_revocable,
    blindfold.check_peek,
    partners.check_partner,
    referee.check_any_in_force,
    touch_move.check_in_force,
}
_FIXED_TESTS = {_never, victorian.is_in_force, leave.is_in_force}


def menu_candidates(state: State, colors: tuple[Color, ...]) -> list[str]:
    """The actions that the game's rules could ever put on the menu of one of these players."""

    def is_possible(action: Action, color: Color) -> bool:
        if action.is_useful in _FIXED_TESTS and not action.is_useful(state, color):
            return False
        return not any(check(state, color) for check in action.checks if check in _FIXED_CHECKS)

    return [
        name
        for name, action in ACTIONS.items()
        if any(is_possible(action, color) for color in colors)
    ]


def open_actions(
    state: State, color: Color | None, *, useful_only: bool, among: Iterable[str] = ACTIONS
) -> list[str]:
    """The names of those that a player may take. With None, it is for both on a shared screen."""
    if state.ending:
        return []
    is_too_late = flag_fall.check_in_time(state) is not None
    names = []
    for name in among:
        action = ACTIONS[name]
        if is_too_late and not action.outlasts_flag:
            continue
        actor = action.actor(state) if color is None else color
        if useful_only and action.is_useful and not action.is_useful(state, actor):
            continue
        for check in action.checks:
            if check(state, actor) is not None:
                break
        else:
            names.append(name)
    return names


def _run_checks(action: Action, state: State, color: Color) -> Message | None:
    for check in action.checks:
        refusal = check(state, color)
        if refusal is not None:
            return refusal
    return None
