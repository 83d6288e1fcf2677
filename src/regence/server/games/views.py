"""A room as a seat, or a list, may know it. What may be hidden comes through `Game.view`."""

from collections.abc import Iterable
from typing import cast

from pydantic_core import to_json

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BLACK, COLORS, WHITE, Color
from regence.collection.openings import opening_of
from regence.laws import View
from regence.laws.kriegspiel.referee import men_of
from regence.laws.moving import other_castlings, read_move
from regence.server.clock import ServerClock
from regence.server.games import conditional_moves, deadlines
from regence.server.games.feeds import Ear
from regence.server.games.room import Room
from regence.server.games.schemas import (
    Clocks,
    GamePlayer,
    GameState,
    GameSummary,
    OfferName,
    OpenAction,
)
from regence.server.lobby.schemas import Line, Step
from regence.server.schemas import Side

Sides = tuple[Color, ...]  # that a caller holds: none, one, or both on a shared screen


def color_name(side: Color) -> Side:
    return "white" if side else "black"


def seat_of(room: Room, sides: Sides) -> Color | None:
    return room.game.turn if len(sides) == 2 else sides[0] if sides else None


def ear_of(room: Room, sides: Sides) -> Ear:
    """Whose events a caller is sent. A shared screen gets only the public ones of Kriegspiel."""
    if len(sides) == 2 and room.game.rules.kriegspiel:
        return "screen"
    return sides[0] if sides else None


def moves_known(room: Room, sides: Sides) -> list[str]:
    game = room.game
    if game.rules.kriegspiel and not game.outcome():
        events = game.view(seat_of(room, sides)).events
        return [event.move for event in events if event.kind == "move" and event.move]
    return [move.uci() for move in game.board.move_stack]


def points(room: Room, side: Color) -> float:
    """With the earlier games of this pair."""
    won = {"1-0": side, "0-1": not side, "1/2-1/2": 0.5}.get(room.result, 0)
    return room.seats[side].score + won


def game_summary(room: Room) -> GameSummary:
    """What both players may know, and so a blindfold player too."""
    room.summary = room.summary or _summary(room)
    return room.summary


def for_spectators(game: GameSummary) -> GameSummary:
    """A link to one game is no link to its tournament, which names all the entrants."""
    shown = game.copy()
    shown.pop("tournament", None)
    return shown


def _summary(room: Room) -> GameSummary:
    game, ending = room.game, room.game.outcome()
    board = game.board
    secret = game.rules.kriegspiel and not ending
    seen = ending or not (game.rules.blindfold or secret)
    moves, room.opening = board.move_stack, None if secret else opening_of(board)
    waiting = room.is_waiting
    seeks = room.terms.opponent == "anyone"
    common: GameSummary = {
        "id": room.id,
        "status": "over"
        if ending
        else "playing"
        if not waiting
        else "seeking"
        if seeks
        else "inviting",
        "variant": room.variant,
        "time": room.time if game.rules.is_timed else None,
        "speed": room.speed,
        "rated": room.terms.rated,
        "laws": game.rules.code,
        "odds": room.terms.odds,
        "conditions": room.conditions,
        "white": _player(room, WHITE),
        "black": _player(room, BLACK),
        "turn": color_name(board.turn),
        "ply": len(moves),
        "fen": board.fen() if seen else None,
        "last_move": moves[-1].uci() if moves and not secret else None,
        "result": room.result,
        "termination": ending.termination.value if ending else None,
        "reason": ending.reason if ending else None,
        "board": room.terms.board,
    }
    if not ending and deadlines.leave_ends(room, board.turn):
        common["mover_on_leave"] = True
    if room.correction:
        common["termination"] = "aborted" if room.result == "*" else "adjudication"
        common["reason"] = room.correction.reason
    if room.terms.tournament:
        common["tournament"] = room.terms.tournament
    return common | {"other": room.other.id, "letter": room.terms.letter} if room.other else common


def _player(room: Room, side: Color) -> GamePlayer:
    seat = room.seats[side]
    return {
        "name": seat.name,
        "level": seat.level,
        "rating": seat.rating,
        "gain": room.gains.get(side),
        "score": points(room, side),
    }


