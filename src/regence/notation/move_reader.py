"""Reads one move as a player types it. Nothing is repaired, and nothing is guessed."""

import re

from regence.board.board import Board
from regence.board.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    joined,
    type_name,
)
from regence.board.move import Move
from regence.board.text.san import as_written
from regence.notation.grammars.combined import LONGEST_MOVE, USUAL, Grammar, meaning_of
from regence.notation.grammars.names import DESCRIPTIVE, grammar_named, notation_named
from regence.notation.move_matcher import MISPRINT, Standing, fitting
from regence.notation.move_pattern import Meaning
from regence.notation.move_writer import spelt

_SMALL_WORDS = re.compile(r"\b(?:CH(?:ECK)?|MATE|E\.?P|SQ|(?<=\d)(?:D|TH))\b|(?<=')S")
_COORDINATES = re.compile(r"[a-h][1-8]?[-x]?[a-h][1-8]")


def read_move(board: Board, text: str, notation: str | None = None) -> Move:
    """In `notation` if the text is a move in it, and otherwise in SAN or any that it fits."""
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    name = notation_named("algebraic" if notation is None else notation)
    if (found := _meaning(text, name)) is None:
        return board.parse_san(text)
    meaning, grammar = found
    standing = Standing.at(board)
    # As in SAN, a check mark may be wrong or missing; but one that is right can settle a doubt.
    marks = [[True], [True, False]] if meaning.check else [[True, False]]
    for checks in marks:
        costs: dict[Move, int] = {}
        for check in checks[: 1 if meaning.is_vague and meaning.check else 2]:
            for move, cost in fitting(
                standing, meaning._replace(check=check, mate=False), MISPRINT - 1
            ):
                costs[move] = min(cost * (not meaning.castles), costs.get(move, cost))
        moves = [move for move, cost in costs.items() if cost == min(costs.values())]
        if len(moves) == 1:
            return moves[0]
        if moves:
            own = (
                name
                if grammar is grammar_named(name)
                else grammar.name.replace("romance", "spanish")
            )
            choices = joined(spelt(standing, move, own) for move in moves)
            reason = f"it fits more than one move; write {choices}"
            raise AmbiguousMoveError(text, reason, moves)
    raise IllegalMoveError(text, _why_not(standing, meaning))


def in_san(board: Board, text: str, notation: str) -> str:
    """For the laws, which read only SAN and UCI. A check is marked only if it was called."""
    if (found := _meaning(text, notation)) is None:
        return text
    return board.san(read_move(board, text, notation)).rstrip("+#") + "+" * found[0].check


def is_a_move(text: str, notation: str) -> bool:
    """In some position, and in another form than SAN's."""
    return _meaning(text, notation) is not None


def _meaning(text: str, notation: str) -> tuple[Meaning, Grammar] | None:
    """None leaves the text to SAN."""
    if not isinstance(text, str) or len(text) > LONGEST_MOVE:
        return None
    own, text = grammar_named(notation), text.strip()
    capitals = _SMALL_WORDS.sub(lambda word: word[0].lower(), text.upper())
    # "q-b3" is descriptive where that is expected, though "Q-b3" would be algebraic.
    is_hasty = notation in DESCRIPTIVE and text.islower() and "-" in text
    first = [capitals if is_hasty and not _COORDINATES.match(text) else text]
    for form in first * (notation not in ("algebraic", "long", "figurine")):
        if (meaning := meaning_of(form, own)) and not meaning.echoes:
            return meaning, own
    if not any(
        map(
            is_san,
            [text, text.capitalize()][: 1 + (text.islower() and notation not in DESCRIPTIVE)],
        )
    ):
        for grammar in (own, *USUAL):
            meaning = meaning_of(text, grammar) or meaning_of(capitals, grammar)
            if meaning and not meaning.echoes:  # a book's "The same" would fit every move
                return meaning, grammar
    return None


def is_san(text: str) -> bool:
    try:
        as_written(text)
    except InvalidMoveError:
        return False
    return True


def _why_not(standing: Standing, meaning: Meaning) -> str:
    """Where the squares are clear, SAN's refusal has the reason."""
    board, place, kind = standing.board, meaning.target, meaning.mover.kind
    san = "O-O-O" if meaning.kingside is False else "O-O" * meaning.castles
    if place and place.rank is not None and place.files.bit_count() == 1 and kind:
        rank = place.rank if board.turn or not place.relative else 7 - place.rank
        san = f"{' PNBRQK'[kind].strip('P')}{'abcdefgh'[place.files.bit_length() - 1]}{rank + 1}"
    try:
        if san and board.is_capture(board.parse_san(san)) and meaning.captures is False:
            return "that is a capture, so name the man that it takes"
    except IllegalMoveError as error:
        return error.reason
    except (AmbiguousMoveError, InvalidMoveError):
        pass
    return "no legal move fits it" + ", and you are in check" * board.is_check()
