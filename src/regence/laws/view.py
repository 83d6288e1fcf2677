"""A game as one seat may know it."""

from dataclasses import dataclass

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import COLORS, Color
from regence.board.setup import Setup
from regence.laws import appeals, draws, moving, timekeeping
from regence.laws.events import Ending, Event, Penalty
from regence.laws.kriegspiel import referee
from regence.laws.state import State


@dataclass(frozen=True, kw_only=True)
class OwnSide:
    """What a seat has in place of the board, in Kriegspiel."""

    rules: str  # the referee's
    start: Board  # which both players saw
    men: Setup  # none, for a spectator
    tries: tuple[Move, ...]  # that might yet be legal, for all that it knows; none out of turn
    may_ask: bool  # "Any?"
    check: bool


@dataclass(frozen=True, kw_only=True)
class View:
    """A snapshot, which does not change with the game. Times are in seconds."""

    seat: Color | None  # None for a spectator
    board: Board | None  # None for a blindfold player and in Kriegspiel, until the game is over
    own: OwnSide | None  # in Kriegspiel, until then
    turn: Color
    plies: int
    events: tuple[Event, ...]
    outcome: Ending | None

    clocks: dict[Color, float]  # empty in an untimed game, as are the next two
    increments: dict[Color, float]  # or delays
    moves_to_go: dict[Color, int | None]  # until the next period
    leave: dict[Color, int]  # days not yet taken
    away: dict[Color, float]  # for how much longer, of those who are on leave
    running: bool  # the mover's clock
    paused: bool

    allowed: tuple[Move, ...] | None  # the only moves open to the mover, if he is bound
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


def view_of(
    state: State, seat: Color | None, events: tuple[Event, ...], other: State | None
) -> View:
    clock, allowed = state.clock, state.turn.allowed
    side = bool(seat)
    speaks = seat is not None and not state.ending and not timekeeping.is_too_late(state)
    acts = speaks and not moving.bar_to_play(state, side)
    clocks, increments, moves_to_go = {}, {}, {}
    showing = clock.showing(state.now) if clock else (0, 0)
    for color in COLORS if clock else ():
        assert clock is not None
        clocks[color] = showing[color] / 1000
        increments[color] = clock.increment(color) / 1000 + clock.period(color).delay
        moves_to_go[color] = clock.moves_to_go(color)
    own = _own_side(state, seat, acts) if state.rules.kriegspiel and not state.ending else None
    hidden = own or (seat in state.rules.blindfold and not state.ending)
    return View(
        seat=seat,
        board=None if hidden else state.board.copy(),
        own=own,
        other_board=other.board.copy() if other else None,
        signal=None if seat is None else state.signals.get(side) or None,
        partners_signal=(other.signals.get(not side) or None)
        if other and seat is not None
        else None,
        turn=state.board.turn,
        plies=len(state.plies),
        events=events,
        outcome=state.ending,
        clocks=clocks,
        increments=increments,
        moves_to_go=moves_to_go,
        leave={
            color: clock.controls[color].leave - clock.leave_taken[color] if clock else 0
            for color in COLORS
        },
        away={
            bool(color): (until - state.now) / 1000
            for color, until in enumerate(clock.away_until if clock else ())
            if until > state.now
        },
        running=bool(clock and clock.since is not None),
        paused=state.paused,
        allowed=None if allowed is None else tuple(map(Move.from_uci, allowed)),
        draw_offer=state.draw_offer,
        takeback_request=state.takeback_request,
        penalty=state.penalty,
        appeal=state.appeal.by if state.appeal else None,
        peeks={color: state.peeks[color] for color in COLORS},
        may_offer=speaks and state.draw_offer != side and draws.may_agree(state),
        may_claim=acts
        and not draws.bar_to_claiming(state, side)
        and draws.grounds(state, side, state.board, len(state.plies)) is not None,
        may_appeal=acts and not appeals.bar_to_appealing(state, side),
    )


def _own_side(state: State, seat: Color | None, acts: bool) -> OwnSide:
    moves = acts and seat == state.board.turn
    return OwnSide(
        rules=state.rules.kriegspiel or "",
        start=state.start(),
        men=referee.men_of(state.board, seat),
        tries=referee.open_tries(state) if moves else (),
        may_ask=moves and not referee.bar_to_asking(state, bool(seat)),
        check=state.board.is_check(),
    )
