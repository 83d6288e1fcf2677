"""Judges a move: a legal one, an illegal one, or a try in Kriegspiel."""

from collections.abc import Iterator
from dataclasses import replace

from regence.board.errors import IllegalMoveError
from regence.board.move import Move
from regence.board.piece import WHITE, Color, side_name
from regence.laws.errors import RefusedError
from regence.laws.events import Event, Penalty, penalty_from
from regence.laws.judges import offences, touch_move, touched_pieces
from regence.laws.judges.blindfold import UNEXPLAINED
from regence.laws.judges.endings import automatic_ending
from regence.laws.kriegspiel import referee
from regence.laws.move_parsing import read_move
from regence.laws.state import State
from regence.laws.wording import message

_MAX_QUOTED = 120  # characters of an illegal move


def play(state: State, color: Color, given: Move | str) -> Iterator[Event]:
    if state.rules.kriegspiel:
        verdict = referee.judge_try(state, given)
        if isinstance(verdict, Event):
            yield verdict
        else:
            yield referee.with_announcement(state, verdict, move_event(state, verdict))
        return
    try:
        move = read_move(state.board, given)
    except IllegalMoveError as error:
        # Under the Victorian laws a promotion is just not complete until the piece is named.
        is_incomplete = state.rules.is_victorian and error.queen_promotion
        if is_incomplete or not state.rules.penalties:
            raise
        yield from _judge_illegal_move(state, color, error)
        return
    if refusal := touch_move.check_allowed(state, move):
        raise RefusedError(f"play {state.board.san(move)}", refusal)
    yield move_event(state, move)


def move_event(state: State, move: Move) -> Event:
    """The event for a move that is known to be legal and allowed."""
    board = state.board
    mover = board.turn
    code = "white_move" if mover == WHITE else "black_move"
    played = message(code, number=board.fullmove_number, move=board.san(move))
    charged_ms, clocks_ms = state.clock.after_move(state.now) if state.clock else (0, None)
    board.push(move)
    try:
        ending = automatic_ending(board, state.rules)
        allowed = _moves_of_owed_piece(state)
    finally:
        board.pop()
    return Event(
        "move",
        mover,
        played,
        touched_pieces.OUT_OF_TURN_LAW if allowed else "",
        move=move.uci(),
        charged_ms=charged_ms,
        clocks_ms=clocks_ms,
        allowed=allowed or None,
        penalty=_penalty_after(state.penalty, mover, move),
        ending=ending,
    )


def _moves_of_owed_piece(state: State) -> tuple[str, ...]:
    """After a move out of turn, its player must play that piece next, unless it was captured."""
    square = state.owed_piece
    if square is None or state.board.color_at(square) != state.board.turn:
        return ()
    return touched_pieces.moves_with(state.board, square)


def _penalty_after(penalty: Penalty | None, mover: Color, move: Move) -> Penalty | None:
    """The holder's own move waives a penalty. The offender's leaves the choices that it ignores."""
    if not penalty or penalty.holder == mover:
        return None
    choices = {
        name: moves for name, moves in penalty.moves_by_choice().items() if move.uci() not in moves
    }
    return penalty_from(penalty.holder, penalty.ply, choices, penalty.law)


def _judge_illegal_move(state: State, color: Color, error: IllegalMoveError) -> Iterator[Event]:
    # Both players hear the event, and the real reason would describe the board.
    reason = UNEXPLAINED if state.rules.blindfold else error.cause
    tried = message(
        "illegal_move_tried",
        player=side_name(color),
        move=error.text[:_MAX_QUOTED],
        reason=reason,
    )
    attempt = Event("illegal move", color, tried, squares=error.touched_squares)
    if state.rules.is_victorian:
        yield replace(touch_move.with_duty(state, attempt), law="Victorian: illegal moves")
        return
    cost = offences.illegal_move_cost(state, color)
    attempt = replace(attempt, remarks=cost.remarks, clocks_ms=cost.clocks_ms, ending=cost.ending)
    queening = error.queen_promotion
    if cost.ending or not queening or touch_move.check_allowed(state, queening):
        yield replace(touch_move.with_duty(state, attempt), law="FIDE 7.5")
        return
    remarks = (*attempt.remarks, message("pawn_becomes_queen"))
    yield replace(attempt, remarks=remarks, law="FIDE 7.5.2")
    yield move_event(state, queening)
