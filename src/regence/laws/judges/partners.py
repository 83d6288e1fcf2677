"""Judges what passes between the two boards of bughouse: signals, pieces and the result."""

from collections.abc import Iterator
from dataclasses import replace

from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.outcome import Termination
from regence.board.piece import PIECE_NAMES, Color, side_name
from regence.board.variants.bughouse import piece_for_partner
from regence.laws.events import Ending, Event
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message, Series

SIGNALS = ("pawn", "knight", "bishop", "rook", "queen", "wait", "go")

_SIGNAL_CODES = {"wait": "wait_requested", "go": "move_requested", None: "request_withdrawn"}
_IDLE_PLIES = 100
_NO_PARTNER = Message("no_partner", "only bughouse has partners")


def check_partner(state: State, color: Color) -> Message | None:
    return None if state.board.variant == "bughouse" else _NO_PARTNER


def signal(state: State, color: Color, request: str | None) -> Iterator[Event]:
    if request is not None and request not in SIGNALS:
        signals = Series(SIGNALS, "or")
        reason = Message("unknown_signal", "a partner may be asked for: {signals}", signals=signals)
        raise ChessError(str(request), reason)
    if request in _SIGNAL_CODES:
        asked = message(_SIGNAL_CODES[request], player=side_name(color))
    else:
        asked = message("piece_requested", player=side_name(color), piece=request)
    yield Event("signal", color, asked, request=request or "")


def effects_on_other_board(state: State, event: Event, other: State) -> list[Event]:
    """The events that one which is about to happen here will cause on the other board."""
    effects = []
    if event.kind in ("move", "start") and other.clock and not other.started:
        effects.append(Event("start", None, message("clock_started")))
    if event.kind in ("pause", "resume"):
        effects.append(Event(event.kind, None, event.message))
    captured = (
        piece_for_partner(state.board, Move.from_uci(event.move or ""))
        if event.kind == "move"
        else None
    )
    if captured:
        partner = not event.by
        piece = PIECE_NAMES[captured]
        received = message("piece_received", player=side_name(partner), piece=piece)
        effects.append(Event("gift", partner, received, man=piece))
    if event.ending:
        winner = None if event.ending.winner is None else not event.ending.winner
        ending = replace(event.ending, winner=winner)
        effects.append(Event("ruling", None, message("match_ended"), ending=ending))
    return effects


def standstill_ruling(state: State, other: State) -> Event | None:
    """When both boards stand still, no piece will come, so a check that stands is mate.

    The ruling is given on a board whose mover is waiting. If anyone is mated, it is that player.
    """
    here, there = state.board, other.board
    # With no clock, nothing else would end the wait for a board where nothing happens.
    is_idle = not other.clock and there.halfmove_clock >= _IDLE_PLIES
    if state.ending or here.legal_moves or (there.legal_moves and not is_idle):
        return None
    # A team goes by the colour that it has on this board.
    mated_teams = {
        team
        for team, board in ((here.turn, here), (not there.turn, there))
        if board.is_check() and not board.legal_moves
    }
    if len(mated_teams) != 1:
        ending = Ending(Termination.STALEMATE, None, message("standstill"))
    elif here.is_check():
        winner = not here.turn
        reason = message("checkmate_at_standstill", winner=side_name(winner))
        ending = Ending(Termination.CHECKMATE, winner, reason)
    else:
        return None
    return Event("ruling", None, message("boards_at_standstill"), ending=ending)
