"""Judges draws by agreement and by claim, and the Victorian demand for mate in fifty moves."""

from collections.abc import Iterator

from regence.board.board import Board
from regence.board.move import Move
from regence.board.outcome import Termination
from regence.board.piece import BLACK, WHITE, Color, side_name
from regence.board.variants import load_variant
from regence.laws.errors import RefusedError
from regence.laws.events import Ending, Event
from regence.laws.judges import moves, offences, touch_move
from regence.laws.judges.common import cite, require
from regence.laws.move_parsing import read_move
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message

_FIFTY_MOVES = 100  # plies

_OFFER_STANDS = Message("draw_offer_stands", "the last offer still stands")
_NO_OFFER_FROM = tuple(
    Message(
        "no_draw_offer",
        "no offer from {player} stands; one lapses when you move or touch a piece",
        player=side_name(color),
    )
    for color in (BLACK, WHITE)
)
_NO_DEMAND_MET = Message(
    "claim_needs_demand", "these laws allow a claim only fifty quiet moves after a demand for mate"
)


# Agreement


def check_enough_moves(state: State, color: Color) -> Message | None:
    needed = state.rules.draws_after
    if state.moves_by_each() >= needed:
        return None
    if needed == 1:
        return Message("draw_before_first_move", "each side must first make a move")
    return Message("draw_too_early", "each side must first make {count} moves", count=needed)


def check_offer(state: State, color: Color) -> Message | None:
    return _OFFER_STANDS if state.draw_offer == color else None


def is_new_offer(state: State, color: Color) -> bool:
    return state.draw_offer is None


def offer(state: State, color: Color) -> Iterator[Event]:
    if state.draw_offer == (not color):
        yield from accept(state, color)
        return
    offered = message("draw_offered", player=side_name(color))
    yield Event("offer", color, offered, cite(state.rules, "9.1.2", "endings"))


def check_answer(state: State, color: Color) -> Message | None:
    opponent = not color
    return None if state.draw_offer == opponent else _NO_OFFER_FROM[opponent]


def accept(state: State, color: Color) -> Iterator[Event]:
    law = cite(state.rules, "5.2.3", "endings")
    ending = Ending(Termination.AGREEMENT, None, message("draw_by_agreement"), law)
    accepted = message("draw_accepted", player=side_name(color))
    yield Event("agreement", color, accepted, law, ending=ending)


def decline(state: State, color: Color) -> Iterator[Event]:
    yield Event("decline", color, message("draw_declined", player=side_name(color)))


# Claims


def _claimable_draw(state: State, color: Color, board: Board, plies: int) -> Ending | None:
    """The draw that `color` could claim at `board`, which is `plies` into the game."""
    if state.rules.is_victorian:
        since_demand = plies - state.mate_demands.get(color, plies)
        if min(since_demand, board.halfmove_clock) < _FIFTY_MOVES:
            return None
        reason = message("no_mate_on_demand", player=side_name(not color))
        return Ending(Termination.FIFTY_MOVES, None, reason, "Victorian: fifty moves")
    if board.is_repetition():
        reason = message("threefold_repetition")
        return Ending(Termination.THREEFOLD_REPETITION, None, reason, "FIDE 9.2")
    if board.is_fifty_moves():
        limit = load_variant(board.variant).flags.halfmove_limit
        if limit == _FIFTY_MOVES:
            reason = message("fifty_moves")
        else:
            reason = message("move_limit", count=limit // 2)
        return Ending(Termination.FIFTY_MOVES, None, reason, "FIDE 9.3")
    return None


def _draw_now(state: State, color: Color) -> Ending | None:
    return _claimable_draw(state, color, state.board, len(state.plies))


def _board_after(state: State, move: Move) -> Board:
    board = state.board.copy()
    board.push(move)
    return board


def is_claim_correct(state: State, color: Color) -> bool:
    return _draw_now(state, color) is not None


def check_right_to_claim(state: State, color: Color) -> Message | None:
    if color != state.board.turn:
        if state.rules.mover_only_claims:
            return Message("claim_out_of_turn", "only the player to move may claim")
    elif state.turn.touched and not state.rules.is_victorian:
        return Message("claim_after_touch", "the right is lost by touching a piece (FIDE 9.4)")
    return None


def check_claim(state: State, color: Color) -> Message | None:
    """FIDE's laws penalise a wrong claim. The Victorian ones refuse it."""
    if state.rules.is_victorian and not is_claim_correct(state, color):
        return _NO_DEMAND_MET
    return None


def claim(state: State, color: Color) -> Iterator[Event]:
    yield from _settle_claim(state, color, _draw_now(state, color), None)


def check_declaration(state: State, color: Color) -> Message | None:
    """Under the Victorian laws, some move must be able to complete the fifty."""
    if check_claim(state, color) is None:
        return None
    if state.board.halfmove_clock >= _FIFTY_MOVES - 1:
        plies = len(state.plies) + 1
        for move in touch_move.open_moves(state):
            if _claimable_draw(state, color, _board_after(state, move), plies):
                return None
    return _NO_DEMAND_MET


def could_declaration_draw(state: State, color: Color) -> bool:
    return len(state.plies) > 1


def declare(state: State, color: Color, declared: Move | str) -> Iterator[Event]:
    """Claim a draw with the move that will bring it about (FIDE 9.2.1.1 and 9.3.1)."""
    move = read_move(state.board, declared)
    require("declare that move", touch_move.check_allowed(state, move))
    ending = _draw_now(state, color)
    if not ending:
        after = _board_after(state, move)
        ending = _claimable_draw(state, color, after, len(state.plies) + 1)
        if ending or after.result() in ("1-0", "0-1"):
            yield moves.move_event(state, move)
    if not state.ending:
        yield from _settle_claim(state, color, ending, move)


def _settle_claim(
    state: State, color: Color, ending: Ending | None, declared: Move | None
) -> Iterator[Event]:
    player = side_name(color)
    if ending:
        claimed = message("draw_claimed", player=player)
        yield Event("claim", color, claimed, ending.law, ending=ending)
        return
    if state.rules.is_victorian:
        raise RefusedError("claim a draw", _NO_DEMAND_MET)
    if state.draw_offer == (not color) and check_enough_moves(state, color) is None:
        yield from accept(state, color)  # A claim is an offer too, so both have now made one.
        return
    cost = offences.time_penalty(state, color)
    yield Event(
        "wrong claim",
        color,
        message("draw_wrongly_claimed", player=player),
        "FIDE 9.5.3",
        (*cost.remarks, message("claim_is_offer")),
        clocks_ms=cost.clocks_ms,
    )
    if declared:
        yield moves.move_event(state, declared)


# The Victorian demand for mate

_NO_DEMAND_NEEDED = Message(
    "demand_not_needed", "under FIDE's laws the fifty moves count with no demand"
)


def check_demand(state: State, color: Color) -> Message | None:
    if not state.rules.is_victorian:
        return _NO_DEMAND_NEEDED
    if color in state.mate_demands:
        return Message("mate_already_demanded", "the fifty moves are already being counted")
    return None


def demand_mate(state: State, color: Color) -> Iterator[Event]:
    demanded = message("mate_demanded", player=side_name(color))
    yield Event("demand", color, demanded, "Victorian: fifty moves")
