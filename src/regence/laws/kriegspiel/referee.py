"""The referee of Kriegspiel: judges tries, answers "Any?", and makes the announcements."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, cast

from regence.board.board import Board
from regence.board.errors import IllegalMoveError, InvalidMoveError
from regence.board.move import Move
from regence.board.outcome import Termination
from regence.board.piece import PAWN, WHITE, Color, side_name
from regence.board.setup import Setup
from regence.board.squares import square_file, square_rank
from regence.board.text.san import parse_written_move
from regence.board.text.written_move import WrittenMove
from regence.laws.events import Announcement, Ending, Event
from regence.laws.kriegspiel import own_side
from regence.laws.kriegspiel.observations import observe
from regence.laws.kriegspiel.rule_sets import MAX_QUIET_PLIES, RULE_SETS, RuleSet
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message

# No turn has so many moves to try. After that, nonsense is refused without being recorded.
_MAX_TRIES = 300

_NOT_KRIEGSPIEL = Message("not_kriegspiel", "that is for Kriegspiel")


def _rule_set(state: State) -> RuleSet:
    return RULE_SETS[state.rules.kriegspiel or ""]


def own_pieces(board: Board, color: Color | None) -> Setup:
    """One player's pieces, or none for a spectator. Nothing else of the board reaches a seat."""
    own = Setup()
    own.pieces = {
        square: piece for square, piece in board.piece_map().items() if piece.color == color
    }
    own.turn = board.turn
    own.fullmove_number = board.fullmove_number
    if color is not None:
        rights = ""
        if board.has_kingside_castling_rights(color):
            rights += "k"
        if board.has_queenside_castling_rights(color):
            rights += "q"
        own.castling = rights.upper() if color == WHITE else rights
    return own


# Tries


def _unmet_duty(state: State, own: Setup, move: Move | None) -> Message | None:
    """What a yes to "Any?" still demands, unless this move meets it."""
    if not state.turn.any_answer or (move and own_side.is_pawn_capture(own, move)):
        return None
    if _rule_set(state).yes_demands_capture:
        return Message(
            "must_capture_with_pawn", "you asked “Any?”, so you must make a pawn capture"
        )
    if not state.turn.has_tried_capture:
        return Message("must_try_pawn_capture", "you asked “Any?”, so you must try a pawn capture")
    return None


def _why_futile(state: State, own: Setup, move: Move) -> Message | None:
    """What the mover has been told in this turn that rules out a possible try."""
    if move.uci() in state.turn.failed_tries:
        return message("try_repeated")
    if state.turn.any_answer is False and own_side.is_pawn_capture(own, move):
        return message("try_ruled_out_by_any")
    return None


def open_tries(state: State) -> tuple[Move, ...]:
    """The tries that might yet be legal, for all that the mover knows."""
    own = own_pieces(state.board, state.board.turn)
    failed_squares = {uci[:4] for uci in state.turn.failed_tries}
    _, pawn_captures = observe(state.board)
    none_announced = _rule_set(state).counts_pawn_captures and not pawn_captures
    return tuple(
        move
        for move in own_side.possible_tries(own)
        if not (_unmet_duty(state, own, move) or _why_futile(state, own, move))
        and not (none_announced and own_side.is_pawn_capture(own, move))
        and not (move.promotion and move.uci()[:4] in failed_squares)
    )