def game_state(room: Room, sides: Sides, clock: ServerClock) -> GameState:
    game, seat, now = room.game, seat_of(room, sides), clock.now()
    view = game.view(seat, at=now)
    board, ending = view.board, view.outcome
    moving = seat == view.turn and not (ending or view.paused or seat in view.away)
    common = game_summary(room) if sides else for_spectators(game_summary(room))
    opening = None if board is None else room.opening
    offers: dict[OfferName, Color | None] = {
        "takeback": view.takeback_request,
        "draw": view.draw_offer,
        "pause": room.pause,
        "rematch": min(room.rematch, key=sides.__contains__, default=None),
    }
    holds_penalty = view.penalty and view.penalty.holder in sides
    cutoff = deadlines.first_move_due(room)
    if cutoff is not None and (flag := game.deadline()) is not None:
        cutoff = min(cutoff, flag)
    fen, start, legal = None, None, []
    if view.own:
        fen, start = view.own.men.fen(), men_of(view.own.start, seat).fen()
        legal = [move.uci() for move in view.own.tries]
    elif board is not None:
        fen, start, legal = board.fen(), room.start_fen, legal_moves(board, view) if moving else []
    return {
        **common,
        "fen": fen,
        "you": "both" if len(sides) == 2 else color_name(sides[0]) if sides else None,
        "start": start,
        "check": view.own.check if view.own else game._state.board.is_check(),
        "legal": legal,
        "clocks": _clocks(room, view, clock),
        "opening": str(opening) if opening else None,
        "opening_class": opening._classed if opening else None,
        "advanced": room.terms.advanced,
        "law": ending.law if ending and not room.correction else None,
        "may": cast(list[OpenAction], _open_actions(room, sides, view)) if seat is not None else [],
        "touch_move": game.rules.touch_move,
        "penalties": game.rules.penalties,
        "choices": list(view.penalty.choices) if view.penalty and holds_penalty else [],
        "leave": 0 if seat is None else view.leave[seat],
        "on_leave": {color_name(side): seconds for side, seconds in view.away.items()},
        "first_move_within": None if cutoff is None else max(0, round(cutoff - now, 3)),
        "plan": conditional_moves.in_san(board, room.plans[seat])
        if board is not None and seat is not None
        else [],
        "offers": {name: color_name(side) for name, side in offers.items() if side is not None},
        "paused": view.paused,
        "awaits_arbiter": not ending and bool(room.call or view.appeal is not None),
        "absent": {
            # The time since a request would show a try that the referee did not announce.
            color_name(side): 0
            if view.own
            else max(0, round(now - room.audience.last_seen(side), 1))
            for side in COLORS
            if not room.is_present(side)
        },
        "patience": deadlines.patience(room),
        "spectators": _spectators(room),
        "hidden": view.own is not None,
        "signal": view.signal,
        "partners_signal": view.partners_signal,
        "own_moves": room.feeds.own_moves[view.turn] if view.own and len(sides) == 2 else [],
        "next": room.next,
        "edition": room.edition,
    }


def _spectators(room: Room) -> int:
    """In bughouse each player also watches the other board."""
    players = room.other.audience.count()[0] if room.other else 0
    return max(0, room.audience.count()[1] - players)


def update(room: Room, sides: Sides, after: int, clock: ServerClock) -> bytes:
    """JSON, as `replies.Update`."""
    events = room.feeds.since(ear_of(room, sides), after)
    return b'{"events":%b,"state":%b}' % (events, to_json(game_state(room, sides, clock)))


def step(board: Board, move: Move) -> Step:
    """It plays the move."""
    san = board.san(move)
    board.push(move)
    return {"san": san, "uci": move.uci(), "fen": board.fen()}


def board_after(line: Line) -> Board:
    """A pass is taken only as UCI writes it, since a line from a book may have one."""
    board = Board(variant=line.variant)
    if line.fen:
        board.set_fen(line.fen)
    for text in line.moves:
        board.push(Move.null() if text == "0000" else read_move(board, text))
    return board


