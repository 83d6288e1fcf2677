"""Reads one move as a player types it. Nothing is repaired, and nothing is guessed."""

import re

from regence.board.board import Board
from regence.board.errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, type_name
from regence.board.move import Move
from regence.board.piece import PAWN
from regence.board.squares import FILE_NAMES
from regence.board.text.san import parse_written_move
from regence.notation.grammars.combined import COMMON_GRAMMARS, LONGEST_MOVE, Grammar, parse_pattern
from regence.notation.grammars.names import DESCRIPTIVE, grammar_named, notation_named
from regence.notation.move_matcher import MISPRINT, matching_moves
from regence.notation.move_pattern import MovePattern
from regence.notation.move_writer import PIECE_LETTERS, format_move
from regence.notation.tracked_position import TrackedPosition
from regence.support.messages import Message, Series

_LOWER_CASE_WORDS = re.compile(r"\b(?:CH(?:ECK)?|MATE|E\.?P|SQ|(?<=\d)(?:D|TH))\b|(?<=')S")
_COORDINATES = re.compile(r"[a-h][1-8]?[-x]?[a-h][1-8]")


def read_move(board: Board, text: str, notation: str | None = None) -> Move:
    """The legal move that a text names.

    The text is read in `notation` if it is a move in that notation, and otherwise in SAN or in any
    common notation that it fits. Raises `InvalidMoveError`, `IllegalMoveError` or
    `AmbiguousMoveError`.
    """
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    name = notation_named("algebraic" if notation is None else notation)
    parsed = _parse_typed_move(text, name)
    if parsed is None:
        return board.parse_san(text)
    pattern, grammar = parsed
    position = TrackedPosition.from_board(board)
    # As in SAN, a check mark may be wrong or missing; but one that is right can settle a doubt.
    moves = _best_matches(position, pattern, checks=[True]) if pattern.check else []
    needs_check = pattern.check and pattern.is_vague
    if not moves and not needs_check:
        moves = _best_matches(position, pattern, checks=[True, False])
    if not moves:
        raise IllegalMoveError(text, _explain_no_match(board, pattern))
    if len(moves) > 1:
        if grammar is not grammar_named(name):
            name = "spanish" if grammar.name == "romance" else grammar.name
        choices = Series((format_move(position, move, name) for move in moves), "or")
        reason = Message(
            "fits_several_moves", "it fits more than one move; write {moves}", moves=choices
        )
        raise AmbiguousMoveError(text, reason, moves)
    return moves[0]


def _best_matches(
    position: TrackedPosition, pattern: MovePattern, checks: list[bool]
) -> list[Move]:
    """The cheapest moves that are not misprints, with or without a check mark as `checks` has."""
    costs: dict[Move, int] = {}
    for check in checks:
        marked = pattern._replace(check=check, mate=False)
        for move, cost in matching_moves(position, marked, MISPRINT - 1):
            # A player who types only "castles" must say which side, if both are legal.
            costs[move] = 0 if pattern.castles else min(cost, costs.get(move, cost))
    return [move for move, cost in costs.items() if cost == min(costs.values())]


def typed_move_to_san(board: Board, text: str, notation: str) -> str:
    """The typed move in SAN, for the laws. It has a check mark only if the player typed one."""
    parsed = _parse_typed_move(text, notation)
    if parsed is None:
        return text
    pattern, _ = parsed
    san = board.san(read_move(board, text, notation)).rstrip("+#")
    return f"{san}+" if pattern.check else san


def is_a_move(text: str, notation: str) -> bool:
    """Whether the text could be a move in some position, in a notation other than SAN."""
    return _parse_typed_move(text, notation) is not None


def is_san(text: str) -> bool:
    """Whether the text has the form of a move in SAN."""
    try:
        parse_written_move(text)
    except InvalidMoveError:
        return False
    return True


def _parse_typed_move(text: str, notation: str) -> tuple[MovePattern, Grammar] | None:
    """The pattern and the grammar that read it, or None if the text is to be read as SAN."""
    if not isinstance(text, str) or len(text) > LONGEST_MOVE:
        return None
    preferred = grammar_named(notation)
    text = text.strip()
    in_capitals = _LOWER_CASE_WORDS.sub(lambda word: word[0].lower(), text.upper())
    is_descriptive = notation in DESCRIPTIVE
    if notation not in ("algebraic", "long", "figurine"):
        # "q-b3" is descriptive where that is expected, though "Q-b3" would be algebraic.
        lacks_capitals = is_descriptive and text.islower() and "-" in text
        form = in_capitals if lacks_capitals and not _COORDINATES.match(text) else text
        pattern = parse_pattern(form, preferred)
        if pattern and not pattern.repeats_last:
            return pattern, preferred
    if is_san(text) or (text.islower() and not is_descriptive and is_san(text.capitalize())):
        return None
    for grammar in (preferred, *COMMON_GRAMMARS):
        pattern = parse_pattern(text, grammar) or parse_pattern(in_capitals, grammar)
        if pattern and not pattern.repeats_last:  # A book's "The same" would match every move.
            return pattern, grammar
    return None


def _explain_no_match(board: Board, pattern: MovePattern) -> Message:
    """If the piece and the square are clear, the SAN parser can give the reason."""
    san = _pattern_as_san(board, pattern)
    try:
        if san and board.is_capture(board.parse_san(san)) and pattern.captures is False:
            return Message("victim_not_named", "that is a capture, so name the piece that it takes")
    except IllegalMoveError as error:
        return error.cause
    except (AmbiguousMoveError, InvalidMoveError):
        pass
    if board.is_check():
        return Message("fits_no_move_in_check", "no legal move fits it, and you are in check")
    return Message("fits_no_move", "no legal move fits it")


def _pattern_as_san(board: Board, pattern: MovePattern) -> str | None:
    target = pattern.target
    piece_type = pattern.mover.piece_type
    if piece_type and target and target.rank is not None and target.files.bit_count() == 1:
        rank = target.rank if board.turn or not target.relative else 7 - target.rank
        letter = "" if piece_type == PAWN else PIECE_LETTERS[piece_type]
        return f"{letter}{FILE_NAMES[target.files.bit_length() - 1]}{rank + 1}"
    if pattern.kingside is False:
        return "O-O-O"
    return "O-O" if pattern.castles else None