def judge_try(state: State, given: Move | str) -> Move | Event:
    """The move if the try is legal, and otherwise the event of its failure."""
    color = state.board.turn
    text = given if isinstance(given, str) else Move.uci(given)
    own = own_pieces(state.board, color)
    written = cast(WrittenMove, parse_written_move(text))
    move = own_side.match_try(own, written, text)
    futility = _why_futile(state, own, move) if move else own_side.why_impossible(own, written)
    duty = _unmet_duty(state, own, move)
    if move and not (futility or duty) and state.board.is_legal(move):
        return move

    rejects_nonsense = _rule_set(state).rejects_nonsense
    has_no_origin = not move and written.piece_type is not None  # as "Nf5" with no knight near
    is_recorded = not (rejects_nonsense or has_no_origin or state.turn.refusals >= _MAX_TRIES)
    reason = futility or duty
    if reason and (duty or not is_recorded):
        if rejects_nonsense:
            reason = Message(
                "nonsense_try", "the referee says “nonsense”, because {reason}", reason=reason
            )
        raise IllegalMoveError(text, reason)
    if not move and min(written.origins) == written.target:
        reason = Message("try_to_same_square", "a move must go to another square")
        raise InvalidMoveError(text, reason)

    tried = move or Move(min(written.origins), written.target, written.promotion)
    refused = message(
        "try_refused",
        player=side_name(color),
        move=own_side.format_try(own, tried),
        reason=futility,
    )
    # A try that the player knew to be hopeless tells nothing of the board.
    return Event("try", color, refused, move=tried.uci(), futile=futility is not None)


# "Any?"


def check_any_in_force(state: State, color: Color) -> Message | None:
    if not state.rules.kriegspiel:
        return _NOT_KRIEGSPIEL
    if _rule_set(state).counts_pawn_captures:
        return Message(
            "any_not_needed", "under these rules the referee counts your pawn captures unasked"
        )
    return None


def check_any(state: State, color: Color) -> Message | None:
    if state.turn.any_answer is not None:
        return Message("any_repeated", "you have asked in this turn")
    if not state.board.pieces(PAWN, color):
        return Message("any_without_pawns", "you have no pawn")
    return None


def answer_any(state: State, color: Color) -> Iterator[Event]:
    _, pawn_captures = observe(state.board)
    code = "any_answered_yes" if pawn_captures else "any_answered_no"
    heard = Announcement(any=pawn_captures > 0)
    yield Event("any", color, message(code, player=side_name(color)), heard=heard)


# Announcements


def announce(board: Board, move: Move, rule_set: RuleSet) -> Announcement:
    """What the referee says of a legal move on `board`."""
    after = board.copy(stack=False)
    after.push(move)
    checks, pawn_captures = observe(after)
    heard = Announcement(
        checks=checks, pawn_captures=pawn_captures if rule_set.counts_pawn_captures else None
    )
    if not board.is_capture(move):
        return heard
    en_passant = board.is_en_passant(move)
    square = move.to_square
    if en_passant:
        square = 8 * square_rank(move.from_square) + square_file(move.to_square)
    victim: Literal["pawn", "piece"] = "pawn" if board.piece_type_at(square) == PAWN else "piece"
    return replace(
        heard,
        capture=move.to_square if rule_set.names_en_passant else square,
        victim=victim if rule_set.names_victims else None,
        en_passant=en_passant and rule_set.names_en_passant,
    )


def announcement_text(heard: Announcement) -> str:
    """An announcement in English."""
    return " ".join(map(str, heard.messages()))


def with_announcement(state: State, move: Move, event: Event) -> Event:
    """The event of a move, with its announcement and in words that its player may hear."""
    board = state.board
    heard = announce(board, move, _rule_set(state))
    text = own_side.format_try(
        own_pieces(board, board.turn), move, captures=heard.capture is not None
    )
    played = message("own_move", player=side_name(board.turn), move=text)
    return replace(event, message=played, remarks=heard.messages(), heard=heard)


def automatic_draw(board: Board, rule_set: RuleSet) -> Ending | None:
    """The referee declares these draws, since no player could know that there was a claim."""
    if rule_set.has_usual_draws and board.is_repetition():
        return Ending(Termination.THREEFOLD_REPETITION, None, message("threefold_repetition"))
    limit = 100 if rule_set.has_usual_draws else MAX_QUIET_PLIES
    if board.halfmove_clock >= limit:
        return Ending(Termination.FIFTY_MOVES, None, message("move_limit", count=limit // 2))
    return None
