"""The referee: judges tries, answers "Any?", and announces what the custom lets him."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, cast

from regence.board.board import Board
from regence.board.errors import IllegalMoveError, InvalidMoveError
from regence.board.move import Move
from regence.board.outcome import Termination
from regence.board.piece import PAWN, Color, side_name
from regence.board.setup import Setup
from regence.board.squares import SQUARE_NAMES
from regence.board.text.illegal_moves import WrittenMove
from regence.board.text.san import as_written
from regence.laws.errors import RefusedError
from regence.laws.events import Announcement, Ending, Event
from regence.laws.kriegspiel import own_side
from regence.laws.kriegspiel.customs import CUSTOMS, LONGEST_LULL, Custom
from regence.laws.kriegspiel.observations import observe
from regence.laws.state import State

MAX_TRIES = 300  # in a turn, which is more than there can be moves; later nonsense is only refused


def custom_of(state: State) -> Custom:
    return CUSTOMS[state.rules.kriegspiel or ""]


def men_of(board: Board, seat: Color | None) -> Setup:
    """The one door through which anything of the board reaches a seat."""
    men = Setup()
    men.pieces = {at: piece for at, piece in board.piece_map().items() if piece.color == seat}
    men.turn, men.fullmove_number = board.turn, board.fullmove_number
    if seat is not None:
        rights = "k" * board.has_kingside_castling_rights(
            seat
        ) + "q" * board.has_queenside_castling_rights(seat)
        men.castling = rights.upper() if seat else rights
    return men


def _duty(state: State, men: Setup, move: Move | None) -> str:
    """What a yes to "Any?" still demands, if this move does not meet it."""
    turn, binds = state.turn, custom_of(state).yes_binds
    if (
        not turn.any
        or (turn.has_tried_capture and not binds)
        or (move and own_side.is_pawn_capture(men, move))
    ):
        return ""
    return f"you asked “Any?”, so you must {'make' if binds else 'try'} a pawn capture"


def _futility(state: State, men: Setup, move: Move) -> str:
    """What the mover has been told in this turn that rules out a conceivable move."""
    if move.uci() in state.turn.tries:
        return "you have tried that already"
    if state.turn.any is False and own_side.is_pawn_capture(men, move):
        return "the referee has said that no pawn can capture"
    return ""


def open_tries(state: State) -> tuple[Move, ...]:
    men = men_of(state.board, state.board.turn)
    failed = {uci[:4] for uci in state.turn.tries}
    none_take = custom_of(state).counts and not observe(state.board)[1]  # as was announced
    return tuple(
        move
        for move in own_side.conceivable(men)
        if not (_duty(state, men, move) or _futility(state, men, move))
        and not (none_take and own_side.is_pawn_capture(men, move))
        and not (move.promotion and move.uci()[:4] in failed)
    )


def judge(state: State, given: Move | str) -> Move | Event:
    """The legal move, or the event of a try that fails."""
    color, text = state.board.turn, given if isinstance(given, str) else Move.uci(given)
    men, written = men_of(state.board, color), cast(WrittenMove, as_written(text))
    move = own_side.meant(men, written, text)
    bar = _futility(state, men, move) if move else own_side.why_inconceivable(men, written)
    duty, rebukes = _duty(state, men, move), custom_of(state).rebukes
    if move and not (bar or duty) and state.board.is_legal(move):
        return move
    names_no_move = not move and written.piece_type  # as "Nf5" may, but two squares cannot
    if duty or (bar and (rebukes or names_no_move or state.turn.refusals >= MAX_TRIES)):
        raise IllegalMoveError(text, "nonsense: " * rebukes + (bar or duty))
    if not move and min(written.origins) == written.target:
        raise InvalidMoveError(text, "a move must go to another square")
    tried = move or Move(min(written.origins), written.target, written.promotion)
    words = f"{side_name(color)} tries {own_side.spelt(men, tried)}. No{f': {bar}' * bool(bar)}."
    # A try that the player knew to be hopeless tells nothing of the board.
    return Event("try", color, words, move=tried.uci(), futile=bool(bar))


def ask_any(state: State, color: Color) -> Iterator[Event]:
    if bar := bar_to_asking(state, color):
        raise RefusedError("ask “Any?”", bar)
    there_is = observe(state.board)[1] > 0
    text = f"{side_name(color)} asks “Any?” {'Try.' if there_is else 'No.'}"
    yield Event("any", color, text, heard=Announcement(any=there_is))


def bar_to_asking(state: State, color: Color) -> str:
    if not state.rules.kriegspiel:
        return "that is for Kriegspiel"
    if custom_of(state).counts:
        return "under these rules the referee counts your pawn captures unasked"
    if color != state.board.turn:
        return f"it is {side_name(state.board.turn)}'s move"
    if state.turn.any is not None:
        return "you have asked in this turn"
    return "" if state.board.pieces(PAWN, color) else "you have no pawn"


def announce(board: Board, move: Move, custom: Custom) -> Announcement:
    """For a legal move on `board`."""
    after = board.copy(stack=False)
    after.push(move)
    checks, captures = observe(after)
    heard = Announcement(checks=checks, pawn_captures=captures if custom.counts else None)
    if not board.is_capture(move):
        return heard
    passing = board.is_en_passant(move)
    victim = move.from_square & 56 | move.to_square & 7 if passing else move.to_square
    kind: Literal["pawn", "piece"] = "pawn" if board.piece_type_at(victim) == PAWN else "piece"
    return replace(
        heard,
        capture=move.to_square if custom.names_en_passant else victim,
        victim=kind if custom.names_victims else None,
        en_passant=passing and custom.names_en_passant,
    )


def in_words(heard: Announcement) -> str:
    said = []
    if heard.capture is not None:
        deed = f"{heard.victim.title()} taken" if heard.victim else "Capture"
        said.append(f"{deed}{' en passant' * heard.en_passant} on {SQUARE_NAMES[heard.capture]}.")
    if heard.checks:
        ways = ("by a knight" if way == "knight" else f"on the {way}" for way in heard.checks)
        said.append(f"Check {' and '.join(ways)}.")
    if heard.pawn_captures:
        said.append(f"{heard.pawn_captures} pawn {'try' if heard.pawn_captures == 1 else 'tries'}.")
    return " ".join(said)


def announced(state: State, move: Move, event: Event) -> Event:
    """The event of a move, in words that its player may hear."""
    board, mover = state.board, state.board.turn
    heard = announce(board, move, custom_of(state))
    own = own_side.spelt(men_of(board, mover), move, captures=heard.capture is not None)
    return replace(
        event, text=f"{side_name(mover)} plays {own}. {in_words(heard)}".rstrip(), heard=heard
    )


def draw_by_rule(board: Board, custom: Custom) -> Ending | None:
    """The referee's to declare, since no player could know that there was a claim."""
    if custom.draws_as_chess and board.is_repetition():
        return Ending(Termination.THREEFOLD_REPETITION, None, "Draw by threefold repetition.")
    limit = 100 if custom.draws_as_chess else LONGEST_LULL
    if board.halfmove_clock >= limit:
        reason = f"Draw: {limit // 2:,} moves with no capture or pawn move."
        return Ending(Termination.FIFTY_MOVES, None, reason)
    return None
