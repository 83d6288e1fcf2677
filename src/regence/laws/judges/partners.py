"""What passes between the two boards of bughouse."""

from collections.abc import Iterator
from dataclasses import replace

from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.outcome import Termination
from regence.board.piece import PIECE_NAMES, Color, side_name
from regence.board.variants.bughouse import prize
from regence.laws.errors import RefusedError
from regence.laws.events import Ending, Event
from regence.laws.state import State

SIGNALS = ("pawn", "knight", "bishop", "rook", "queen", "wait", "go")
_IDLE_PLIES = 100


def signal(state: State, color: Color, request: str | None) -> Iterator[Event]:
    if state.board.variant != "bughouse":
        raise RefusedError("ask your partner", "only bughouse has partners")
    if request is not None and request not in SIGNALS:
        raise ChessError(str(request), f"a partner may be asked for: {', '.join(SIGNALS)}")
    wish = {"wait": "to wait", "go": "to move", None: "for nothing"}.get(
        request, f"for a {request}"
    )
    text = f"{side_name(color)} asks the partner {wish}."
    yield Event("signal", color, text, request=request or "")


def echoes(state: State, event: Event, other: State) -> list[Event]:
    """What an event that is about to happen on one board will cause on the other."""
    caused = []
    if event.kind in ("move", "start") and other.clock and not other.started:
        caused.append(Event("start", None, "The clock starts."))
    if event.kind in ("pause", "resume"):
        caused.append(Event(event.kind, None, event.text))
    if event.kind == "move" and (man := prize(state.board, Move.from_uci(event.move or ""))):
        # The partner has the other colour, which is that of the man.
        text = f"{side_name(not event.by)} receives a {PIECE_NAMES[man]}."
        caused.append(Event("gift", not event.by, text, man=PIECE_NAMES[man]))
    if ending := event.ending:
        winner = None if ending.winner is None else not ending.winner
        verdict = replace(ending, winner=winner)
        caused.append(Event("ruling", None, "The match has ended.", ending=verdict))
    return caused


def deadlock(state: State, other: State) -> Event | None:
    """When both boards stand still, no man will come. A check that stands is then mate.

    The ruling is given on a board whose mover waits, and is mated if anyone is.
    """
    here, there = state.board, other.board
    # With no clock, nothing else would end the wait for a board where nothing happens.
    is_idle = not other.clock and there.halfmove_clock >= _IDLE_PLIES
    if state.ending or here.legal_moves or (there.legal_moves and not is_idle):
        return None
    # Each as the colour that the team has on this board.
    mated = {
        team
        for team, board in ((here.turn, here), (not there.turn, there))
        if board.is_check() and not board.legal_moves
    }
    ending = Ending(Termination.STALEMATE, None, "Draw: play has come to a stop on both boards.")
    if len(mated) == 1:
        if not here.is_check():
            return None
        winner = side_name(not here.turn)
        reason = f"{winner} wins by checkmate, since no man can now come to block it."
        ending = Ending(Termination.CHECKMATE, not here.turn, reason)
    return Event("ruling", None, "Both boards are at a standstill.", ending=ending)
