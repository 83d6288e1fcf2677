"""`View`: a snapshot of a game, as one seat may know it."""

from dataclasses import dataclass

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import COLORS, Color
from regence.board.setup import Setup
from regence.laws.actions import open_actions
from regence.laws.events import Ending, Event, Penalty
from regence.laws.judges.draws import is_claim_correct
from regence.laws.state import State
from regence.laws.visibility import OwnPiecesOnly, Visibility


@dataclass(frozen=True, kw_only=True)
class OwnSide:
    """What a seat has in place of the board, in Kriegspiel.

    `rules` names the referee's rule set, and `start` is the position that both players saw.
    `men` are the seat's own pieces; a spectator has none. `tries` are the moves that might yet be
    legal, for all that the seat knows. `may_ask` is true if it may ask "Any?".
    """

    rules: str
    start: Board
    men: Setup
    tries: tuple[Move, ...]
    may_ask: bool
    check: bool


@dataclass(frozen=True, kw_only=True)
class View:
    """What one seat knows of a game. It does not change with the game. Times are in seconds."""

    seat: Color | None  # None for a spectator
    board: Board | None  # None for a blindfold player and in Kriegspiel, until the game is over
    own: OwnSide | None  # in Kriegspiel, until the game is over
    turn: Color
    plies: int
    events: tuple[Event, ...]
    outcome: Ending | None

    clocks: dict[Color, float]  # empty in an untimed game, as are the next two
    increments: dict[Color, float]  # or delays
    moves_to_go: dict[Color, int | None]  # until the next period
    leave: dict[Color, int]  # days not yet taken
    away: dict[Color, float]  # the time left of each leave that is being taken
    running: bool  # the mover's clock
    paused: bool

    allowed: tuple[Move, ...] | None  # the only moves open to a mover who has touched a piece
    draw_offer: Color | None
    takeback_request: Color | None
    penalty: Penalty | None
    appeal: Color | None  # whose appeal awaits the arbiter
    peeks: dict[Color, int]

    other_board: Board | None  # in bughouse, as are the next two
    signal: str | None  # this seat's, to its partner
    partners_signal: str | None

    # What this seat could do now without being refused or penalised.
    may_offer: bool
    may_claim: bool
    may_appeal: bool


def build_view(state: State, visibility: Visibility) -> View:
    """The view at the time `state.now`."""
    color = visibility.color
    clock = state.clock
    clocks, increments, moves_to_go, away = {}, {}, {}, {}
    leave = dict.fromkeys(COLORS, 0)
    if clock:
        showing = clock.showing(state.now)
        for side in COLORS:
            clocks[side] = showing[side] / 1000
            increments[side] = clock.increment(side) / 1000 + clock.period(side).delay
            moves_to_go[side] = clock.moves_to_go(side)
            leave[side] = clock.leave_left(side)
            if state.is_on_leave(side):
                away[side] = (clock.away_until[side] - state.now) / 1000
    signal = partners_signal = None
    if color is not None:
        signal = state.signals.get(color) or None
        if state.other:
            partners_signal = state.other.signals.get(not color) or None
    allowed = state.turn.allowed
    may = _may(state, color, "offer_draw", "claim_draw", "appeal")
    return View(
        seat=color,
        board=state.board.copy() if visibility.sees_board else None,
        own=_own_side(state, visibility) if isinstance(visibility, OwnPiecesOnly) else None,
        turn=state.board.turn,
        plies=len(state.plies),
        events=visibility.events(),
        outcome=state.ending,
        clocks=clocks,
        increments=increments,
        moves_to_go=moves_to_go,
        leave=leave,
        away=away,
        running=clock is not None and clock.since is not None,
        paused=state.paused,
        allowed=None if allowed is None else tuple(map(Move.from_uci, allowed)),
        draw_offer=state.draw_offer,
        takeback_request=state.takeback_request,
        penalty=state.penalty,
        appeal=state.appeal.by if state.appeal else None,
        peeks={side: state.peeks[side] for side in COLORS},
        other_board=state.other.board.copy() if state.other else None,
        signal=signal,
        partners_signal=partners_signal,
        may_offer="offer_draw" in may,
        may_claim="claim_draw" in may and is_claim_correct(state, bool(color)),
        may_appeal="appeal" in may,
    )


def _may(state: State, color: Color | None, *actions: str) -> list[str]:
    return [] if color is None else open_actions(state, color, useful_only=False, among=actions)


def _own_side(state: State, visibility: OwnPiecesOnly) -> OwnSide:
    may = _may(state, visibility.color, "move", "ask_any")
    return OwnSide(
        rules=state.rules.kriegspiel or "",
        start=state.start_board(),
        men=visibility.pieces(),
        tries=tuple(visibility.open_moves()) if "move" in may else (),
        may_ask="ask_any" in may,
        check=state.board.is_check(),
    )
