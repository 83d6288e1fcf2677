"""Judges what players propose or concede: draws, claims, takebacks, resignation."""

from collections.abc import Iterator

from regence.board.board import Board
from regence.board.move import Move
from regence.board.outcome import Termination
from regence.board.piece import Color, side_name
from regence.board.variants import rules_named
from regence.laws import moving
from regence.laws.endings import cite, forfeit, time_penalty
from regence.laws.errors import RefusedError
from regence.laws.events import Ending, Event
from regence.laws.state import State

_FIFTY_MOVES = 100  # plies
_IN_WORDS = {_FIFTY_MOVES: "fifty", 140: "seventy"}


def offer(state: State, color: Color) -> Iterator[Event]:
    if state.draw_offer == (not color):
        yield from accept(state, color)
        return
    if state.draw_offer == color:
        raise RefusedError("offer a draw", "the last offer still stands")
    _require_moves(state, "offer a draw")
    yield Event(
        "offer", color, f"{side_name(color)} offers a draw.", cite(state.rules, "9.1.2", "endings")
    )


def accept(state: State, color: Color) -> Iterator[Event]:
    _require_offer(state, color, "accept a draw")
    _require_moves(state, "accept a draw")
    ending = Ending(
        Termination.AGREEMENT, None, "Draw by agreement.", cite(state.rules, "5.2.3", "endings")
    )
    yield Event(
        "agreement", color, f"{side_name(color)} accepts the draw.", ending.law, ending=ending
    )


def decline(state: State, color: Color) -> Iterator[Event]:
    _require_offer(state, color, "decline a draw")
    yield Event("decline", color, f"{side_name(color)} declines the draw.")


def _require_offer(state: State, color: Color, action: str) -> None:
    if state.draw_offer != (not color):
        raise RefusedError(
            action,
            f"no offer from {side_name(not color)} stands; one lapses when you move or touch a man",
        )


def may_agree(state: State) -> bool:
    return state.moves_by_each() >= state.rules.draws_after


def _require_moves(state: State, action: str) -> None:
    if not may_agree(state):
        moves = state.rules.draws_after
        raise RefusedError(
            action, f"each side must first make {'a move' if moves == 1 else f'{moves} moves'}"
        )


def grounds(state: State, color: Color, board: Board, plies: int) -> Ending | None:
    """The draw that `color` could claim at `board`, which is `plies` into the game."""
    if state.is_irrevocable:
        return None
    if state.rules.is_victorian:
        since_demand = plies - state.demands.get(color, plies)
        if min(since_demand, board.halfmove_clock) >= _FIFTY_MOVES:
            reason = f"Draw: {side_name(not color)} has not mated in the fifty moves demanded."
            return Ending(Termination.FIFTY_MOVES, None, reason, "Victorian: fifty moves")
    elif board.is_repetition():
        return Ending(
            Termination.THREEFOLD_REPETITION, None, "Draw by threefold repetition.", "FIDE 9.2"
        )
    elif board.is_fifty_moves():
        return Ending(
            Termination.FIFTY_MOVES,
            None,
            f"Draw: {_IN_WORDS[rules_named(board.variant).flags.quiet_limit]} moves with no"
            " capture or pawn move.",
            "FIDE 9.3",
        )
    return None


def bar_to_claiming(state: State, color: Color) -> str:
    if color != state.board.turn:
        return "only the player to move may claim" if state.rules.mover_only_claims else ""
    return (
        "the right is lost by touching a man (FIDE 9.4)"
        if state.turn.touched and not state.rules.is_victorian
        else ""
    )


def claim(state: State, color: Color, declared: Move | str | None) -> Iterator[Event]:
    action, who = "claim a draw", side_name(color)
    state.require_revocable(action)
    moving.require_play(state, color, action)
    if bar := bar_to_claiming(state, color):
        raise RefusedError(action, bar)
    move = None
    if declared is not None:
        moving.require_turn(state, color, "declare a move")
        move = moving.read_move(state.board, declared)
        moving.require_allowed(state, move, "declare that move")
    after = state.board.copy()
    ending = grounds(state, color, after, len(state.plies))
    if move and not ending:
        after.push(move)
        ending = grounds(state, color, after, len(state.plies) + 1)
        if ending or after.result() in ("1-0", "0-1"):
            yield moving.played(state, move)
    if state.ending:
        return
    if ending:
        yield Event("claim", color, f"{who} claims a draw.", ending.law, ending=ending)
        return
    if state.rules.is_victorian:
        raise RefusedError(
            action, "these laws allow a claim only fifty quiet moves after a demand for mate"
        )
    if state.draw_offer == (not color) and may_agree(state):
        yield from accept(state, color)  # a claim is an offer too, and so both have made one
        return
    words, clocks = time_penalty(state, color)
    text = f"{who} claims a draw, but there is neither a third repetition nor fifty quiet moves."
    text += f"{words} The claim stands as an offer."
    yield Event("wrong claim", color, text, "FIDE 9.5.3", clocks_ms=clocks)
    if move:
        yield moving.played(state, move)


def demand_mate(state: State, color: Color) -> Iterator[Event]:
    if not state.rules.is_victorian:
        raise RefusedError("demand mate", "under FIDE's laws the fifty moves count with no demand")
    if color in state.demands:
        raise RefusedError("demand mate", "the fifty moves are already being counted")
    yield Event(
        "demand",
        color,
        f"{side_name(color)} demands mate within fifty moves.",
        "Victorian: fifty moves",
    )


def _plies_to_undo(state: State, color: Color) -> int:
    return 2 if color == state.board.turn else 1


def ask_takeback(state: State, color: Color) -> Iterator[Event]:
    state.require_revocable("take back a move")
    moving.require_play(state, color, "take back a move")
    if len(state.plies) < _plies_to_undo(state, color):
        raise RefusedError("take back a move", f"{side_name(color)} has made no move")
    if state.takeback_request is not None:
        raise RefusedError(
            "take back a move", f"{side_name(state.takeback_request)}'s request awaits an answer"
        )
    yield Event("takeback request", color, f"{side_name(color)} asks to take a move back.")


def answer_takeback(state: State, color: Color, consent: bool) -> Iterator[Event]:
    if state.takeback_request != (not color):
        raise RefusedError("answer a takeback", f"no request from {side_name(not color)} stands")
    if not consent:
        yield Event("takeback refusal", color, f"{side_name(color)} refuses the takeback.")
        return
    moving.require_play(state, color, "answer a takeback")
    plies = _plies_to_undo(state, not color)
    tail = state.board.copy(stack=plies)
    text = f"Took back {tail.root().variation_san(tail.move_stack)}"
    yield Event(
        "takeback",
        color,
        text,
        plies=plies,
        clocks_ms=state.clocks_without(plies),
    )


def resign(state: State, color: Color) -> Iterator[Event]:
    ending = forfeit(
        state, color, Termination.RESIGNATION, "resigned", cite(state.rules, "5.1.2", "endings")
    )
    yield Event("resignation", color, f"{side_name(color)} resigns.", ending.law, ending=ending)


def abort(state: State, color: Color, may_abort: bool) -> Iterator[Event]:
    if not may_abort:
        where = " on the other board" * (len(state.plies) < 2)
        raise RefusedError("abort", f"both sides have moved{where}")
    ending = Ending(Termination.ABORTED, None, "The game was aborted, and has no result.")
    yield Event("abort", color, f"{side_name(color)} aborts the game.", ending=ending)