def steps_of(start: Board, moves: Iterable[Move]) -> list[Step]:
    board = start.copy(stack=False)
    return [step(board, move) for move in moves]


def legal_moves(board: Board, view: View | None = None) -> list[str]:
    """Castling is spelt in both the ways that players move it."""
    moves = (view and view.allowed) or board.legal_moves
    others = [uci for uci, move in other_castlings(board).items() if move in moves]
    return [move.uci() for move in moves] + others


def _clocks(room: Room, view: View, clock: ServerClock) -> Clocks | None:
    if not view.clocks:
        return None
    deadline = room.game.deadline()
    return {
        "white": view.clocks[WHITE],
        "black": view.clocks[BLACK],
        "deadline": None if deadline is None else round(deadline - clock.now(), 3),
        "held": round(clock.held_for(), 3),
        "sandglass": room.game.rules.time.system == "sandglass",
    }


def _chat_actions(room: Room, sides: Sides) -> list[str]:
    if sides[0] in room.chat.listening:
        return ["hide_spectator_chat"]
    has_lines = any(line.text for line in room.chat.of_spectators)
    return ["show_spectator_chat"] if has_lines else []


def _open_actions(room: Room, sides: Sides, view: View) -> list[str]:
    rules, seat, friendly = room.game.rules, bool(view.seat), not room.terms.is_strict
    revocable = not room.game._state.is_irrevocable
    if view.outcome:
        again = room.next is None and room.may_have_sequel
        return _chat_actions(room, sides) + (
            ["rematch"] * (again and not set(room.rematch) & set(sides))
            + ["decline_rematch"] * any(board.rematch for board in room.boards)
            + ["retry"] * (again and room.is_casual and revocable and view.plies > 0)
        )
    way_out = "abort" if room.game._may_abort and not room.terms.tournament else "resign"
    if room.is_waiting:
        return [way_out] + ["seat_computer"] * bool(room.other)
    moving, by_mail = seat == view.turn, room.speed == "correspondence"
    offered = view.draw_offer is not None and (not view.draw_offer) in sides
    asked = view.takeback_request is not None and (not view.takeback_request) in sides
    has_moved = view.plies >= (2 if moving and len(sides) == 1 else 1)
    live = rules.is_timed and not by_mail
    is_free = not (view.paused or view.appeal is not None or seat in view.away)
    plays = moving and is_free
    conditions = (
        ("accept_draw", offered),
        ("decline_draw", offered),
        ("accept_takeback", asked and is_free),
        ("decline_takeback", asked),
        ("offer_draw", view.may_offer and not offered),
        ("claim_draw", view.may_claim),
        ("declare", revocable and plays and not rules.is_victorian and view.plies > 1),
        (
            "ask_takeback",
            revocable and is_free and friendly and has_moved and view.takeback_request is None,
        ),
        ("hint", room.is_casual and moving and seat not in rules.blindfold),
        ("ask_any", view.own and view.own.may_ask),
        ("signal", room.other and len(sides) == 1),
        ("appeal", revocable and rules.appeals and moving and view.running),
        (
            "ask_increment",
            revocable and rules.appeals and moving and view.running and not view.increments[seat],
        ),
        ("pause", friendly and live and view.running and room.pause != seat),
        ("decline_pause", room.pause is not None),
        ("resume", view.paused and not room.terms.tournament),
        ("call_arbiter", deadlines.may_call_arbiter(room, seat)),
        ("give_time", friendly and live and not room.is_casual),
        ("claim_absence", live and deadlines.may_claim_absence(room, seat)),
        ("adjust", rules.touch_move and plays),
        ("peek", seat in rules.blindfold),
        ("call_check", rules.is_victorian and (not moving or len(sides) == 2)),
        ("demand_mate", rules.is_victorian),
        ("take_leave", view.leave[seat] and seat not in view.away),
        ("end_leave", any(side in view.away for side in sides)),
        ("plan", by_mail and not moving and view.board is not None),
    )
    return [way_out, *(verb for verb, is_open in conditions if is_open)]
